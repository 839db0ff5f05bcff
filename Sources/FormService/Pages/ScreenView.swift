import FormEngine

/// A step or the review, as the top card of a stack under the progress bar.
struct ScreenView {
  private let screen: FormScreen
  private let draft: OpenDraft
  private let errors: [AnswerError]
  private let notice: PageMessage?
  private let root: String
  private let base: String

  init(
    _ screen: FormScreen, of draft: OpenDraft, errors: [AnswerError], notice: PageMessage?, root: String, base: String
  ) {
    self.screen = screen
    self.draft = draft
    self.notice = notice
    self.root = root
    self.base = base
    self.errors = errors.isEmpty ? screen.errors : errors
  }

  private var words: FormWords { screen.words }
  private var formTitle: String { screen.formTitle }
  private var isReview: Bool { screen.kind == .review }

  var page: Page {
    let heading = screen.itemTitle ?? screen.title ?? (isReview ? words.review : formTitle)
    // Back comes last, because Enter presses a form's first button.
    let content: Markup = """
      <div class="stack left-\(min(3, max(0, screen.progress.most - 1)))">
      <form class="card" method="post" action="\(base)/\(screen.id)" novalidate\(if: !isReview, " data-step")>
      <input type="hidden" name="csrf" value="\(draft.token.proof)"><input type="hidden" name="revision" value="\(draft.revision)">
      \(markup: notice.map { "<p class=\"notice\" role=\"alert\" tabindex=\"-1\" autofocus>\(words.say($0))</p>" })\(markup: errorSummary)
      <h1>\(heading)</h1>\(markup: .paragraph(screen.text))
      \(markup: isReview ? review : questions)
      <div class="actions"><button class="button" name="action" value="next">\(screen.nextLabel)</button>
      \(if: screen.canGoBack, "<button class=\"link\" name=\"action\" value=\"back\">\(words.back)</button>")</div>
      </form></div>
      """
    let title = (errors.isEmpty ? "" : words.errorPrefix + " ") + heading + " – " + formTitle
    return Page(root: root, language: words.language, title: title, header: progressBar, content: content)
  }

  private var progressBar: Markup {
    let progress = screen.progress
    return """
      <header><progress max="100" value="\(progress.percent)" aria-label="\(words.say(.progress))"></progress>
      <div><a href="\(base)">\(formTitle)</a>
      <span>\(screen.caption) · <b>\(progress.percent)%</b></span></div></header>
      """
  }

  private var errorSummary: Markup? {
    guard !errors.isEmpty else { return nil }
    let ids = Dictionary(screen.questions.map { ($0.path, $0.id) }) { first, _ in first }
    let items = errors.map { error -> Markup in
      ids[error.path].map { "<li><a href=\"#\(Control.answer.name(for: $0))\">\(error.message)</a></li>" }
        ?? "<li>\(error.message)</li>"
    }
    return """
      <div class="summary" role="alert" tabindex="-1" autofocus><h2>\(words.say(.thereIsAProblem))</h2><ul>\(items)</ul></div>
      """
  }

  private var questions: Markup {
    let messages = Dictionary(errors.map { ($0.path, $0.message) }) { first, _ in first }
    let secrets = storedSecrets
    let shown = screen.questions.filter { !$0.isPending || messages[$0.path] != nil }
    let views = shown.map {
      QuestionView(question: $0, words: words, error: messages[$0.path], holdsSecret: secrets.contains($0.id)).markup
    }
    return "<div class=\"questions\">\(views)</div>"
  }

  /// The ids of the secrets that the stored draft holds here. One that was only previewed is not among them.
  private var storedSecrets: Set<String> {
    guard screen.questions.contains(where: \.isSecret), let stored = draft.session?.turned(to: screen.id) else {
      return []
    }
    return Set(stored.screen.questions.filter(\.holdsSecret).map(\.id))
  }

  private var review: Markup { "\(screen.review.map(section))" }

  private func section(_ section: ReviewSection) -> Markup {
    let link = base + "/" + section.id
    let rows = section.rows.map { row -> Markup in
      """
      <div\(if: row.isComputed, " class=\"computed\"")><dt>\(row.label)</dt><dd class="prose">\(row.text.isEmpty ? words.leftBlank : row.text)</dd>
      <dd>\(if: !row.isComputed, "<a href=\"\(link)\">\(words.change)<span class=\"unseen\"> \(row.label)</span></a>")</dd></div>
      """
    }
    let remove: Markup = """
      <button class="link" name="remove" value="\(section.step)/\(section.item ?? 0)">\(words.removal(of: section.title ?? ""))</button>
      """
    return """
      <section class="answers">\(markup: section.title.map { "<h2>\($0)</h2>" })<dl>\(rows)</dl>\(if: section.canRemove, remove)
      \(markup: section.addLabel.map { "<button class=\"link\" name=\"add\" value=\"\(section.step)\">\($0)</button>" })</section>
      """
  }
}
