/// The place of one answer in a document, such as `receipts[0].amount`.
package struct AnswerPath: Hashable, Sendable {
  package enum Part: Hashable, Sendable {
    case key(String)
    case item(Int)
  }

  package var parts: [Part]

  package init(_ parts: [Part]) { self.parts = parts }

  /// Reads a path against the form's keys, which may themselves hold dots and brackets.
  ///
  /// A path that the form does not have is kept as one key, to be reported when it is bound.
  package init(_ text: String, in tree: KeyTree) { parts = Self.parts(of: text[...], in: tree) ?? [.key(text)] }

  private static func parts(of text: Substring, in tree: KeyTree) -> [Part]? {
    if tree.index(of: String(text)) != nil { return [.key(String(text))] }
    for end in text.indices where text[end] == "." || text[end] == "[" {
      guard let child = tree[[String(text[..<end])]] else { continue }
      var head = [Part.key(child.name)]
      var rest = text[end...]
      var shape = child
      if let item = child.item {
        let digits = rest.dropFirst().prefix(while: \.isNumber)
        guard rest.hasPrefix("[\(digits)]"), let index = Int(digits), index <= Limits.items else { continue }
        head += [.item(index)]
        rest = rest.dropFirst(digits.count + 2)
        shape = item
      }
      if rest.isEmpty { return head }
      if rest.first == ".", let tail = parts(of: rest.dropFirst(), in: shape) { return head + tail }
    }
    return nil
  }

  package func document(holding value: FormValue) -> FormValue {
    var document = FormValue.blank
    document.put(value, at: parts[...])
    return document
  }
}

extension FormValue {
  /// Sets a value deep inside, making the objects and items on the way.
  package mutating func put(_ value: FormValue, at path: ArraySlice<AnswerPath.Part>) {
    switch path.first {
    case nil: self = value
    case .key(let key):
      var members = members ?? []
      content = .blank
      let index = members.lastIndex { $0.key == key } ?? members.count
      if index == members.count { members.append(Member(key, .blank)) }
      members[index].value.put(value, at: path.dropFirst())
      content = .object(members)
    case .item(let index):
      var list = list ?? []
      content = .blank
      while list.count <= index { list.append(.blank) }
      list[index].put(value, at: path.dropFirst())
      content = .list(list)
    }
  }
}
