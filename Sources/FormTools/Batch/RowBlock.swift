import FormEngine

/// Some neighbouring rows of a file, with what it takes to read them.
package enum RowBlock: Sendable {
  case jsonLines([RecordSplitter.Record], bytes: [UInt8])
  case csv([RecordSplitter.Record], bytes: [UInt8], CSVLayout)
  case sheet([SheetRow], TableHeader)

  package var count: Int {
    switch self {
    case .jsonLines(let records, _), .csv(let records, _, _): records.count
    case .sheet(let rows, _): rows.count
    }
  }
}

/// A row of a sheet, with only the cells that hold something.
package struct SheetRow: Sendable {
  let line: Int
  var cells: [(column: Int, cell: TableCell)]
}

/// A file of rows, read a block at a time.
package protocol RowSource: AnyObject {
  /// It is `nil` for JSON Lines.
  var header: TableHeader? { get }
  /// How much of the file has been read, from 0 to 1, if its size is known.
  var shareRead: Double? { get }
  /// Whether the next block has yet to arrive.
  var isWaiting: Bool { get }
  /// What the person should know of how the file was read.
  var notes: [String] { get }

  /// It is `nil` at the end.
  func nextBlock() throws -> RowBlock?
  /// The same rows from the start, or `nil` if they cannot be read twice.
  func reopened() throws -> (any RowSource)?
}
