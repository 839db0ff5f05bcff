import FormEngine

/// The header of a CSV file: where it is, its separator, and the answer that each column holds.
package struct CSVHeader: Sendable {
  package struct Unusable: Error {
    package let reason: String
  }

  struct Column: Sendable {
    let title: String
    /// `nil` for a column that is skipped.
    let path: AnswerPath?
    /// Whether its cells may be JSON: a whole repeat, a multiple choice, a file or a location.
    var holdsJSON = false
  }

  package let line: Int
  package let separator: UInt8
  let columns: [Column]
  /// What empty cells give: no answers, or blanks if the file is our own output.
  private let emptyRow: FormValue

  /// Finds the header among the first rows: the row and separator that name the most of the form's questions.
  package init(start: [UInt8], isWhole: Bool, scope: Scope) throws(Unusable) {
    let names = ColumnNames(scope)
    var best: (score: Int, line: Int, separator: UInt8, titles: [String])?
    for separator in ",;\t|".utf8 {
      var splitter = RecordSplitter()
      splitter.separator = separator
      splitter.pending = start
      let (bytes, records) = splitter.take(isLast: isWhole)
      for record in records.lazy.filter({ $0.range?.isEmpty == false }).prefix(30) {
        guard let titles = record.range.flatMap({ try? CSV.cells(of: bytes[$0], separator: separator) }) else {
          continue
        }
        let score = Set(titles.map(\.caseless)).count { !names.paths(for: $0).isEmpty }
        if score > best?.score ?? 0 { best = (score, record.line, separator, titles) }
      }
    }
    guard let best else {
      let isText = !start.contains(0) && String(validating: start.prefix { $0 != 10 }, as: UTF8.self) != nil
      let examples = scope.form.keys.children.prefix(3).map(\.name).joined(separator: ", ")
      throw Unusable(
        reason: isText
          ? "no row names the form's questions; the header needs keys or labels, such as \(examples)"
          : "it is not UTF-8 text; save it as CSV UTF-8")
    }
    line = best.line
    separator = best.separator
    // Our own results lead with these three, so that they can be read back.
    let holdsResults = best.titles.map(\.caseless).starts(with: CSVResults.leadingTitles)
    let skipped = holdsResults ? CSVResults.leadingTitles.count : 0
    var taken: [AnswerPath: String] = [:]
    columns = try best.titles.enumerated().map { index, title throws(Unusable) in
      guard index >= skipped, !title.trimmed.isEmpty else { return Column(title: title.trimmed, path: nil) }
      let paths = names.paths(for: title)
      guard paths.count < 2 else {
        throw Unusable(reason: "the column '\(title.clipped())' could be more than one question; head it with a key")
      }
      let path = paths.first ?? AnswerPath([.key(title.trimmed)])
      if let other = taken.updateValue(title, forKey: path) {
        throw Unusable(reason: "the columns '\(other.clipped())' and '\(title.clipped())' are the same question")
      }
      let tree = path.parts.reduce(Optional(scope.form.keys)) { tree, part in
        if case .key(let key) = part { tree?[[key]] } else { tree?.item }
      }
      let holdsJSON =
        tree?.item != nil || tree?.fields.contains { $0.selection == .several || !$0.shape.type.parts.isEmpty } == true
      return Column(title: title.trimmed, path: path, holdsJSON: holdsJSON)
    }
    emptyRow = (holdsResults ? columns.compactMap(\.path) : []).reduce(into: [:]) { $0.put(.blank, at: $1.parts[...]) }
  }

  /// A row's answers, or `nil` if it is empty.
  func answers(in row: some Collection<UInt8>) throws(CSV.Malformed) -> FormValue? {
    let cells = try CSV.cells(of: row, separator: separator)
    var answers = emptyRow
    var isEmpty = true
    for (index, cell) in cells.enumerated() where !cell.trimmed.isEmpty {
      isEmpty = false
      guard index < columns.count, !columns[index].title.isEmpty else {
        throw CSV.Malformed(
          reason: "cell \(index + 1) has no header; put a cell that holds the separator in double quotes")
      }
      let isGuarded = cell.hasPrefix("'") && cell.utf8.dropFirst().first.map("=+-@".utf8.contains) == true
      guard let path = columns[index].path else { continue }
      let list = columns[index].holdsJSON && "[{".contains(cell.first ?? " ") ? try? FormValue(json: cell) : nil
      answers.put(list ?? FormValue(isGuarded ? String(cell.dropFirst()) : cell), at: path.parts[...])
    }
    return isEmpty ? nil : answers
  }
}

/// The titles by which a column can name a question: its key, else its key in any case, else its label.
private struct ColumnNames {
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
