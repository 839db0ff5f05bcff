/// The names in scope at the point that loading has reached, and what else loading gathers on its way.
final class Names {
  /// The names inside the items of a repeat that has been read.
  struct ItemShape {
    /// Each field by its id, with its offset in place of a slot.
    let columns: [String: Binding]
    /// The id of the only field, if the repeat is flattened.
    let flattened: String?
  }

  let findings = Findings()
  var lists: NamedLists
  var repeats: [String: ItemShape] = [:]
  var translations: [CompiledForm.Translation] = []
  private(set) var slotCount = 0
  /// The greatest secrecy among the values that the current step's Swift code can see.
  private(set) var hostSecrecy = Secrecy.none

  let source: FormSource
  private var topLevel: [String: Binding] = [:]
  private var item: [String: Binding]?
  private var itemStart = 0
  private var sharedTerms: [Repetition.SharedTerm] = []
  private var idsInRepeats: Set<String> = []
  private lazy var everyID = Set(
    source.steps.flatMap { $0.declaration.source["fields"].list ?? [] }.compactMap { $0["id"].string })

  init(source: FormSource) {
    self.source = source
    lists = NamedLists(replacements: source.replacedLists)
  }

  subscript(name: String) -> Binding? { (item?[name] ?? topLevel[name]).flatMap { $0.isNote ? nil : $0 } }

  func takeSlot() -> Int {
    slotCount += 1
    return slotCount - 1
  }

  func declare(_ name: String, as binding: Binding, at location: Location) {
    hostSecrecy = max(hostSecrecy, binding.shape.secrecy)
    let isTaken: Bool
    if item == nil {
      isTaken = topLevel.updateValue(binding, forKey: name) != nil || idsInRepeats.contains(name)
    } else {
      isTaken = item?.updateValue(binding, forKey: name) != nil || topLevel[name] != nil
      idsInRepeats.insert(name)
    }
    guard isTaken else { return }
    findings.add(
      .duplicate, "the id '\(name)' is already taken", at: location,
      suggestion: "give it another id; 'key' can keep its name in results")
  }

  /// Starts the names of an item, and returns the slot of its `index`.
  func beginItem() -> Int {
    itemStart = takeSlot()
    item = ["index": Binding(slot: itemStart, shape: Shape(type: .number))]
    sharedTerms = []
    return itemStart
  }

  /// Ends the names of an item, and returns the terms in it that are the same for every item.
  func endItem() -> [Repetition.SharedTerm] {
    item = nil
    return sharedTerms
  }

  /// Keeps `sum(receipts.amount)` inside a later repeat from being worked out again for every item.
  func sharing(_ term: Term) -> Term {
    guard item != nil, !term.reads(from: itemStart) else { return term }
    let slot = takeSlot()
    sharedTerms.append(Repetition.SharedTerm(term: term, slot: slot))
    return .shared(term, slot: slot)
  }

  func bindings(forHost reads: [String]) -> [String: Binding] {
    hostSecrecy = .none
    var bindings: [String: Binding] = [:]
    for name in reads {
      guard let binding = self[name] else {
        let (message, suggestion) = explainUnknown(name)
        findings.add(.unknownName, message, at: .nowhere, suggestion: suggestion)
        continue
      }
      bindings[name] = binding
      hostSecrecy = (repeats[name]?.columns.values.map { $0 } ?? [binding]).reduce(hostSecrecy) {
        max($0, $1.shape.secrecy)
      }
    }
    return bindings
  }

  func explainUnknown(_ name: String) -> (message: String, suggestion: String?) {
    if (item?[name] ?? topLevel[name]) != nil { return ("'\(name)' is a note, and has no value", nil) }
    if name == "index" { return ("'index' exists only inside a repeat", nil) }
    if idsInRepeats.contains(name), let id = repeats.filter({ $0.value.columns[name] != nil }).keys.min() {
      return ("'\(name)' is a field of the repeat '\(id)'", "did you mean '\(id).\(name)'?")
    }
    if everyID.contains(name) {
      return (
        "'\(name)' is not known yet at this point", "an expression reads only earlier fields; move one of the two"
      )
    }
    return (
      "there is no field '\(name)'",
      findings.suggest(name, from: (Array(topLevel.keys) + (item?.keys.map { $0 } ?? [])).sorted())
    )
  }
}
