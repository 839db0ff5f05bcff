import FormEngine

/// A step or the review, as the top card of a stack under the progress bar.
struct ScreenView {
  private let session: FormSession
  private let screen: FormScreen
  private let draft: OpenDraft
  private let errors: [AnswerError]
  private let notice: Message?
  private let root: String
  private let base: String

  init(_ session: FormSession, of draft: OpenDraft, errors: [AnswerError], notice: Message?, root: String, base: String)
  {
    self.session = session
    screen = session.screen
    self.draft = draft
    self.notice = notice
    self.root = root
    self.base = base
    self.errors = errors.isEmpty ? screen.errors : errors
  }

  private var wording: Wording { session.scope.wording }
  private var formTitle: String { session.form.title?.render(in: session.scope) ?? session.form.id }

  var page: Page {
    let heading = screen.itemTitle ?? screen.title ?? (session.isAtEnd ? wording.say(.review) : formTitle)
    let forward: Message = !session.isAtEnd ? .continueForm : screen.outcome == "completed" ? .submit : .finish
    // Back comes last, because Enter presses a form's first button.
    let content: Markup = """
      <div class="stack left-\(min(3, max(0, screen.progress.most - 1)))">
      <form class="card" method="post" action="\(base)/\(session.address)" novalidate\(if: !session.isAtEnd, " data-step")>
      <input type="hidden" name="csrf" value="\(draft.token.proof)"><input type="hidden" name="revision" value="\(draft.revision)">
      \(markup: notice.map { "<p class=\"notice\" role=\"alert\" tabindex=\"-1\" autofocus>\(wording.say($0))</p>" })\(markup: errorSummary)
      <h1>\(heading)</h1>\(markup: .paragraph(screen.text))
      \(markup: session.isAtEnd ? review : questions)
      <div class="actions"><button class="button" name="action" value="next">\(wording.say(forward))</button>
      \(if: screen.canGoBack, "<button class=\"link\" name=\"action\" value=\"back\">\(wording.say(.back))</button>")</div>
      </form></div>
      """
    let title = (errors.isEmpty ? "" : wording.say(.errorPrefix) + " ") + heading + " – " + formTitle
    return Page(root: root, language: wording.tag, title: title, header: progressBar, content: content)
  }

  private var progressBar: Markup {
    let progress = screen.progress
    return """
      <header><progress max="100" value="\(progress.percent)" aria-label="\(wording.say(.progress))"></progress>
      <div><a href="\(base)">\(formTitle)</a>
      <span>\(session.isAtEnd ? wording.say(.review) : progress.caption(in: wording)) · <b>\(progress.percent)%</b></span></div></header>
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
      <div class="summary" role="alert" tabindex="-1" autofocus><h2>\(wording.say(.thereIsAProblem))</h2><ul>\(items)</ul></div>
      """
  }

  private var questions: Markup {
    let messages = Dictionary(errors.map { ($0.path, $0.message) }) { first, _ in first }
    let views = session.placedQuestions(on: screen).filter {
      !$0.question.isPending || messages[$0.question.path] != nil
    }.map { question, position in
      let holdsSecret =
        session.field(at: position).flatMap { draft.session?.holdsSecret(for: $0, on: position) } ?? false
      return QuestionView(
        question: question, position: position, session: session, error: messages[question.path],
        holdsSecret: holdsSecret
      ).markup
    }
    return "<div class=\"questions\">\(views)</div>"
  }

  private var review: Markup { "\(screen.review.map(section))" }

  private func section(_ section: ReviewSection) -> Markup {
    let link = base + "/" + FormSession.address(step: section.step, item: section.item)
    let rows = section.rows.map { row -> Markup in
      """
      <div\(if: row.isComputed, " class=\"computed\"")><dt>\(row.label)</dt><dd class="prose">\(row.text.isEmpty ? wording.say(.leftBlank) : row.text)</dd>
      <dd>\(if: !row.isComputed, "<a href=\"\(link)\">\(wording.say(.change))<span class=\"unseen\"> \(row.label)</span></a>")</dd></div>
      """
    }
    let remove: Markup = """
      <button class="link" name="remove" value="\(section.step)/\(section.item ?? 0)">\(wording.say(.removeItem, section.title ?? ""))</button>
      """
    return """
      <section class="answers">\(markup: section.title.map { "<h2>\($0)</h2>" })<dl>\(rows)</dl>\(if: section.canRemove, remove)
      \(markup: section.addLabel.map { "<button class=\"link\" name=\"add\" value=\"\(section.step)\">\($0)</button>" })</section>
      """
  }
}
