import FormEngine

/// A form's status card: not started, how far it has come, or done.
struct LandingView {
  let form: FormDefinition
  let cover: FormCover
  let draft: OpenDraft?
  let receipt: ReceiptView?
  let site: Site
  let base: String
  let token: Token

  private var words: FormWords { cover.words }

  private enum State {
    case live(FormSession)
    case submitted
  }

  private var state: State? { draft.map { $0.session.map(State.live) ?? .submitted } }

  var page: Page {
    let title = cover.title ?? form.id
    let arc: Markup = """
      <circle class="done" cx="60" cy="60" r="53" pathLength="100" stroke-dasharray="\(percent) 100"/>
      """
    let content: Markup = """
      <section class="card status"><h1>\(title)</h1>
      <div class="ring"><svg viewBox="0 0 120 120" aria-hidden="true">
      <linearGradient id="fill"><stop offset="0"/><stop offset="1"/></linearGradient>
      <circle class="track" cx="60" cy="60" r="53"/>
      \(if: percent > 0, arc)
      </svg><strong>\(status)</strong></div>\(markup: body)</section>
      """
    return Page(site: site, words: words, title: title, content: content)
  }

  private var percent: Int {
    switch state {
    case nil: 0
    case .live(let session): session.progress.percent
    case .submitted: 100
    }
  }

  private var status: String {
    switch state {
    case nil: words.say(.notStarted)
    case .live: "\(percent)%"
    case .submitted: words.done
    }
  }

  private var body: Markup {
    switch state {
    case nil:
      let notice = Markup.notice(token.hasHadDraft ? [words.say(.draftGone)] : [])
      let introduction = Markup.prose(cover.text, isMarkdown: cover.usesMarkdown)
      return "\(markup: notice)\(markup: introduction)\(markup: start(words.start))\(markup: languages)"
    case .live(let session):
      return """
        \(markup: .notice(draft?.restoredNotes ?? []))<p>\(words.summary(of: session.progress))</p>
        <p><a class="button" href="\(base)/\(session.screenID)">\(words.next)</a></p>
        <details><summary>\(words.startAgain)</summary><p>\(words.confirmRestart)</p>
        \(markup: start(words.startAgain, style: "danger"))</details>\(markup: changeOfLanguage(in: session))
        """
    case .submitted:
      return "\(markup: receipt?.markup)\(markup: start(words.startAgain, style: "secondary"))"
    }
  }

  private func start(_ label: String, style: String = "") -> Markup {
    """
    <form method="post" action="\(base)?lang=\(words.language)">\(markup: .hidden("csrf", token.proof))
    <button class="button \(style)">\(label)</button></form>
    """
  }

  private func changeOfLanguage(in session: FormSession) -> Markup? {
    Markup.languageButtons(for: cover).map {
      """
      <form method="post" action="\(base)/\(session.screenID)">\(markup: .hidden("csrf", token.proof))
      \(markup: .hidden("revision", String(draft?.revision ?? 0)))\(markup: $0)</form>
      """
    }
  }

  private var languages: Markup? {
    let links = form.languages.map { tag -> Markup in
      let name = FormWords(language: tag)?.languageName ?? tag
      return "<a lang=\"\(tag)\" href=\"\(base)?lang=\(tag)\">\(name)</a>"
    }
    return links.count > 1 ? "<nav class=\"languages\">\(links)</nav>" : nil
  }
}
