import FormEngine

/// Why a file of rows cannot be read at all.
package struct UnusableTable: Error {
  package let reason: String

  package init(_ reason: String) { self.reason = reason }
}

/// Why one row cannot be read.
struct MalformedRow: Error {
  let reason: String
}

/// The header of a CSV file or of a sheet: where it is, and the answer that each column holds.
package struct TableHeader: Sendable {
  /// A row that may be the header.
  struct Candidate {
    let line: Int
    let titles: [String]
    /// How many of the form's questions it names.
    let score: Int

    init(line: Int, titles: [String], names: ColumnNames) {
      self.line = line
      self.titles = titles
      score = Set(titles.map(\.caseless)).count { !names.paths(for: $0).isEmpty }
    }
  }

  /// How many rows are looked at for the header.
  static let mostCandidates = 30

  package let line: Int
  let columns: [TableColumn]
  /// Whether the table is our own output.
  let holdsResults: Bool
  /// What empty cells give: no answers, or blanks in our own output.
  private var emptyRow = DocumentBuilder()

  /// - Parameter ignored: The titles of columns to pass over.
  init(_ row: Candidate?, names: ColumnNames, ignoring ignored: [String], in scope: Scope) throws(UnusableTable) {
    guard let row, row.score > 0 else {
      let examples = scope.form.keys.children.prefix(3).map(\.name).joined(separator: ", ")
      throw UnusableTable("no row names the form's questions; the header needs keys or labels, such as \(examples)")
    }
    line = row.line
    // Our own results lead with these three, so that they can be read back.
    holdsResults = row.titles.map(\.caseless).starts(with: CSVResults.leadingTitles)
    let skipped = holdsResults ? CSVResults.leadingTitles.count : 0
    let ignored = Set(ignored.map(\.caseless))
    var taken: [AnswerPath: String] = [:]
    columns = try row.titles.enumerated().map { index, title throws(UnusableTable) in
      if index < skipped || ignored.contains(title.caseless) { return TableColumn(title: title, isIgnored: true) }
      if title.isBlank { return TableColumn(title: "", isIgnored: false) }
      let paths = names.paths(for: title)
      guard paths.count < 2 else {
        throw UnusableTable("the column '\(title.clipped())' could be more than one question; head it with a key")
      }
      let path = paths.first ?? AnswerPath([.key(title.trimmed)])
      if let other = taken.updateValue(title, forKey: path) {
        throw UnusableTable("the columns '\(other.clipped())' and '\(title.clipped())' are the same question")
      }
      return TableColumn(title: title, path: path, in: scope)
    }
    guard holdsResults else { return }
    for path in columns.compactMap(\.path) { emptyRow.put(.blank, at: path.parts[...]) }
  }

  /// The titles that name no question.
  package var unknownTitles: [String] { columns.filter(\.isUnknown).map(\.title) }

  /// A row's answers, or `nil` if it has none.
  func answers(in cells: some Sequence<(column: Int, cell: TableCell)>) throws(MalformedRow) -> FormValue? {
    var answers = emptyRow
    var isEmpty = true
    for (index, cell) in cells where !cell.isEmpty {
      let column = index < columns.count ? columns[index] : nil
      // A row of results is one even if all its answers are blank.
      if column?.isIgnored != true || holdsResults { isEmpty = false }
      if column?.isIgnored == true { continue }
      guard let column, let path = column.path else {
        throw MalformedRow(
          reason: "cell \(index + 1) has no header; in CSV, put a cell that holds the separator in double quotes")
      }
      answers.put(try column.answer(in: cell), at: path.parts[...])
    }
    return isEmpty ? nil : answers.document
  }
}

extension [TableHeader.Candidate] {
  /// The first of the rows that name the most questions.
  var best: Element? { reduce(nil) { best, row in row.score > best?.score ?? 0 ? row : best } }
}
