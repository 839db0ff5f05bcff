import FormEngine

/// Writes labels, hints and messages, with their languages, their Markdown and the answers that they show.
struct TextWriter {
  typealias Style = ODKMarkdown.Style

  let form: XLSFormWriter
  let section: Section

  /// The label, help and image of a question.
  func texts(of node: SurveyNode, labelled style: Style = .plain) -> FormValue {
    var label = text("label", of: node, as: style)
    var hints: [FormValue?] = []
    if label != nil { hints.append(text("hint", of: node, as: .markdown)) }
    hints.append(text("guidance_hint", of: node, as: .markdown))
    // A hint stands in for a label that is missing.
    if label == nil { label = text("hint", of: node, as: style) }
    return FormValue(members: [
      "label": label, "help": Texts.joined(hints, separator: "\n\n", language: form.languages.main),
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
      let words = ODKMarkdown.converting(cell.text, to: style)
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
      guard !value.isBlank else { return [] }
      // A year must not be shown with a mark for thousands.
      let isPlainNumber = value.kind == .number && value.choices == nil
      return [isPlainNumber ? value.text.code : value.fragment.code]
    } catch {
      translator.warn(error.reason + "; it shows nothing", as: .fault)
      return []
    }
  }
}
