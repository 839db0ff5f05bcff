import FormEngine

/// Walks a person, or piped lines, through a form. The engine decides; this only asks and obeys commands.
final class Interview {
  var session: FormSession
  let stage: any Stage
  var words: FormWords
  let drafts: (any DraftKeeper)?
  let host: FormHost
  private let manner: Manner
  /// The session that `:restart` returns to.
  var start: FormSession
  /// A change made from the review, until what follows from it has been told.
  var edit: Edit?
  /// Whether a look-up has failed since the last prompt. It is not tried again until the person has been told.
  var hasLookupFailed = false
  /// Whether the draft is behind the session, which it may be only while the next piped line is already there.
  private var isUnsaved = false

  /// Prepares to go on from where a session stands.
  init(
    _ session: FormSession, at venue: Venue, drafts: (any DraftKeeper)? = nil, manner: Manner = Manner(),
    host: FormHost = FormHost()
  ) {
    var manner = manner
    manner.saves = drafts != nil
    self.manner = manner
    self.host = host
    self.session = session
    self.drafts = drafts
    start = session
    words = session.cover.words
    stage = venue.stage(saying: words, manner: manner)
  }

  /// Asks until the session is finished, and returns it. The terminal is given back however this ends.
  ///
  /// - Throws: A ``Departure`` if the person leaves, or `AnswerErrors` if a piped line is refused.
  func conduct(resuming saved: SavedDraft? = nil) throws -> FormSession {
    defer {
      catchUpDraft()
      stage.close(session)
    }
    for notice in drafts?.notices ?? [] { stage.tell(notice, tone: .warning) }
    if let saved { try offer(saved) }
    var lastLabel = ""
    while true {
      try consultHost()
      switch session.status {
      case .finished:
        return session
      case .reviewing where stage.isInteractive && manner.reviews:
        try review()
      case .reviewing:
        try finishUnreviewed(after: lastLabel)
      default:
        let screen = session.questionScreen
        try stopIfPiped(atSurplusOn: screen)
        stage.show(screen, of: session)
        if !screen.lookups.isEmpty {
          try waitToRetry(on: screen)
        } else if let question = screen.question {
          lastLabel = question.label
          try ask(question, on: screen)
        } else {
          try waitForReader(of: screen)
        }
      }
    }
  }

  /// Prints the form's confirmation, if it has one. Call it once the finished session's result has been delivered.
  func showConfirmation() {
    let passages = session.screen.confirmation
    if !passages.isEmpty { stage.append(passages) }
  }

  private func finishUnreviewed(after label: String) throws {
    if let line = try stage.firstUnusedLine() {
      throw AnswerErrors([AnswerError(code: .invalid, message: words.say(.linesLeft(line: line, question: label)))])
    }
    try session.finish()
  }

  private func waitForReader(of screen: FormScreen) throws {
    let prompt = Prompt(label: words.say(.pressEnter), isPage: true, error: try screen.errors.first.map(correctable))
    let intent = stage.isInteractive ? try intent(at: prompt) : .offer
    switch intent {
    case .text, .picked, .offer: try goOn(after: session.answer(nil, style: .prompt), on: screen)
    default: _ = try obey(intent)
    }
  }

