import FormEngine

package enum CSV {
  package static let notText =
    "it is not UTF-8 text; name its encoding, as with --encoding windows-1252, or save it as CSV UTF-8"

  /// The cells of one row.
  static func cells(of row: some Collection<UInt8>, separator: UInt8) throws(MalformedRow) -> [String] {
    var cells = [String]()
    var cell = [UInt8]()
    var isQuoted = false
    var wasQuoted = false
    var previous = UInt8(0)
    func endCell() throws(MalformedRow) {
      guard let text = String(validating: cell, as: UTF8.self) else {
        throw MalformedRow(reason: notText)
      }
      cells.append(text)
      cell.removeAll(keepingCapacity: true)
      wasQuoted = false
    }
    for byte in row {
      defer { previous = byte }
      if byte == .doubleQuote, isQuoted {
        isQuoted = false
      } else if byte == .doubleQuote, wasQuoted ? previous == .doubleQuote : cell.allSatisfy({ $0 == .space }) {
        if wasQuoted { cell.append(.doubleQuote) } else { cell.removeAll() }
        isQuoted = true
        wasQuoted = true
      } else if byte == separator, !isQuoted {
        try endCell()
      } else if isQuoted || !wasQuoted {
        cell.append(byte)
      } else if byte != .space {
        throw MalformedRow(reason: "a cell goes on after its closing quote")
      }
    }
    guard !isQuoted else { throw MalformedRow(reason: "a quote is never closed") }
    try endCell()
    return cells
  }

  static func row(_ cells: [(text: String, isNumber: Bool)]) -> String {
    cells.map { $0.isNumber ? $0.text : FormText.csvCell($0.text) }.joined(separator: ",") + "\r\n"
  }

  /// The text that a cell was written for.
  static func withoutGuard(_ cell: String) -> String {
    cell.utf8.first == UInt8(ascii: "'") && FormText.needsGuard(cell) ? String(cell.unicodeScalars.dropFirst()) : cell
  }
}

/// The bytes that give a table its shape.
extension UInt8 {
  static var lineFeed: UInt8 { 10 }
  static var carriageReturn: UInt8 { 13 }
  static var space: UInt8 { 32 }
  static var doubleQuote: UInt8 { 34 }
}
