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

  /// The smallest document that has the value at this path.
  package func document(holding value: FormValue) -> FormValue {
    parts.reversed().reduce(value) { inner, part in
      switch part {
      case .key(let key): FormValue([key: inner])
      case .item(let place): FormValue(Array(repeating: .blank, count: place) + [inner])
      }
    }
  }
}
