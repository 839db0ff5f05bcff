import FormEngine

/// What every page of a draft has: the progress bar, and a form on the top card of a stack.
struct Card {
  let screen: FormScreen
  let draft: OpenDraft
  let site: Site
  /// The address of the form's pages.
  let base: String
  var notice: PageMessage?
  /// What was typed and could not be saved.
  var quotes: [String] = []

  /// The stylesheet draws at most this many cards under the top one.
  private static let mostCardsBelow = 3

  var words: FormWords { screen.words }

  /// - Parameters:
  ///   - address: Where the form is posted, below ``base``.
  ///   - attributes: More attributes of the form.
  func page(titled title: String, posting address: String, attributes: Markup = "", content: Markup) -> Page {
    let cardsBelow = min(Self.mostCardsBelow, max(0, screen.progress.most - 1))
    let card: Markup = """
      <div class="stack left-\(cardsBelow)">
      <form class="card" method="post" action="\(base)/\(address)" novalidate\(markup: attributes)>
      \(markup: .hidden("csrf", draft.token.proof))\(markup: .hidden("revision", String(draft.revision)))
      \(markup: notices)\(markup: content)
      </form></div>
      """
    return Page(
      site: site, words: words, title: title + " – " + screen.formTitle, header: progressBar, content: card)
  }

  private var notices: Markup {
    var sentences = notice.map { [words.say($0)] } ?? []
    if !quotes.isEmpty { sentences += [words.say(.whatWasTyped)] + quotes }
    if screen.kind == .review, let changes = draft.content.changes {
      sentences += [words.say(.resultChanged)] + changes.map(sentence)
    }
    return "\(if: draft.restored != nil, .hidden("told", "true"))\(markup: .notice(sentences + draft.restoredNotes))"
  }

  private func sentence(for change: FormValue) -> String {
    func text(_ key: String) -> String { change[key].string.flatMap { $0.isEmpty ? nil : $0 } ?? words.leftBlank }
    return words.line(change["label"].string ?? "", words.say(.wasAndIs(text("before"), text("after"))))
  }

  private var progressBar: Markup {
    let progress = screen.progress
    return """
      <header><progress max="100" value="\(progress.percent)" aria-label="\(words.say(.progress))"></progress>
      <div><a href="\(base)">\(screen.formTitle)</a>
      <span>\(screen.caption) · <b>\(progress.percent)%</b></span></div></header>
      """
  }

  /// Enter presses a form's first button, which must be the one that goes on.
  static let defaultButton: Markup = "<button hidden name=\"action\" value=\"next\"></button>"
}
