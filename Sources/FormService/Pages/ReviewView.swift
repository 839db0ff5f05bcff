import FormEngine

/// The answers, nested as the form is.
struct ReviewView {
  let card: Card
  let session: FormSession
  /// Whether sensitive answers are shown.
  let reveals: Bool

  private var words: FormWords { card.words }

  private var sections: [ReviewSection] {
    if reveals, let revealed = session.revealedReview { return revealed }
    return card.screen.kind == .review ? card.screen.review : session.review
  }

  var markup: Markup {
    var parts: [Markup] = []
    var open: [ReviewSection] = []
    for section in sections {
      while let last = open.last, last.depth >= section.depth { parts.append(closing(open.removeLast())) }
      parts.append(opening(section))
      open.append(section)
    }
    let toggle: Markup = """
      <p class="reveal"><a href="\(card.base)/review\(if: !reveals, "?reveal=true")">\(words.say(reveals ? .conceal : .reveal))</a></p>
      """
    return "\(if: session.canRevealAnswers, toggle)\(parts + open.reversed().map(closing))"
  }

  /// The review before the end, which leads back to where the person was.
  var pageSoFar: Page {
    let title = words.say(.answersSoFar)
    let content: Markup = """
      <h1>\(title)</h1>\(markup: markup)
      <div class="actions"><a class="button" href="\(card.base)/\(card.screen.id)">\(words.next)</a></div>
      """
    return card.page(titled: title, posting: "review", content: content)
  }

  private func opening(_ section: ReviewSection) -> Markup {
    let level = min(6, section.depth + 2)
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
      rows.append(self.row(row, linkingTo: card.base + "/" + section.id))
    }
    return """
      <section class="answers\(if: section.title == nil, " untitled")">\(markup: section.title.map { "<h\(level)>\($0)</h\(level)>" })\(rows)\(if: !rows.isEmpty, "</dl>")
      """
  }

  private func row(_ row: ReviewSection.Row, linkingTo link: String) -> Markup {
    """
    <div\(if: row.isComputed, " class=\"computed\"")><dt>\(row.label)</dt><dd class="prose">\(markup: answer(row.text.isEmpty ? words.leftBlank : row.text))</dd>
    <dd>\(if: !row.isComputed, "<a href=\"\(link)\">\(words.change)<span class=\"unseen\"> \(row.label)</span></a>")</dd></div>
    """
  }

  /// Among words that run right to left, a phone number or an address needs a direction of its own.
  private func answer(_ text: String) -> Markup { words.isRightToLeft ? "<bdi>\(text)</bdi>" : "\(text)" }

  private func closing(_ section: ReviewSection) -> Markup {
    let remove: Markup = """
      <a class="link" href="\(card.base)/remove/\(ItemAddress(of: section).text)">\(words.removal(of: section.title ?? ""))</a>
      """
    let add: Markup? = section.addLabel.map {
      "<button class=\"link\" name=\"add\" value=\"\(ItemAddress(listOf: section).text)\">\($0)</button>"
    }
    return "\(if: section.canRemove, remove)\(markup: add)</section>"
  }
}
