import FormEngine

/// A whole sheet or CSV file, with each cell as the text that a program would read from it.
package struct TextSheet {
  package struct Cell {
    /// Counted from 0.
    package let column: Int
    package let text: String
    /// Whether the text says what the cell has in place of a value.
    package var isFault = false
  }

  package struct Row {
    package let line: Int
    /// Only those that hold something.
    package let cells: [Cell]
  }

  package let name: String
  package private(set) var rows: [Row] = []

  /// Reads CSV, with the separator that gives it the most columns.
  package init(name: String, csv text: String) throws(UnusableTable) {
    self.name = name
    let readings = ",;\t|".utf8.filter { $0 == UInt8(ascii: ",") || text.utf8.prefix(4096).contains($0) }.map {
      SeparatedRows(text, separator: $0)
    }
    let best = readings.max { $0.usualWidth < $1.usualWidth } ?? readings[0]
    rows = zip(best.lines, try best.whole(from: 0)).map { line, texts in
      Row(line: line, cells: texts.indices.filter { !texts[$0].isBlank }.map { Cell(column: $0, text: texts[$0]) })
    }
  }
}

#if Workbooks
  extension TextSheet {
    /// The sheets of a workbook. Those that are not wanted have no rows.
    package static func all(inWorkbookAt path: String, where isWanted: (String, _ isOnlySheet: Bool) -> Bool)
      throws(UnusableTable) -> [TextSheet]
    {
      let workbook = try Workbook(path: path)
      var room = Limits.formBytes
      return try workbook.sheets.map { sheet throws(UnusableTable) in
        let reader = isWanted(sheet.name, workbook.sheets.count == 1) ? try SheetReader(sheet, of: workbook) : nil
        return try TextSheet(name: sheet.name, reader: reader, room: &room)
      }
    }

    private init(name: String, reader: SheetReader?, room: inout Int) throws(UnusableTable) {
      self.name = name
      while let row = try reader?.nextRow() {
        let cells = row.cells.map { Cell($0.cell, column: $0.column) }
        room -= cells.reduce(0) { $0 + 8 + $1.text.utf8.count }
        guard room >= 0 else {
          throw UnusableTable("its cells are larger than the limit of \(Limits.formBytes >> 20) MiB for a form")
        }
        rows.append(Row(line: row.line, cells: cells))
      }
    }
  }

  extension TextSheet.Cell {
    fileprivate init(_ cell: TableCell, column: Int) {
      switch cell {
      case .text(let text): self.init(column: column, text: text)
      case .boolean(let flag): self.init(column: column, text: flag ? "TRUE" : "FALSE")
      case .number(let number, _), .amount(let number, _): self.init(column: column, text: number.text())
      case .percentage(let number): self.init(column: column, text: (number.asShare ?? number).text())
      case .moment(let shown, _): self.init(column: column, text: shown)
      case .fault(let fault): self.init(column: column, text: fault, isFault: true)
      }
    }
  }
#endif
