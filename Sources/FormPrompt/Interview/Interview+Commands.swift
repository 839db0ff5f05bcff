import FormEngine

/// The commands that mean the same at every prompt.
extension Interview {
  /// Asks, and tells commands from answers. It throws if the person leaves.
  func intent(at prompt: Prompt) throws -> Intent {
    hasLookupFailed = false
    saveUnlessReplyIsWaiting()
    let intent = Intent(try stage.ask(prompt), to: prompt)
    if case .leave(let signal, let typed) = intent { throw departure(signal: signal, typed: typed) }
    return intent
  }

  /// Returns whether the same prompt is still due.
  func obey(_ intent: Intent, path: String = "", help: String? = nil) throws -> Bool {
    switch intent {
    case .back(let typed):
      if let typed { session.keep(typed: typed) }
      goBack()
      return false
    case .review(let reveals):
      try review(revealing: reveals)
      return false
    case .language(let tag):
      try changeLanguage(to: tag)
      return false
    case .restart:
      if try confirm(words.confirmRestart) { startAfresh() }
      return false
    case .help:
      stage.tell(
        [help, words.say(.commands(saves: drafts != nil))].compactMap { $0 }.joined(separator: "\n"), tone: .normal)
      return true
    case .unknownCommand(let command):
      let error = AnswerError(path: path, code: .invalid, message: words.say(.unknownCommand(command)))
      stage.tell(try correctable(error), tone: .bad)
      return true
    case .text, .picked, .offer, .clear, .edit, .leave:
      return true
    }
  }

  func departure(signal: Int32?, typed: String?) -> Departure {
    catchUpDraft()
    if let typed { session.keep(typed: typed) }
    if let drafts, typed != nil || !drafts.isCurrent && hasBegun { _ = drafts.save(session) }
    return Departure(signal: signal, description: words.say(drafts?.isCurrent == true ? .draftKept : .nothingSaved))
  }

  private var hasBegun: Bool {
    var copy = session
    return copy.backOneQuestion()
  }

  private func goBack() {
    edit = nil
    var hasMoved = session.backOneQuestion()
    // Piped lines never stop at a page of text.
    while hasMoved, !stage.isInteractive, session.questionScreen.kind == .text { hasMoved = session.backOneQuestion() }
    if hasMoved {
      save()
    } else {
      stage.tell(words.say(.atFirstQuestion), tone: .warning)
    }
  }

  func startAfresh() {
    session = start
    edit = nil
    save()
  }

  /// Asks before something is lost. The answer on offer is no.
  func confirm(_ question: String, explaining hint: String? = nil) throws -> Bool {
    let entries = [words.yes, words.no].map { Menu.Entry(label: $0) }
    let menu = Menu(entries, offered: [1], isNumbered: false) { [words] text in
      words.yesOrNo(text).map { $0 ? [0] : [1] }
    }
    return try pick(from: menu, asking: question, hint: hint) == 0
  }

  /// Asks a question of the prompt's own, and returns the entry that was picked.
  func pick(from menu: Menu, asking label: String, hint: String? = nil) throws -> Int {
    let offered = menu.current ?? 0
    var prompt = Prompt(label: label, hint: hint, offer: menu.entries[offered].label, menu: menu)
    while true {
      switch try intent(at: prompt) {
      case .picked(let indices): return indices[0]
      case .offer, .text(""): return offered
      case .text(let text): if let index = menu.resolve(text)?.first { return index }
      default: break
      }
      let message = words.say(.notAnOption(question: label, options: menu.entries.map(\.label)))
      prompt.error = try correctable(AnswerError(code: .notAChoice, message: message))
    }
  }
}
