import FormEngine

package enum CSV {
  struct Malformed: Error {
    let reason: String
  }

  /// The cells of one row.
  static func cells(of row: some Collection<UInt8>, separator: UInt8) throws(Malformed) -> [String] {
    var cells = [String]()
    var cell = [UInt8]()
    var isQuoted = false
    var wasQuoted = false
    var previous = UInt8(0)
    func endCell() throws(Malformed) {
      guard let text = String(validating: cell, as: UTF8.self) else {
        throw Malformed(reason: "it is not UTF-8 text; save the file as CSV UTF-8")
      }
      cells.append(text)
      cell.removeAll(keepingCapacity: true)
      wasQuoted = false
    }
    for byte in row {
      defer { previous = byte }
      if byte == 34, isQuoted {
        isQuoted = false
      } else if byte == 34, wasQuoted ? previous == 34 : cell.allSatisfy({ $0 == 32 }) {
        if wasQuoted { cell.append(34) } else { cell.removeAll() }
        isQuoted = true
        wasQuoted = true
      } else if byte == separator, !isQuoted {
        try endCell()
      } else if isQuoted || !wasQuoted {
        cell.append(byte)
      } else if byte != 32 {
        throw Malformed(reason: "a cell goes on after its closing quote")
      }
    }
    guard !isQuoted else { throw Malformed(reason: "a quote is never closed") }
    try endCell()
    return cells
  }

  /// A row that a spreadsheet opens with no cell run as a formula.
  static func row(_ cells: [(text: String, isNumber: Bool)]) -> String {
    cells.map { text, isNumber in
      let first = text.narrowed.utf8.first { !$0.isSpace }
      let isFormula =
        !isNumber && (first.map("=+-@".utf8.contains) == true || text.utf8.first.map("\t\r".utf8.contains) == true)
      let safe = (isFormula ? "'" : "") + text.printable
      guard safe.utf8.contains(where: "\",;\n".utf8.contains) else { return safe }
      return "\"" + safe.unicodeScalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined() + "\""
    }.joined(separator: ",") + "\r\n"
  }
}