  private func ask(_ question: FormQuestion, on screen: FormScreen) throws {
    let actions = ItemActions(for: stage.isInteractive ? session.itemsToList : [], words: words)
    var prompt = Prompt(question, on: screen, actions: actions) { [unowned self] text in
      UnclearChoice(text, for: question) == nil ? session.options(meantBy: text) : nil
    }
    if let blamed = screen.errors.first.flatMap(session.earlierAnswer) {
      prompt.error? += "\n" + words.say(.earlierAnswer(question: blamed.label))
    }
    while true {
      var answer: FormValue?
      var typed: String?
      switch try intent(at: prompt) {
      case .text(let text):
        if let change = actions.index(meantBy: text).flatMap(actions.change) { return try apply(change) }
        if stage.isInteractive, let unclear = UnclearChoice(text, for: question) {
          prompt.error = words.say(.unclearChoice(typed: unclear.typed, options: unclear.labels))
          prompt.refused = text
          continue
        }
        answer = text.isEmpty && question.isRequired ? nil : FormValue(text)
        if stage.isInteractive, let indices = question.indices(labelled: text) {
          answer = question.answer(picking: indices)
        }
        typed = text
      case .picked(let indices):
        if let change = indices.first.flatMap({ actions.change(at: $0 - question.allOptions.count) }) {
          return try apply(change)
        }
        answer = question.answer(picking: indices)
        prompt.menu?.keep(picks: indices)
      case .offer: answer = nil
      case .clear: answer = .blank
      case .edit:
        guard let edited = stage.editExternally(prompt.refused ?? prompt.offer) else {
          prompt.error = try correctable(
            AnswerError(path: question.path, code: .invalid, message: words.say(.editorFailed)))
          continue
        }
        answer = FormValue(edited)
        typed = edited
      case let command:
        if try obey(command, path: question.path, help: prompt.help?.plain ?? prompt.hint) { continue }
        return
      }
      if question.needsConfirmation, let typed, try !isTypedAgain(typed) {
        prompt.error = words.say(.secretsDiffer)
        continue
      }
      let answered: AnsweredQuestion?
      do throws(AnswerError) {
        answered = try session.answer(answer, style: .prompt)
      } catch {
        prompt.error = try correctable(error)
        prompt.refused = prompt.kind == .secret ? nil : typed
        continue
      }
      try goOn(after: answered, typed: typed, on: screen)
      return try stopIfPipedAndBlocked()
    }
  }

  private func isTypedAgain(_ secret: String) throws -> Bool {
    guard !secret.isEmpty, stage.isInteractive else { return true }
    let prompt = Prompt(label: words.typeAgain, kind: .secret, isSensitive: true)
    guard case .text(let again) = try intent(at: prompt) else { return false }
    return again == secret
  }

  func goOn(after answered: AnsweredQuestion?, typed: String? = nil, on screen: FormScreen) throws {
    save()
    if try consultHost(), let refusal = hostsRefusal(ofAnswerOn: screen) {
      _ = try correctable(refusal)
      return
    }
    stage.acknowledge(answered, typed: typed)
    if session.status == .reviewing || edit?.hadPassed(screen) == true { tellConsequences() }
  }

  /// A check that fails ends a piped run. An answer that was prefilled wrongly is simply asked for again.
  private func stopIfPipedAndBlocked() throws {
    guard !stage.isInteractive, session.status != .reviewing else { return }
    let screen = session.questionScreen
    if screen.isBlocked { throw AnswerErrors(screen.errors) }
  }

  /// Piped lines were not written to answer for an item too many, so it is refused as it is in a script.
  private func stopIfPiped(atSurplusOn screen: FormScreen) throws {
    guard !stage.isInteractive, screen.isBlocked, screen.kind == .another, screen.errors.first?.code == .tooLarge else {
      return
    }
    throw AnswerErrors(screen.errors)
  }

  /// A mistake's message, if someone is there to correct it.
  func correctable(_ error: AnswerError) throws -> String {
    guard stage.isInteractive else { throw AnswerErrors([error]) }
    return error.message
  }

  /// Saving after each of many lines that have come at once would take the square of their number.
  func save() {
    isUnsaved = drafts != nil
    saveUnlessReplyIsWaiting()
  }

  func saveUnlessReplyIsWaiting() {
    if isUnsaved, !stage.isReplyWaiting { catchUpDraft() }
  }

  func catchUpDraft() {
    guard isUnsaved else { return }
    isUnsaved = false
    if let warning = drafts?.save(session) { stage.tell(warning, tone: .warning) }
  }
}
