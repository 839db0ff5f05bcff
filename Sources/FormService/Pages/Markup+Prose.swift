import FormEngine

extension Markup {
  /// A form's own words, as paragraphs and lists if they are Markdown.
  static func prose(_ text: String?, isMarkdown: Bool) -> Markup? {
    guard let text, isMarkdown else { return paragraph(text) }
    var parts: [Markup] = []
    // The closing tag of each list that is open.
    var open: [Markup] = []
    for block in MarkedText(text, isMarkdown: true).blocks {
      let closing: Markup = block.number == nil ? "</li></ul>" : "</li></ol>"
      while open.count > block.depth { parts.append(open.removeLast()) }
      // A list of the other kind at the same depth ends the one that is open.
      if open.count == block.depth, let last = open.last, last.html != closing.html { parts.append(open.removeLast()) }
      if block.depth == 0 {
        parts.append("<p class=\"prose\">\(block.spans.map(span))</p>")
        continue
      }
      if open.count == block.depth {
        parts.append("</li>")
      } else {
        parts.append(block.number.map { "<ol start=\"\($0)\">" } ?? "<ul>")
        open.append(closing)
      }
      parts.append("<li class=\"prose\">\(block.spans.map(span))")
    }
    return "<div class=\"marked\">\(parts + open.reversed())</div>"
  }

  /// The same where only a line may stand, as in a label.
  static func phrase(_ text: String, isMarkdown: Bool) -> Markup {
    let blocks = MarkedText(text, isMarkdown: isMarkdown).blocks
    return "\(blocks.indices.map { "\(if: $0 > 0, "<br>")\(blocks[$0].marker)\(blocks[$0].spans.map(span))" })"
  }

  static func image(_ image: FormQuestion.Image?) -> Markup? {
    image.map { "<img src=\"\($0.url)\" alt=\"\($0.alt)\">" }
  }

  /// A link opens beside the form, so that what has been typed stays.
  private static func span(_ span: MarkedText.Span) -> Markup {
    var markup: Markup = "\(span.text)"
    if span.isEmphasised { markup = "<em>\(markup: markup)</em>" }
    if span.isStrong { markup = "<strong>\(markup: markup)</strong>" }
    guard let link = span.link else { return markup }
    let leavesSite = link.lowercased().hasPrefix("http")
    let newTab: Markup = " target=\"_blank\" rel=\"noopener noreferrer\""
    return "<a href=\"\(link)\"\(if: leavesSite, newTab)>\(markup: markup)</a>"
  }
}
