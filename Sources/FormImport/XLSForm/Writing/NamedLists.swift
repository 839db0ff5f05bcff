import FormEngine

/// The `lists` of the form. Each stands once, however many questions use it.
struct NamedLists {
  private struct Lookup {
    let name: String
    let id: String
    let keys: [String]
    var data: [(id: String, values: [FormValue])] = []
    var dataIDs = Identifiers()
    var dataByName: [String: String] = [:]
  }

  private var ids = Identifiers()
  private var lists: [FormValue.Member] = []
  /// The places in `lists` of those that were made from each list of the workbook.
  private var places: [String: [Int]] = [:]
  private var lookups: [Lookup] = []

  /// Returns the id of the list. A second one of the same name is named after its question too.
  mutating func add(_ choices: [FormValue], named name: String, for question: String) -> String {
    let namesakes = places[name, default: []].map { lists[$0] }
    if let same = namesakes.first(where: { $0.value.list == choices }) { return same.key }
    let id = ids.make(from: namesakes.isEmpty ? name : "\(name)_for_\(question)")
    places[name, default: []].append(lists.count)
    lists.append(FormValue.Member(id, FormValue(choices)))
    return id
  }

  /// Adds a datum to a list that is only looked up. It is `nil` if no entry has that datum.
  mutating func addLookup(named name: String, datum: String, entries all: [(key: String, datum: FormValue)])
    -> (list: String, datum: String)?
  {
    let entries = all.filter { !$0.key.isEmpty }
    guard entries.contains(where: { $0.datum != "" }) else { return nil }
    let keys = entries.map(\.key)
    let place = lookups.firstIndex { $0.name == name && $0.keys == keys } ?? lookups.count
    if place == lookups.count { lookups.append(Lookup(name: name, id: ids.make(from: name), keys: keys)) }
    if let id = lookups[place].dataByName[datum] { return (lookups[place].id, id) }
    let id = lookups[place].dataIDs.make(from: datum)
    lookups[place].dataByName[datum] = id
    assert(lookups[place].keys.count == entries.count, "a look-up has each datum once for each key")
    lookups[place].data.append((id, entries.map(\.datum)))
    return (lookups[place].id, id)
  }

  var written: FormValue? {
    let looked = lookups.map { lookup in
      let entries = lookup.keys.indices.map { row -> FormValue in
        let data = lookup.data.filter { $0.values[row] != "" }.map { FormValue.Member($0.id, $0.values[row]) }
        return ["value": FormValue(lookup.keys[row]), "data": FormValue(.object(data))]
      }
      return FormValue.Member(lookup.id, FormValue(entries))
    }
    guard !lists.isEmpty || !looked.isEmpty else { return nil }
    return FormValue(.object(lists + looked))
  }
}
