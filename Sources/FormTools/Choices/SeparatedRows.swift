import FormEngine

/// A text read with one separator, without its empty rows.
struct SeparatedRows {
  let separator: UInt8
  /// A row that is malformed is `nil`.
  private(set) var cells: [[String]?] = []
  private(set) var lines: [Int] = []

  init(_ text: String, separator: UInt8) {
    self.separator = separator
    var splitter = RecordSplitter()
    splitter.separator = separator
    splitter.pending = Array(text.utf8)
    let (bytes, records) = splitter.take(isLast: true)
    for record in records {
      let row = record.range.flatMap { try? CSV.cells(of: bytes[$0], separator: separator) }
      guard row?.allSatisfy(\.isBlank) != true else { continue }
      cells.append(row)
      lines.append(record.line)
    }
    assert(cells.count == lines.count, "each row has the line that it starts on")
  }

  var hasSeveralColumns: Bool { cells.indices.count { width(at: $0) > 1 } * 2 > cells.count }

  /// The most cells that one of the first rows fills.
  var usualWidth: Int { cells.indices.prefix(5).map(width).max() ?? 0 }

  func width(at row: Int) -> Int { cells[row]?.count { !$0.isBlank } ?? 0 }

  func whole(from start: Int) throws(UnusableTable) -> [[String]] {
    if let broken = cells[start...].firstIndex(of: nil) {
      throw UnusableTable("has a stray or unclosed quote on line \(lines[broken])")
    }
    return cells[start...].compactMap { $0 }
  }
}
