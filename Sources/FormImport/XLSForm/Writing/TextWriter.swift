import FormEngine

/// Writes labels, hints and messages, with their languages, their Markdown and the answers that they show.
struct TextWriter {
  enum Style { case plain, markdown }

  let form: XLSFormWriter
  let section: Section

  /// The label, help and image of a question.
  func texts(of node: SurveyNode, labelled style: Style = .plain) -> FormValue {
    let label = text("label", of: node, as: style)
    let hints = [label == nil ? nil : "hint", "guidance_hint"].map { $0.flatMap { text($0, of: node, as: .markdown) } }
    let shown = label ?? text("hint", of: node, as: style)
    return FormValue(members: [
      "label": shown, "help": Texts.joined(hints, separator: "\n\n", language: form.languages.main),
      "image": image(in: node.row),
    ])
  }

  /// It is `nil` if there is nothing to show.
  func note(_ node: SurveyNode, id: String, when: Fragment) -> FormValue? {
    var note = node.field(when: when).with(["id": FormValue(id), "type": "note"]).with(
      texts(of: node, labelled: .markdown))
    note.set("key", to: nil)
    if note["label"].isBlank { note.set("label", to: note["image"].member("alt")) }
    return note["label"].isBlank ? nil : note
  }

  func image(in row: Table.Row) -> FormValue? {
    guard let name = row["image"]?.text, !name.includes("${"),
      let url = form.languages.text(of: "image", in: row, convert: { "./" + form.tables.media.folder + "/" + $0.text })
    else { return nil }
    // An XLSForm has no words for an image, and its file's name is the nearest thing.
    let words = name.split(separator: ".").first.map { $0.split { $0 == "_" || $0 == "-" }.joined(separator: " ") }
    return ["url": url, "alt": FormValue(Texts.literal(words ?? name))]
  }

  func text(_ column: String, of node: SurveyNode, as style: Style, answer: XPathValue? = nil) -> FormValue? {
    text(column, in: node.row, readBy: node, as: style, answer: answer)
  }

  func text(_ column: String, in row: Table.Row, readBy node: SurveyNode, as style: Style, answer: XPathValue? = nil)
    -> FormValue?
  {
    form.languages.text(of: column, in: row) { cell in
      let words = Self.converting(cell.text, to: style)
      guard words.utf8.contains(UInt8(ascii: "{")) else { return words }
      let reading = Reading(form, in: section, for: .text)
      defer { reading.commit() }
      var translator = XPathTranslator(column, of: node, in: reading)
      translator.subject.origin = cell.origin
      translator.answer = answer
      return Texts.template(from: words, opening: "${") { shown($0.trimmed, by: translator) }.trimmed
    }
  }

  private func shown(_ name: String, by translator: XPathTranslator) -> [String] {
    do {
      let value = try translator.firstValue(from: .reference(name), [])
      // A year must not be shown with a mark for thousands.
      let isPlainNumber = value.kind == .number && value.choices == nil
      return value.isBlank ? [] : [isPlainNumber ? value.text.code : value.fragment.code]
    } catch {
      translator.warn(error.reason + "; it shows nothing", as: .fault)
      return []
    }
  }

  /// ODK's Markdown also has headings, and some HTML.
  private static func converting(_ text: String, to style: Style) -> String {
    guard mayHaveMarkup(text) else { return text }
    let bare = HTMLText.isNeeded(for: text) ? HTMLText(text, as: .mixedWithMarkdown).text : text
    let lines = bare.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let markdown = lines.map { withAddressesInSight(withTightBold(boldingHeading(String($0)))) }.joined(separator: "\n")
    let hasMarks =
      markdown.contains("*") || markdown.includes("](") || markdown.includes("\\") || (" " + markdown).includes(" _")
    return style == .plain && hasMarks ? MarkedText(markdown, isMarkdown: true).plain : markdown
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
    guard line.hasPrefix("#"), words.first?.isNumber != true || line.dropFirst().first?.isNumber == false else {
      return line
    }
    return words.isEmpty || words.includes("**") ? words : "**\(words)**"
  }

  /// ODK takes `** so **` for bold, and CommonMark does not.
  private static func withTightBold(_ line: String) -> String {
    let pieces = line.split(separator: "**", omittingEmptySubsequences: false)
    guard pieces.count > 2, !pieces.count.isMultiple(of: 2) else { return line }
    return pieces.enumerated().map { place, piece in
      let words = String(piece).trimmed
      guard !place.isMultiple(of: 2), !words.isEmpty else { return String(piece) }
      return (piece.first == " " ? " **" : "**") + words + (piece.last == " " ? "** " : "**")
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
