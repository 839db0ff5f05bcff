/// Puts a document of answers together, path by path. Unlike a `FormValue`, it finds a key without a search.
package struct DocumentBuilder {
  /// What was put here whole. There are no parts then.
  private var whole: FormValue
  /// The members of an object, or with no keys the items of a list.
  private var parts: [DocumentBuilder] = []
  private var keys: [String] = []
  private var places: [String: Int] = [:]

  package init(_ whole: FormValue = [:]) { self.whole = whole }

  package var document: FormValue {
    if parts.isEmpty { return whole }
    if keys.isEmpty { return FormValue(parts.map(\.document)) }
    return FormValue(.object(zip(keys, parts).map { FormValue.Member($0, $1.document) }))
  }

  /// Sets a value deep inside, and makes the objects and items on the way.
  ///
  /// - Parameter replaces: Whether the value takes the place of one that is there.
  package mutating func put(_ value: FormValue, at path: ArraySlice<AnswerPath.Part>, replaces: Bool = true) {
    guard let part = path.first else {
      if replaces || parts.isEmpty && whole.isBlank { self = DocumentBuilder(value) }
      return
    }
    openWhole()
    parts[place(of: part)].put(value, at: path.dropFirst(), replaces: replaces)
  }

  private mutating func place(of part: AnswerPath.Part) -> Int {
    switch part {
    case .key(let key):
      if let place = places[key] { return place }
      if keys.isEmpty { parts = [] }
      places[key] = keys.count
      keys.append(key)
      parts.append(DocumentBuilder(.blank))
      return keys.count - 1
    case .item(let place):
      if !keys.isEmpty { self = DocumentBuilder(.blank) }
      while parts.count <= place { parts.append(DocumentBuilder(.blank)) }
      return place
    }
  }

  private mutating func openWhole() {
    guard !whole.isBlank else { return }
    let opened = whole
    whole = .blank
    for member in opened.members ?? [] { put(member.value, at: [.key(member.key)]) }
    for (place, item) in (opened.list ?? []).enumerated() { put(item, at: [.item(place)]) }
  }
}
