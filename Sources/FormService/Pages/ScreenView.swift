import FormEngine

/// A step, "add another?" or the review at the end.
struct ScreenView {
  let card: Card
  let session: FormSession
  let errors: [AnswerError]
  /// Whether the review shows sensitive answers.
  var reveals = false

  private var screen: FormScreen { card.screen }
  private var words: FormWords { screen.words }
  private var isReview: Bool { screen.kind == .review }

  var page: Page {
    let heading = screen.headings.last ?? (isReview ? words.review : screen.formTitle)
    let around = isReview ? "" : screen.headings.dropLast().joined(separator: " › ")
    let items = session.listedItems()
    let hasButtons = isReview || !items.isEmpty || screen.questions.contains { $0.type == .ranking }
    let body = isReview ? ReviewView(card: card, session: session, reveals: reveals).markup : questions
    let content: Markup = """
      \(if: hasButtons, Card.defaultButton)\(markup: screen.itemMark.map { .hidden("item", $0) })\(markup: errorSummary)
      <h1>\(if: !around.isEmpty, "<span class=\"around\">\(around) › </span>")\(heading)</h1>\
      \(markup: .prose(screen.text, isMarkdown: screen.usesMarkdown))\(if: !items.isEmpty, list(of: items))
      \(markup: body)\(markup: actions)\(markup: .languageButtons(for: session.cover))
      """
    var title = around.isEmpty ? heading : around + " › " + heading
    if !errors.isEmpty { title = words.errorPrefix + " " + title }
    var page = card.page(
      titled: title, posting: screen.postingAddress(in: card.draft), attributes: attributes, content: content)
    page.images = screen.questions.flatMap { [$0.image] + $0.options.map(\.image) }.compactMap { $0?.url }
    return page
  }

  private var attributes: Markup {
    let sendingFiles: Markup = """
       enctype="multipart/form-data" data-uploading="\(words.say(.uploading))" data-failed="\(words.say(.uploadFailed))"
      """
    return "\(if: !isReview, " data-step")\(if: screen.questions.contains { $0.type == .file }, sendingFiles)"
  }

  private var actions: Markup {
    """
    <div class="actions"><button class="button" name="action" value="next">\(screen.nextLabel)</button>
    \(if: screen.canGoBack, "<button class=\"link\" name=\"action\" value=\"back\">\(words.back)</button>")</div>
    <p class="aside">\(markup: detours)</p>
    """
  }

  /// On a step they are buttons, so that what has been typed is kept.
  private var detours: Markup {
    let later = words.say(.saveForLater)
    if isReview { return "<a class=\"link\" href=\"\(card.base)/later\">\(later)</a>" }
    let review: Markup = "<button class=\"link\" name=\"action\" value=\"review\">\(words.say(.answersSoFar))</button>"
    return """
      \(if: screen.canGoBack, review)
      <button class="link" name="action" value="later">\(later)</button>
      """
  }

  private var errorSummary: Markup? {
    guard !errors.isEmpty else { return nil }
    let questions = Dictionary(screen.questions.map { ($0.path, $0) }) { first, _ in first }
    let items = errors.map { error -> Markup in
      if let question = questions[error.path] {
        // Each use of a block has the same labels, and so the same messages.
        let message = question.blocks.compactMap(\.label).reversed().reduce(error.message) { words.line($1, $0) }
        return "<li><a href=\"#\(Control.answer.name(for: question.id))\">\(message)</a></li>"
      }
      guard let earlier = session.earlierAnswer(blamedBy: error) else { return "<li>\(error.message)</li>" }
      let link: Markup = "<a href=\"\(card.base)/\(earlier.address)\">\(words.line(words.change, earlier.label))</a>"
      return "<li>\(error.message)<br>\(markup: link)</li>"
    }
    return """
      <div class="summary" role="alert" tabindex="-1" autofocus>\
      <h2>\(words.say(.thereIsAProblem))</h2><ul>\(items)</ul></div>
      """
  }

  private func list(of items: [ReviewSection]) -> Markup {
    let rows = items.map { item -> Markup in
      let address = ItemAddress(of: item).text
      let title = item.title ?? ""
      let name = Markup.unseenObject(title)
      return """
        <li><span>\(title)</span>\
        <button class="link" name="change" value="\(address)">\(words.change)\(markup: name)</button>\
        \(if: item.canRemove, "<a href=\"\(card.base)/remove/\(address)\">\(words.remove)\(markup: name)</a>")</li>
        """
    }
    return "<ul class=\"items\">\(rows)</ul>"
  }

  private var questions: Markup {
    let messages = Dictionary(errors.map { ($0.path, $0.message) }) { first, _ in first }
    let secrets = storedSecrets
    var parts: [Markup] = []
    var previous: FormQuestion?
    for question in screen.questions where !question.isPending || messages[question.path] != nil {
      parts += headings(of: question.blocks, after: previous?.blocks ?? [])
      let goesOnWithGrid =
        previous?.appearance == .grid && previous?.allOptions == question.allOptions
        && previous?.isRequired == question.isRequired
      let view = QuestionView(
        question: question, words: words, error: messages[question.path], usesMarkdown: screen.usesMarkdown,
        base: card.base,
        holdsSecret: secrets.contains(question.id), beginsGrid: question.appearance == .grid && !goesOnWithGrid,
        tooLargeMessage: session.refusalOfOversizeFile(for: question)?.message)
      parts.append(view.markup)
      previous = question
    }
    return "<div class=\"questions\">\(parts)</div>"
  }

  private func headings(of blocks: [FormQuestion.Block], after earlier: [FormQuestion.Block]) -> [Markup] {
    blocks.filter { !earlier.contains($0) && ($0.label != nil || $0.help != nil) }.map { block in
      """
      <div class="question block" data-id="\(block.id)"><div data-words>\(markup: block.label.map { "<h2>\($0)</h2>" })\
      <div class="hint">\(markup: .prose(block.help, isMarkdown: screen.usesMarkdown))</div></div></div>
      """
    }
  }

  /// The ids of the secrets that the stored draft holds here. One that was only previewed is not among them.
  private var storedSecrets: Set<String> {
    guard screen.questions.contains(where: \.isSecret), let stored = card.draft.session?.turned(to: screen.id) else {
      return []
    }
    return Set(stored.screen.questions.filter(\.holdsSecret).map(\.id))
  }
}

extension ReviewSection.Row {
  /// Its control on its page, below the form's address.
  fileprivate var address: String { id.replacing("#", with: "#" + Control.answer.rawValue) }
}
