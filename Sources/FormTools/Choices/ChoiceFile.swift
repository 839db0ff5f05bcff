import FormEngine

/// Choices as people keep them or commands print them: plain lines, a table or a JSON list.
package struct ChoiceFile {
  private let text: String
  private let ending: String

  /// - Parameter name: The file's name, whose extension says what it holds. Without one, the text itself does.
  package init(_ text: String, named name: String = "") {
    self.text = text.unicodeScalars.first == "\u{FEFF}" ? String(text.unicodeScalars.dropFirst()) : text
    ending = name.split(separator: ".").dropFirst().last?.lowercased() ?? ""
  }

  private var isNamedAsTable: Bool { ending == "csv" || ending == "tsv" }

  package var isJSON: Bool {
    if ending == "json" { return true }
    if isNamedAsTable || ending == "txt" { return false }
    let start = text.drop(while: \.isWhitespace)
    return ["[", "{", "//", "/*"].contains(where: start.hasPrefix)
  }

  /// The lines that are not blank, as they are, and each of them once.
  package var lines: [String] {
    let lines = text.utf8.split { $0 == .lineFeed || $0 == .carriageReturn }
    return lines.map { String(decoding: $0, as: UTF8.self) }.filter { !$0.isBlank }.uniqued()
  }

  /// The choices as a form file has them.
  ///
  /// - Parameter examples: The list that they replace, which says whether a value or a datum is a number.
  /// - Throws: `FormProblems` for JSON that cannot be read, and otherwise an ``UnusableTable``.
  package func choices(like examples: [FormValue] = []) throws -> [FormValue] {
    if isJSON {
      guard let list = try FormValue(json: Array(text.utf8), limit: Limits.formBytes, what: "a list").list else {
        throw UnusableTable(#"must hold a JSON list of choices, such as ["a", "b"]"#)
      }
      return list
    }
    let table = try ChoiceTable(text, isNamedAsTable: isNamedAsTable) ?? ChoiceTable(lines: lines)
    return try table.choices(like: examples)
  }
}
