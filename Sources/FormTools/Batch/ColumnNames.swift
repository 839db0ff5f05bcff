import FormEngine

/// The titles by which a column can name a question: its key, else its key in any case, else its label.
struct ColumnNames {
  private let keys: KeyTree
  private var byKey: [String: [AnswerPath]] = [:]
  private var byLabel: [String: [AnswerPath]] = [:]

  init(_ scope: Scope) {
    keys = scope.form.keys
    let wordings = scope.form.languages.map { scope.form.wording(in: $0) }
    add(keys, at: [], named: "", within: "", in: wordings)
  }

  /// - Parameter item: The name of the first item that the tree is in, which a label may follow.
  private mutating func add(
    _ tree: KeyTree, at parts: [AnswerPath.Part], named name: String, within item: String, in wordings: [Wording]
  ) {
    for field in tree.fields {
      let path = AnswerPath(parts)
      byKey[Self.normalised(name), default: []].append(path)
      for wording in wordings {
        let labels = (field.uses.compactMap(\.label) + [field.label]).map { $0.render(for: wording) { _ in "" } }
        for label in [labels[labels.count - 1], labels.joined(separator: " ")].uniqued() {
          byLabel[Self.normalised(label), default: []].append(path)
          if !item.isEmpty { byLabel[Self.normalised(item + "." + label), default: []].append(path) }
        }
      }
    }
    if let shape = tree.item {
      add(shape, at: parts + [.item(0)], named: name + "[0]", within: name + "[0]", in: wordings)
    }
    for child in tree.children {
      add(
        child, at: parts + [.key(child.name)], named: name.isEmpty ? child.name : name + "." + child.name, within: item,
        in: wordings)
    }
  }

  private static func normalised(_ title: String) -> String {
    title.caseless.split { " _-?:".contains($0) }.joined(separator: " ")
  }

  func paths(for title: String) -> [AnswerPath] {
    let exact = AnswerPath(title.trimmed, in: keys)
    let own = keys[[title.trimmed]]
    if exact.parts.count > 1 || own?.fields.isEmpty == false || own?.item != nil { return [exact] }
    if let found = byKey[Self.normalised(title)] ?? byLabel[Self.normalised(title)] { return found.uniqued() }
    // Every other piece stands in brackets.
    var pieces = title.split(omittingEmptySubsequences: false) { $0 == "[" || $0 == "]" }.map(String.init)
    let bracketed = pieces.indices.filter { $0 % 2 == 1 }
    let places = bracketed.compactMap { Int(pieces[$0]) }
    guard places.count == bracketed.count, places.allSatisfy((0..<Limits.items).contains),
      places.contains(where: { $0 > 0 })
    else { return [] }
    for index in bracketed { pieces[index] = "[0]" }
    return paths(for: pieces.joined()).map { path in
      var places = places[...]
      return AnswerPath(path.parts.map { $0 == .item(0) ? .item(places.popFirst() ?? 0) : $0 })
    }
  }
}
