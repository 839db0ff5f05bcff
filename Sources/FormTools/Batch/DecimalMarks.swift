import FormEngine

/// Finds out whether a table writes decimal commas, in which case `1.250` may be a thousand times what it seems.
///
/// The proof can come after the cell that needs it, so the first such cell has the whole file searched.
package struct DecimalMarks {
  private var lineWithComma: Int?
  /// The first row with a number that a decimal comma elsewhere would put in doubt.
  private var lineInDoubt: Int?
  private var hasSeenAll = false

  package init() {}

  /// How to read a block's numbers. Blocks must come in order.
  package mutating func style(for block: RowBlock, of source: any RowSource) throws -> AnswerStyle {
    if lineWithComma == nil, !hasSeenAll {
      let earlierDoubt = lineInDoubt
      search(block)
      if let earlierDoubt, let lineWithComma {
        throw UnusableTable(
          "row \(lineWithComma) has a decimal comma, so row \(earlierDoubt) may have been misread; "
            + "give the table as a file and not through a pipe")
      }
      if lineInDoubt != nil, lineWithComma == nil, let whole = try source.reopened() {
        while lineWithComma == nil, let block = try whole.nextBlock() { search(block) }
        hasSeenAll = true
      }
    }
    if lineWithComma != nil { return .decimalComma }
    if case .csv(_, _, let layout) = block, layout.separator == UInt8(ascii: ";") { return .eitherMark }
    return .data
  }

  private mutating func search(_ block: RowBlock) {
    switch block {
    case .jsonLines:
      hasSeenAll = true
    case .sheet(let rows, let header):
      for row in rows { search(row.cells, at: row.line, under: header) }
    case .csv(let records, let bytes, let layout):
      for record in records {
        guard let range = record.range, Self.mayTell(bytes[range], separator: layout.separator),
          let cells = try? layout.cells(of: bytes[range])
        else { continue }
        search(cells, at: record.line, under: layout.header)
      }
    }
  }

  /// A quick look that passes over most rows: without a comma in a cell or three digits after a point, none can tell.
  private static func mayTell(_ row: ArraySlice<UInt8>, separator: UInt8) -> Bool {
    if row.contains(UInt8(ascii: separator == UInt8(ascii: ",") ? "\"" : ",")) { return true }
    return row.split(separator: UInt8(ascii: ".")).dropFirst().contains {
      $0.prefix(4).prefix(while: \.isDigit).count == 3
    }
  }

  private mutating func search(
    _ cells: some Sequence<(column: Int, cell: TableCell)>, at line: Int, under header: TableHeader
  ) {
    guard line > header.line else { return }
    for case (let index, .text(let text)) in cells
    where index < header.columns.count && header.columns[index].holdsNumbers {
      switch Evidence(in: text) {
      case .doubt: lineInDoubt = lineInDoubt ?? line
      case .decimalComma: lineWithComma = lineWithComma ?? line
      case nil: break
      }
    }
  }
}

/// What one number says of its table.
private enum Evidence {
  case doubt, decimalComma

  init?(in text: String) {
    let figure = text.narrowed.utf8.drop { !$0.isDigit }.prefix { $0.isDigit || ".,' ".utf8.contains($0) }
    guard let mark = figure.lastIndex(where: ".,".utf8.contains) else { return nil }
    let whole = figure[..<mark]
    let decimals = figure[mark...].dropFirst().prefix(while: \.isDigit).count
    let isComma = figure[mark] == UInt8(ascii: ",")
    let repeatsMark = whole.contains(figure[mark])
    if decimals == 3, whole.count <= 3, whole.first != UInt8(ascii: "0") {
      self = .doubt
    } else if isComma, decimals > 0, !repeatsMark {
      self = .decimalComma
    } else if !isComma, decimals == 3, repeatsMark {
      // Points between thousands, as in 1.250.000, leave only the comma for decimals.
      self = .decimalComma
    } else {
      return nil
    }
  }
}
