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
  func review(revealing reveals: Bool = false) throws {
    let revealed = reveals && stage.isInteractive ? session.revealedReview : nil
    let page = ReviewPage(of: session, words: words, offersChanges: stage.isInteractive, sections: revealed)
    stage.show(page: page.passages, of: session)
    guard stage.isInteractive else { return }
    var prompt = Prompt(label: words.say(reviewInstruction), isPage: true)
    if !reveals, session.canRevealAnswers { prompt.hint = words.say(.reviewReveal) }
    while true {
      switch try intent(at: prompt) {
      case .offer, .text(""):
        if session.status == .reviewing { try session.finish() }
        return
      case .text(let text):
        if let change = page.change(numbered: text) { return try apply(change) }
        prompt.error = words.say(.reviewNumber(page.changes.count))
      case .review(reveals): continue
      case .review: return try review(revealing: !reveals)
      case let command: guard try obey(command) else { return }
      }
    }
  }

  private var reviewInstruction: PromptMessage {
    guard session.status == .reviewing else { return .reviewContinue }
    return session.screen.isCompleted ? .reviewSubmit : .reviewEnd
  }

  func apply(_ change: Change) throws {
    if case .remove(let item) = change, try !confirmRemoval(of: item) { return }
    edit = Edit(of: session)
    switch change {
    case .edit(let id): session.edit(id: id)
    case .editItem(let item): session.edit(step: item.step, item: item.item ?? 0, in: item.parents)
    case .add(let list): session.addItem(to: list.step, in: list.parents)
    case .remove(let item):
      session.removeItem(item.item ?? 0, from: item.step, in: item.parents)
      save()
      tellConsequences()
    }
  }

  private func confirmRemoval(of item: ReviewSection) throws -> Bool {
    let losses = session.lossesOnRemovingItem(item.item ?? 0, from: item.step, in: item.parents)
    return try confirm(
      words.confirmRemoval(of: item.title ?? ""), explaining: losses.isEmpty ? nil : losses.joined(separator: "\n"))
  }

  func tellConsequences() {
    if let edit, let summary = session.changeSummary(since: edit.before) { stage.tell(summary, tone: .warning) }
    edit = nil
  }
}
