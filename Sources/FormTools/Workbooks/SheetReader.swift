#if Workbooks
  import FormEngine

  /// Reads the rows of one sheet in order, holding one at a time.
  final class SheetReader {
    let sheet: Workbook.Sheet
    private let workbook: Workbook
    private let stream: XMLStream
    private var line = 0

    init(_ sheet: Workbook.Sheet, of workbook: Workbook) throws(UnusableTable) {
      try Workbook.refuse(sheet.entry, past: WorkbookLimits.sheetBytes)
      self.sheet = sheet
      self.workbook = workbook
      // An archive has one place of reading, so each reader needs its own.
      stream = try XMLStream(sheet.entry, in: ZipArchive(path: workbook.path))
    }

    var shareRead: Double { Double(stream.bytesRead) / Double(max(1, sheet.entry.size)) }

    /// The next row that holds something.
    func nextRow() throws(UnusableTable) -> SheetRow? {
      while let tag = try stream.nextTag() {
        guard tag.name == "row" else { continue }
        line = tag["r"].flatMap { Int32($0) }.map(Int.init) ?? line + 1
        let row = try restOfRow()
        if !row.cells.isEmpty { return row }
      }
      return nil
    }

    private func restOfRow() throws(UnusableTable) -> SheetRow {
      var row = SheetRow(line: line, cells: [])
      row.cells.reserveCapacity(8)
      var column = -1
      while let event = try stream.next() {
        if case .end("row") = event { break }
        guard case .start(let tag) = event, tag.name == "c" else { continue }
        let next = tag["r"].map(Self.column) ?? column + 1
        guard next > column, next < WorkbookLimits.columns else {
          throw UnusableTable("the workbook is damaged in row \(line); save it again")
        }
        column = next
        if let cell = try restOfCell(tag), !cell.isEmpty { row.cells.append((column, cell)) }
      }
      return row
    }

    /// The place from 0 of the column in a name such as `AB12`.
    private static func column(in name: String) -> Int {
      name.utf8.prefix(while: \.isLetter).prefix(4).reduce(0) { $0 * 26 + Int($1 & 31) } - 1
    }

    private func restOfCell(_ cell: XMLStream.Tag) throws(UnusableTable) -> TableCell? {
      var value = ""
      var hasFormula = false
      while let event = try stream.next() {
        if case .end("c") = event { break }
        guard case .start(let tag) = event else { continue }
        switch tag.name {
        case "v": value = try stream.text(endingAt: "v")
        case "is": value = try stream.text(endingAt: "is", in: "t")
        case "f": hasFormula = true
        default: break
        }
      }
      guard hasFormula || !value.isEmpty else { return nil }
      let type = cell["t"] ?? "n"
      guard !value.isEmpty else {
        return type != "str" ? .fault("a formula with no result; open the workbook in a spreadsheet and save it") : nil
      }
      let style = cell["s"].flatMap { Int($0) } ?? 0
      let format = workbook.formats.indices.contains(style) ? workbook.formats[style] : .plain
      return self.cell(holding: value, type: type, format: format)
    }

    private func cell(holding value: String, type: String, format: NumberFormat) -> TableCell {
      switch type {
      case "s":
        guard let index = Int(value), workbook.texts.indices.contains(index) else {
          return .fault("a text that is missing")
        }
        return .text(workbook.texts[index])
      case "b": return .boolean(value == "1" || value == "true")
      case "e": return .fault("the error " + value.clipped(to: 20))
      case "n": return format.cell(holding: value, countsFrom1904: workbook.countsFrom1904)
      case "d":
        // A strict workbook spells a date as ISO 8601 does.
        let parts = value.split(separator: "T").map(String.init)
        guard parts.count == 2, format == .date || format == .time else { return .text(value) }
        return .moment(shown: parts[format == .date ? 0 : 1], whole: value)
      default: return .text(value)
      }
    }
  }
#endif
