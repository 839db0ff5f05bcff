import FormEngine

/// A form's status card: not started, how far it has come, or done.
struct LandingView {
  let inputs: Scope
  let state: OpenDraft.State?
  let root: String
  let base: String
  let proof: String

  private var wording: Wording { inputs.wording }

  var page: Page {
    let title = inputs.form.title?.render(in: inputs) ?? inputs.form.id
    let (percent, status, body) = details
    let content: Markup = """
      <section class="card status"><h1>\(title)</h1>
      <div class="ring"><svg viewBox="0 0 120 120" aria-hidden="true">
      <linearGradient id="fill"><stop offset="0" stop-color="#10b981"/><stop offset="1" stop-color="#7c5cff"/></linearGradient>
      <circle class="track" cx="60" cy="60" r="53"/>
      \(if: percent > 0, "<circle class=\"done\" cx=\"60\" cy=\"60\" r=\"53\" pathLength=\"100\" stroke-dasharray=\"\(percent) 100\"/>")
      </svg><strong>\(status)</strong></div>\(markup: body)</section>
      """
    return Page(root: root, language: wording.tag, title: title, content: content)
  }

  private var details: (percent: Int, status: String, body: Markup) {
    switch state {
    case nil:
      return (
        0, wording.say(.notStarted),
        "\(markup: .paragraph(inputs.form.text?.render(in: inputs)))\(markup: start(.start))\(markup: languages)"
      )
    case .live(let session):
      let progress = session.progress
      let body: Markup = """
        <p>\(wording.say(.stepsDoneAndLeft, String(progress.position), progress.stepsLeft))</p>
        <p><a class="button" href="\(base)/\(session.address)">\(wording.say(.continueForm))</a></p>
        <details><summary>\(wording.say(.startAgain))</summary><p>\(wording.say(.confirmRestart))</p>
        \(markup: start(.startAgain, style: "danger"))</details>
        """
      return (progress.percent, "\(progress.percent)%", body)
    case .submitted(let screen):
      let text =
        screen["text"].string ?? (screen["outcome"] == "completed" ? wording.say(.submitted) : screen["outcome"].string)
      let body: Markup = """
        \(markup: screen["title"].string.map { "<h2>\($0)</h2>" })\(markup: .paragraph(text))\(markup: start(.startAgain, style: "secondary"))
        """
      return (100, wording.say(.done), body)
    }
  }

  private func start(_ label: Message, style: String = "") -> Markup {
    """
    <form method="post" action="\(base)?lang=\(wording.tag)"><input type="hidden" name="csrf" value="\(proof)">
    <button class="button \(style)">\(wording.say(label))</button></form>
    """
  }

  private var languages: Markup? {
    let links = inputs.form.languages.map { tag -> Markup in
      let language = Wording(tag, formLanguage: tag).language
      return "<a lang=\"\(tag)\" href=\"\(base)?lang=\(tag)\">\(language.tag == tag ? language.name : tag)</a>"
    }
    return links.count > 1 ? "<nav class=\"languages\">\(links)</nav>" : nil
  }
}
