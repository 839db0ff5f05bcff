import FormEngine

/// The answers of a draft, with the means to change them.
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
    let label = words.say(reveals ? .conceal : .reveal)
    let toggle: Markup = """
      <p class="reveal"><a href="\(card.base)/review\(if: !reveals, "?reveal=true")">\(label)</a></p>
      """
    let answers = AnswerList(sections: sections, words: words, base: card.base)
    return "\(if: session.canRevealAnswers, toggle)\(markup: answers.markup)"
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
}
