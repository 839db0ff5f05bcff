import FormEngine

extension Interview {
  /// The session as it was before a change from the review.
  struct Edit {
    let before: FormSession
    private let answeredPaths: Set<String>

    init(of session: FormSession) {
      before = session
      answeredPaths = Set(session.review.flatMap(\.rows).map(\.path))
    }

    /// What follows from the change is told once something that had been passed is answered again.
    func hadPassed(_ screen: FormScreen) -> Bool {
      if screen.kind == .questions, let question = screen.question { return answeredPaths.contains(question.path) }
      var earlier = before
      return earlier.edit(id: screen.id)
    }
  }

  /// Shows the answers so far. At the end, Enter submits them.
  func review() throws {
    let page = ReviewPage(of: session, words: words, offersChanges: stage.isInteractive)
    stage.show(page: page.passages, of: session)
    guard stage.isInteractive else { return }
    var prompt = Prompt(label: words.say(reviewInstruction), isPage: true)
    while true {
      switch try intent(at: prompt) {
      case .offer, .text(""):
        if session.status == .reviewing { try session.finish() }
        return
      case .text(let text):
        if let change = page.change(numbered: text) { return apply(change) }
        prompt.error = words.say(.reviewNumber(page.changes.count))
      case .review: continue
      case let command: guard try obey(command) else { return }
      }
    }
  }

  private var reviewInstruction: PromptMessage {
    guard session.status == .reviewing else { return .reviewContinue }
    return session.screen.isCompleted ? .reviewSubmit : .reviewEnd
  }

  private func apply(_ change: ReviewPage.Change) {
    edit = Edit(of: session)
    switch change {
    case .edit(let id): session.edit(id: id)
    case .add(let step): session.addItem(to: step)
    case .remove(let step, let item):
      session.removeItem(item, from: step)
      save()
      tellConsequences()
    }
  }

  func tellConsequences() {
    if let edit, let summary = session.changeSummary(since: edit.before) { stage.tell(summary, tone: .warning) }
    edit = nil
  }
}
