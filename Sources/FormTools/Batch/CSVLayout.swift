import FormEngine

/// The separator and the header of a CSV file.
package struct CSVLayout: Sendable {
  package let separator: UInt8
  package let header: TableHeader

  /// Finds the row and the separator that name the most of the form's questions.
  package init(start: [UInt8], isWhole: Bool, ignoring ignored: [String] = [], in scope: Scope) throws(UnusableTable) {
    let names = ColumnNames(scope)
    var best: (row: TableHeader.Candidate, separator: UInt8)?
    var isText = !start.prefix(1 << 10).contains(0)
    for separator in ",;\t|".utf8 {
      var splitter = RecordSplitter()
      splitter.separator = separator
      splitter.pending = start
      let (bytes, records) = splitter.take(isLast: isWhole)
      var rows: [TableHeader.Candidate] = []
      for record in records.lazy.filter({ $0.range?.isEmpty == false }).prefix(TableHeader.mostCandidates) {
        guard let range = record.range else { continue }
        if String(validating: bytes[range], as: UTF8.self) == nil { isText = false }
        guard let titles = try? CSV.cells(of: bytes[range], separator: separator) else { continue }
        rows.append(TableHeader.Candidate(line: record.line, titles: titles, names: names))
      }
      if let row = rows.best, row.score > best?.row.score ?? 0 { best = (row, separator) }
    }
    guard best != nil || isText else { throw UnusableTable(CSV.notText) }
    header = try TableHeader(best?.row, names: names, ignoring: ignored, in: scope)
    separator = best?.separator ?? UInt8(ascii: ",")
  }

  func cells(of row: some Collection<UInt8>) throws(MalformedRow) -> some Sequence<(column: Int, cell: TableCell)> {
    try CSV.cells(of: row, separator: separator).enumerated().lazy.map { ($0.offset, .text($0.element)) }
  }
}

/// Rows that run over several lines, which a stray quote also makes.
extension CSVLayout {
  /// Whether such a row is really several, joined by a quote that was never meant to open a cell.
  func isRunaway(_ row: some Collection<UInt8>) -> Bool {
    guard !header.holdsResults else { return false }
    let width = header.columns.count
    // A fault in the encoding is no fault in the quotes.
    let ascii = row.lazy.map { $0 < 128 ? $0 : UInt8(ascii: "?") }
    guard let cells = try? CSV.cells(of: ascii, separator: separator) else { return true }
    let lines = separatorsByLine(in: row)
    guard width > 1, lines.allSatisfy({ $0 == width - 1 }) else { return cells.count > width }
    let endsInInches = cells.contains { $0.contains(where: \.isNewline) && $0.utf8.last?.isDigit == true }
    return cells.count != width || lines.count > 2 || width > 2 && endsInInches
  }

  /// Whether a line inside such a row could be a row of its own.
  func mayHideRow(_ row: some Collection<UInt8>) -> Bool {
    let width = header.columns.count
    return !header.holdsResults && width > 1 && separatorsByLine(in: row).dropFirst().contains { $0 >= width - 1 }
  }

  private func separatorsByLine(in row: some Collection<UInt8>) -> [Int] {
    row.split { $0 == .lineFeed || $0 == .carriageReturn }.map { line in line.count { $0 == separator } }
  }
}
