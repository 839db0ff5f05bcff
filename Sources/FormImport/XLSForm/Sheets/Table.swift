import FormEngine
import FormTools

/// A sheet or a CSV file, as rows under headings.
final class Table {
  struct Row {
    fileprivate let cells: [(heading: Heading, cell: Cell)]
    let origin: Origin

    /// The cell under a heading, in whichever language comes first.
    subscript(name: String) -> Cell? { cells.first { $0.heading.name == name }?.cell }

    /// The cells under a heading in each language.
    func translations(of name: String) -> [(language: String?, cell: Cell)] {
      cells.filter { $0.heading.name == name }.map { ($0.heading.language, $0.cell) }
    }

    /// What an expression reads under this name. Unlike ODK's own columns, these heed letter case.
    func text(under column: String) -> String {
      let isOwn = column == "name" || column == "label"
      return cells.first { $0.heading.written == column || isOwn && $0.heading.name == column }?.cell.text ?? ""
    }

    /// A row that the import adds, as if it stood in the place of another.
    init(_ texts: KeyValuePairs<String, String>, origin: Origin) {
      let headings = Heading.all(in: texts.enumerated().map { ($0, $1.key) }, isFromMedia: false)
      cells = texts.enumerated().compactMap { column, pair in
        headings[column].map { ($0, Cell(text: pair.value, origin: origin)) }
      }
      self.origin = origin
    }

    fileprivate init(cells: [(heading: Heading, cell: Cell)], origin: Origin) {
      self.cells = cells
      self.origin = origin
    }
  }

  /// Titles and remarks may stand above the header.
  private static let mostRowsAboveHeader = 10

  let name: String
  /// From left to right.
  private(set) var headings: [Heading] = []
  var rows: [Row] = []

  init(name: String, headings: [Heading] = []) {
    self.name = name
    self.headings = headings
  }

  /// It is `nil` if no row has the headings that `isHeader` looks for.
  init?(_ sheet: TextSheet, isFromMedia: Bool = false, map: CellMap, isHeader: (Set<String>) -> Bool) {
    name = sheet.name
    let candidates = sheet.rows.prefix(Self.mostRowsAboveHeader).lazy.map { row in
      Heading.all(in: row.cells.map { ($0.column, Self.cleaned($0.text)) }, isFromMedia: isFromMedia)
    }
    guard let start = candidates.firstIndex(where: { isHeader(Set($0.values.map(\.name))) }) else { return nil }
    let byColumn = candidates[start]
    headings = byColumn.sorted { $0.key < $1.key }.map(\.value)
    // Expressions read the cells of choices, and ODK straightens the quotes in both.
    let straightens = !isFromMedia && headings.contains { $0.name == "list_name" }
    rows = sheet.rows[(start + 1)...].map { row(from: $0, under: byColumn, straightens: straightens, map: map) }
  }

  func hasColumn(_ column: String) -> Bool {
    headings.contains { $0.written == column || $0.name == column && ["name", "label"].contains(column) }
  }

  /// The column that `pulldata()` means, which heeds no letter case.
  func column(speltAs name: String) -> String {
    if hasColumn(name) { return name }
    return headings.first { $0.written.caseless == name.caseless }?.written ?? name
  }

  private func row(from source: TextSheet.Row, under headings: [Int: Heading], straightens: Bool, map: CellMap) -> Row {
    var cells: [(heading: Heading, cell: Cell)] = []
    cells.reserveCapacity(source.cells.count)
    for cell in source.cells {
      guard let heading = headings[cell.column] else { continue }
      let origin = map.origin(
        of: SourcePlace(sheet: name, line: source.line, column: cell.column + 1, heading: heading.written))
      if cell.isFault, heading.isOwn {
        map.warn(Subject("a cell", at: origin), "holds \(cell.text); it is read as empty")
      } else {
        let text = Self.cleaned(cell.text)
        cells.append((heading, Cell(text: straightens ? text.withStraightQuotes : text, origin: origin)))
      }
    }
    return Row(cells: cells, origin: map.origin(of: SourcePlace(sheet: name, line: source.line)))
  }

  private static func cleaned(_ text: String) -> String {
    var text = text
    // A no-break space starts with the first of these bytes.
    guard text.withUTF8({ $0.contains { $0 == 0xC2 || $0 == UInt8(ascii: "\r") } }) else { return text.trimmed }
    return String(scalars: text.unicodeScalars.filter { $0 != "\r" }.map { $0 == "\u{A0}" ? " " : $0 }).trimmed
  }
}

extension Cell {
  /// Whether it says yes or no. Anything else is an expression.
  var flag: Bool? {
    switch text.lowercased() {
    case "yes", "true", "true()": true
    case "no", "false", "false()": false
    default: nil
    }
  }

  var isExpression: Bool { flag == nil }
}

extension String {
  /// With the quotes that a spreadsheet has curled made straight again.
  var withStraightQuotes: String {
    var text = self
    // Each curled quote starts with this byte.
    guard text.withUTF8({ $0.contains(0xE2) }) else { return self }
    return String(
      scalars: unicodeScalars.map { scalar in
        switch scalar {
        case "‘", "’": "'"
        case "“", "”": "\""
        default: scalar
        }
      })
  }
}
