import FormEngine

/// Turns ODK's Markdown, which also has headings and some HTML, into ours or into plain words.
enum ODKMarkdown {
  enum Style { case plain, markdown }

  static func converting(_ text: String, to style: Style) -> String {
    guard mayHaveMarkup(text) else { return text }
    let bare = HTMLText.isNeeded(for: text) ? HTMLText(text, as: .mixedWithMarkdown).text : text
    let lines = bare.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let markdown = lines.map { withAddressesInSight(withTightBold(boldingHeading(String($0)))) }.joined(separator: "\n")
    let hasMarks =
      markdown.contains("*") || markdown.includes("](") || markdown.includes("\\") || (" " + markdown).includes(" _")
    guard style == .plain, hasMarks else { return markdown }
    return MarkedText(markdown, isMarkdown: true).plain
  }

  /// Most texts have none, though many have an underscore inside a name or an ampersand between words.
  private static func mayHaveMarkup(_ text: String) -> Bool {
    var text = text
    return text.withUTF8 { bytes in
      bytes.indices.contains { place in
        switch Unicode.Scalar(bytes[place]) {
        case "<", "#", "*": true
        case "]": bytes.dropFirst(place + 1).first == UInt8(ascii: "(")
        case "&": bytes.dropFirst(place + 1).first != UInt8(ascii: " ")
        case "_": place == 0 || !bytes[place - 1].isNameCharacter
        default: false
        }
      }
    }
  }

  private static func boldingHeading(_ line: String) -> String {
    let words = String(line.drop { $0 == "#" }).trimmed
    // `#1` is a number, and no heading.
    let isNumbering = words.first?.isNumber == true && line.dropFirst().first?.isNumber != false
    guard line.hasPrefix("#"), !isNumbering else { return line }
    if words.isEmpty || words.includes("**") { return words }
    return "**\(words)**"
  }

  /// ODK takes `** so **` for bold, and CommonMark does not.
  private static func withTightBold(_ line: String) -> String {
    let pieces = line.split(separator: "**", omittingEmptySubsequences: false)
    guard pieces.count > 2, !pieces.count.isMultiple(of: 2) else { return line }
    return pieces.enumerated().map { place, piece in
      let words = String(piece).trimmed
      guard !place.isMultiple(of: 2), !words.isEmpty else { return String(piece) }
      var bold = "**\(words)**"
      if piece.first == " " { bold = " " + bold }
      if piece.last == " " { bold += " " }
      return bold
    }.joined()
  }

  /// An answer cannot be a link's address here, so it is shown after the link's words.
  private static func withAddressesInSight(_ line: String) -> String {
    guard let end = line.firstRange(of: "](${"), let start = line[..<end.lowerBound].lastIndex(of: "[") else {
      return line
    }
    return line[..<start] + line[start..<end.lowerBound].dropFirst() + " (${" + line[end.upperBound...]
  }
}
