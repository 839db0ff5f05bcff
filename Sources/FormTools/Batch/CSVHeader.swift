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
    /// Whether it is a whole repeat or a multiple choice, whose cells may be JSON.
    var holdsList = false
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
      let holdsList = tree?.item != nil || tree?.fields.contains { $0.selection == .several } == true
      return Column(title: title.trimmed, path: path, holdsList: holdsList)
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
      let list = columns[index].holdsList && cell.hasPrefix("[") ? try? FormValue(json: cell) : nil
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
    let wordings = scope.form.languages.map { Wording($0, formLanguage: scope.form.languages[0]) }
    for step in scope.form.steps {
      for field in step.fields where field.role != .note {
        let own = step.repetition?.isFlattened == true ? [] : field.key
        let path = AnswerPath(
          (step.repetition.map { $0.key.map(AnswerPath.Part.key) + [.item(0)] } ?? []) + own.map { .key($0) })
        byKey[Self.normalised(step.path(of: field, item: 0)), default: []].append(path)
        for label in wordings.map({ field.label.render(for: $0) { _ in "" } }) {
          byLabel[Self.normalised(label), default: []].append(path)
          if let repetition = step.repetition {
            byLabel[Self.normalised("\(repetition.path)[0].\(label)"), default: []].append(path)
          }
        }
      }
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
    let pieces = title.split(maxSplits: 2, omittingEmptySubsequences: false) { $0 == "[" || $0 == "]" }
    guard pieces.count == 3, let item = Int(pieces[1]), (1..<Limits.items).contains(item) else { return [] }
    return paths(for: "\(pieces[0])[0]\(pieces[2])").map {
      AnswerPath($0.parts.map { $0 == .item(0) ? .item(item) : $0 })
    }
  }
}
