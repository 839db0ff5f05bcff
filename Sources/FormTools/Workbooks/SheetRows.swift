#if Workbooks
  import FormEngine

  /// The rows of the sheet of a workbook that holds a form's answers.
  package final class SheetRows: RowSource {
    package private(set) var notes: [String] = []
    private let workbook: Workbook
    private let reader: SheetReader
    private let tableHeader: TableHeader

    /// A block ends once its rows take about this much memory.
    private static let blockBytes = 1 << 20
    /// What a cell takes apart from its text.
    private static let cellBytes = 32

    /// - Parameter name: The sheet to read. Without one, it is the visible sheet that names the most questions.
    package convenience init(path: String, sheet name: String?, ignoring ignored: [String], in scope: Scope)
      throws(UnusableTable)
    {
      let workbook = try Workbook(path: path)
      let names = ColumnNames(scope)
      var best: (sheet: Workbook.Sheet, row: TableHeader.Candidate)?
      var scores: [(name: String, score: Int)] = []
      for sheet in try Self.sheets(named: name, in: workbook) {
        guard let row = try Self.likeliestHeader(in: SheetReader(sheet, of: workbook), names: names) else { continue }
        scores.append((sheet.name, row.score))
        if row.score > best?.row.score ?? 0 { best = (sheet, row) }
      }
      let header = try TableHeader(best?.row, names: names, ignoring: ignored, in: scope)
      guard let best else { preconditionFailure("a header has been found") }
      try self.init(best.sheet, of: workbook, header: header)
      let others = scores.filter { $0.name != best.sheet.name && $0.score * 2 >= best.row.score }
      guard !others.isEmpty else { return }
      notes = [
        "only the sheet '\(best.sheet.name.clipped())' was read; --sheet can name "
          + Self.listing(others.map(\.name), joinedBy: " or ")
      ]
    }

    private init(_ sheet: Workbook.Sheet, of workbook: Workbook, header: TableHeader) throws(UnusableTable) {
      self.workbook = workbook
      reader = try SheetReader(sheet, of: workbook)
      tableHeader = header
    }

    private static func sheets(named name: String?, in workbook: Workbook) throws(UnusableTable) -> [Workbook.Sheet] {
      guard let name else { return workbook.sheets.filter { !$0.isHidden } }
      guard let sheet = workbook.sheets.first(where: { $0.name.caseless == name.caseless }) else {
        let known = listing(workbook.sheets.map(\.name), joinedBy: ", ")
        throw UnusableTable("it has no sheet '\(name.clipped())', but \(known)")
      }
      return [sheet]
    }

    private static func listing(_ names: [String], joinedBy separator: String) -> String {
      names.prefix(20).map { "'\($0.clipped())'" }.joined(separator: separator)
    }

    private static func likeliestHeader(in reader: SheetReader, names: ColumnNames) throws(UnusableTable)
      -> TableHeader.Candidate?
    {
      var rows: [TableHeader.Candidate] = []
      while rows.count < TableHeader.mostCandidates, let row = try reader.nextRow() {
        var titles = [String](repeating: "", count: (row.cells.last?.column ?? 0) + 1)
        for (column, cell) in row.cells { titles[column] = cell.title }
        rows.append(TableHeader.Candidate(line: row.line, titles: titles, names: names))
      }
      return rows.best
    }

    package var header: TableHeader? { tableHeader }
    package var shareRead: Double? { reader.shareRead }
    package var isWaiting: Bool { false }

    package func nextBlock() throws -> RowBlock? {
      var rows: [SheetRow] = []
      var size = 0
      while size < Self.blockBytes, let row = try reader.nextRow() {
        rows.append(row)
        size += row.cells.reduce(0) { $0 + Self.cellBytes + $1.cell.textSize }
      }
      return rows.isEmpty ? nil : .sheet(rows, tableHeader)
    }

    package func reopened() throws -> (any RowSource)? {
      try SheetRows(reader.sheet, of: workbook, header: tableHeader)
    }
  }

  extension TableCell {
    fileprivate var textSize: Int { if case .text(let text) = self { text.utf8.count } else { 0 } }
  }
#endif
