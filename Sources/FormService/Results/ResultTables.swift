import FormEngine

/// Lays stored results out as CSV: a table for each form, and one for each of its repeats. It needs no form.
///
/// The columns depend on every result, so give them all to ``include(_:)``, and then each to ``rows(of:)``.
public struct ResultTables: Sendable {
  private struct Table {
    /// Those that say which result, and which item of it, a row is.
    let leadingTitles: [String]
    var paths: [String] = []
    var known: Set<String> = []
  }

  private struct Row {
    let table: String
    var leading: [(title: String, text: String)]
    var cells: [(path: String, value: FormValue)] = []
  }

  private static let singleTable = "results"

  private let splits: Bool
  private var tables: [String: Table] = [:]

  /// - Parameter splits: If not, everything is in one table, and a repeat is one cell of JSON.
  public init(splits: Bool = true) { self.splits = splits }

  /// Adds the tables and columns that a result needs.
  public mutating func include(_ result: StoredResult) throws {
    for row in try layOut(result) {
      var table = tables.removeValue(forKey: row.table) ?? Table(leadingTitles: row.leading.map(\.title))
      for (index, cell) in row.cells.enumerated() where table.known.insert(cell.path).inserted {
        // Answers come in the form's order, so a new column follows the one before it in this result.
        let previous = index == 0 ? nil : table.paths.lastIndex(of: row.cells[index - 1].path)
        table.paths.insert(cell.path, at: previous.map { $0 + 1 } ?? 0)
      }
      tables[row.table] = table
    }
  }

  /// The first line of each table, by a name that is safe for a file, such as `vat` or `vat.receipts`.
  ///
  /// It starts with a byte order mark, without which Excel misreads UTF-8.
  public var headers: [String: String] {
    tables.mapValues { table in
      let titles = table.paths.map { path in
        table.leadingTitles.contains(path) || path.hasPrefix("answers.") ? "answers." + path : path
      }
      return "\u{FEFF}" + Self.line((table.leadingTitles + titles).map(FormText.csvCell))
    }
  }

  /// The lines that a result adds, each with the name of its table.
  public func rows(of result: StoredResult) throws -> [(table: String, line: String)] {
    try layOut(result).map { row in
      let values = Dictionary(row.cells) { first, _ in first }
      let cells = (tables[row.table]?.paths ?? []).map { values[$0].map(Self.cell) ?? "" }
      return (row.table, Self.line(row.leading.map { FormText.csvCell($0.text) } + cells))
    }
  }

  private func layOut(_ result: StoredResult) throws -> [Row] {
    let document = try FormValue(utf8: result.json.utf8, limit: .max)
    func columns(_ keys: String...) -> [(title: String, text: String)] {
      keys.map { ($0, document[$0].spelling ?? "") }
    }
    let name = Self.fileName(document["form"].string ?? "")
    var row = Row(table: splits ? name : Self.singleTable, leading: columns("id", "reference"))
    let items = add(document["answers"], at: [], to: &row)
    row.leading += columns("submitted", "form", "version", "outcome")
    return [row] + items
  }

  /// Adds a value's cells to a row, and gives the rows of the items in it.
  private func add(_ value: FormValue, at path: [String], to row: inout Row) -> [Row] {
    if let keys = value.keys, let values = value.values {
      return zip(keys, values).flatMap { add($1, at: path + [$0], to: &row) }
    }
    let name = path.isEmpty ? "value" : path.map(Self.title).joined(separator: ".")
    guard splits, let items = value.list, items.contains(where: { $0.spelling == nil && !$0.isBlank }) else {
      row.cells.append((name, value))
      return []
    }
    let table = row.table + "." + path.map(Self.fileName).joined(separator: "+")
    return items.enumerated().flatMap { place, item in
      var own = Row(
        table: table, leading: row.leading + [(name + " #", String(place + 1))])
      let inner = add(item, at: [], to: &own)
      return [own] + inner
    }
  }

  /// A key with a dot of its own is quoted, so that two answers never share a column.
  private static func title(_ key: String) -> String {
    key.contains(".") || key.hasPrefix("\"") ? FormValue(key).json : key
  }

  /// A dot in a table's name always starts a repeat.
  private static func fileName(_ text: String) -> String { text.percentEncoded.replacing(".", with: "%2E") }

  private static func cell(_ value: FormValue) -> String {
    guard let parts = value.list else {
      let text = value.spelling ?? ""
      return isNegativeNumber(text) ? text : FormText.csvCell(text)
    }
    let texts = parts.compactMap(\.spelling).filter { !$0.contains(",") && !$0.hasPrefix("[") }
    return FormText.csvCell(texts.count == parts.count ? texts.joined(separator: ", ") : value.json)
  }

  /// Money is stored as text, and a spreadsheet must still take a negative amount for a number.
  private static func isNegativeNumber(_ text: String) -> Bool {
    let parts = text.utf8.dropFirst().split(
      separator: UInt8(ascii: "."), maxSplits: 1, omittingEmptySubsequences: false)
    return text.hasPrefix("-") && parts.allSatisfy { !$0.isEmpty && $0.allSatisfy("0123456789".utf8.contains) }
  }

  private static func line(_ cells: [String]) -> String { cells.joined(separator: ",") + "\r\n" }
}
