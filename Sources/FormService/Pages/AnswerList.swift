import FormEngine

/// The answers, nested as the form is.
struct AnswerList {
  let sections: [ReviewSection]
  let words: FormWords
  /// The address of the form's pages, or `nil` if the answers can no longer be changed.
  let base: String?
  /// The level of the outermost headings.
  var topLevel = 2

  var markup: Markup {
    var parts: [Markup] = []
    var open: [ReviewSection] = []
    for section in sections {
      while let last = open.last, last.depth >= section.depth { parts.append(closing(open.removeLast())) }
      parts.append(opening(section))
      open.append(section)
    }
    return "\(parts + open.reversed().map(closing))"
  }

  private func opening(_ section: ReviewSection) -> Markup {
    let level = min(6, section.depth + topLevel)
    let title: Markup? = section.title.map { "<h\(level)>\($0)</h\(level)>" }
    var rows: [Markup] = []
    var blocks: [String] = []
    for row in section.rows {
      if row.blockLabels != blocks {
        let heading: Markup = "<p class=\"block\">\(row.blockLabels.joined(separator: " › "))</p>"
        rows.append("\(if: !rows.isEmpty, "</dl>")\(if: !row.blockLabels.isEmpty, heading)<dl>")
      } else if rows.isEmpty {
        rows.append("<dl>")
      }
      blocks = row.blockLabels
      rows.append(self.row(row, in: section))
    }
    return """
      <section class="answers\(if: section.title == nil, " untitled")">\
      \(markup: title)\(rows)\(if: !rows.isEmpty, "</dl>")
      """
  }

  private func row(_ row: ReviewSection.Row, in section: ReviewSection) -> Markup {
    let link = base.map { base -> Markup in
      if row.isComputed { return "<dd></dd>" }
      return "<dd><a href=\"\(base)/\(section.id)\">\(words.change)\(markup: .unseenObject(row.label))</a></dd>"
    }
    let text = answer(row.text.isEmpty ? words.leftBlank : row.text)
    return """
      <div\(if: row.isComputed, " class=\"computed\"")><dt>\(row.label)</dt><dd class="prose">\(markup: text)</dd>
      \(markup: link)</div>
      """
  }

  /// Among words that run right to left, a phone number or an address needs a direction of its own.
  private func answer(_ text: String) -> Markup { words.isRightToLeft ? "<bdi>\(text)</bdi>" : "\(text)" }

  private func closing(_ section: ReviewSection) -> Markup {
    guard let base else { return "</section>" }
    let address = ItemAddress(of: section).text
    let remove: Markup = """
      <a class="link" href="\(base)/remove/\(address)">\(words.removal(of: section.title ?? ""))</a>
      """
    let add: Markup? = section.addLabel.map {
      "<button class=\"link\" name=\"add\" value=\"\(ItemAddress(listOf: section).text)\">\($0)</button>"
    }
    return "\(if: section.canRemove, remove)\(markup: add)</section>"
  }
}
