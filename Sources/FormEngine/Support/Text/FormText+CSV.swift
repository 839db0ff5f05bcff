extension FormText {
  /// The text as a cell of CSV that no spreadsheet runs as a formula.
  ///
  /// ```swift
  /// FormText.csvCell("=1+2")  // "'=1+2"
  /// ```
  public static func csvCell(_ text: String) -> String {
    let safe = needsGuard(text) ? "'" + text : text
    guard safe.utf8.contains(where: "\",;\t\r\n".utf8.contains) else { return safe }
    return "\"" + safe.unicodeScalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined() + "\""
  }

  /// A formula gets an apostrophe. So does a formula that has some already, or it would lose one on being read back.
  package static func needsGuard(_ text: String) -> Bool {
    let rest = text.unicodeScalars.drop { $0 == "'" }
    if rest.first == "\t" || rest.first == "\r" { return true }
    guard let first = rest.first(where: { !String($0).isBlank }) else { return false }
    return ["=", "+", "-", "@"].contains(String(first).narrowed)
  }
}
