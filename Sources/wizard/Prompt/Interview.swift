import FormEngine

/// Walks a person, or piped lines, through a form. The engine decides; this only asks and obeys commands.
final class Interview {
  /// What a reply comes to once commands are told from answers.
  enum Intent {
    case answer(Reply)
    case back(typed: String?)
    case review, restart, help, clear, edit
    case unknown(String)
  }

  var session: FormSession
  var stage: (any Stage)!
  /// The session before an edit from the review, until what follows from the edit has been told.
  var beforeEdit: FormSession?
  let drafts: DraftFile?
  let inputs: Scope
  let given: GivenAnswers

  var wording: Wording { inputs.wording }

  init(inputs: Scope, given: GivenAnswers, drafts: DraftFile?) throws {
    self.inputs = inputs
    self.given = given
    self.drafts = drafts
    let binder = given.bound(in: inputs)
    guard binder.errors.isEmpty else { throw AnswerErrors(binder.errors) }
    session = try FormSession(inputs, sheet: binder.sheet)
  }

  /// Returns the session once it is finished. The terminal is given back however this ends.
  func conduct(on stage: any Stage) throws -> FormSession {
    self.stage = stage
    defer { stage.close(session) }
    for notice in drafts?.notices ?? [] { stage.tell(notice, tone: .warning) }
    try offerDraft()
    var lastLabel = ""
    while !session.isFinished {
      if let question = session.question {
        lastLabel = question.label
        try ask(question)
      } else if !session.isAtEnd {
        try showText()
      } else if stage.isInteractive {
        try review()
      } else {
        try endPiped(after: lastLabel)
      }
    }
    return session
  }

  private func endPiped(after label: String) throws {
    if let line = try (stage as? PlainStage)?.firstLineLeft() {
      throw AnswerErrors([AnswerError(code: .invalid, message: wording.say(.linesLeft, String(line), label))])
    }
    try session.finish()
  }

  func save() {
    if let warning = drafts?.save(session) { stage.tell(warning, tone: .warning) }
  }

  /// Asks, and tells commands from answers. Leaving is the same everywhere, so it is done here.
  func intent(at prompt: Prompt) throws -> Intent {
    let reply = try stage.ask(prompt)
    switch reply {
    case .back(let typed): return .back(typed: typed)
    case .quit(let typed): throw leave(.quit, typed: typed)
    case .signal(let number, let typed): throw leave(.signal(number), typed: typed)
    case .picked, .offer: return .answer(reply)
    case .text(let text):
      if text.hasPrefix("::") { return .answer(.text(String(text.dropFirst()))) }
      switch text.caseless {
      case ":back": return .back(typed: nil)
      case ":review": return .review
      case ":restart": return .restart
      case ":help", "?": return .help
      case ":clear": return .clear
      case ":edit" where prompt.kind == .multiline: return .edit
      case ":quit": throw leave(.quit, typed: nil)
      default:
        return text.hasPrefix(":") && prompt.kind != .secret
          ? .unknown(prompt.isSensitive ? "" : text.clipped(to: 20)) : .answer(reply)
      }
    }
  }

  private func leave(_ status: ExitStatus, typed: String?) -> Failure {
    if let typed { session.keep(typed: typed) }
    if typed != nil || drafts?.isCurrent == false && !session.trail.isEmpty { _ = drafts?.save(session) }
    return Failure(status, verbatim: wording.say(drafts?.isCurrent == true ? .draftKept : .nothingSaved))
  }

  /// Obeys a command that means the same at every prompt. Returns whether the same prompt is still due.
  func obey(_ intent: Intent, help: String? = nil) throws -> Bool {
    switch intent {
    case .back(let typed):
      if let typed { session.keep(typed: typed) }
      goBack()
      return false
    case .review:
      try review()
      return false
    case .restart:
      try restart()
      return false
    case .help: stage.tell([help, wording.say(.commands)].compactMap { $0 }.joined(separator: "\n"), tone: .normal)
    case .unknown(let command):
      stage.tell(
        try correctable(
          AnswerError(
            path: session.isAtEnd ? "" : session.path(of: session.cursor), code: .invalid,
            message: wording.say(.unknownCommand, command))), tone: .bad)
    case .answer, .clear, .edit: break
    }
    return true
  }

  /// A mistake's message, if someone is there to correct it.
  private func correctable(_ error: AnswerError) throws -> String {
    guard stage.isInteractive else { throw AnswerErrors([error]) }
    return error.message
  }

  private func goBack() {
    beforeEdit = nil
    var moved = session.backOneQuestion()
    while moved, !stage.isInteractive, session.question == nil { moved = session.backOneQuestion() }
    if moved { save() } else { stage.tell(wording.say(.atFirstQuestion), tone: .warning) }
  }

  private func showText() throws {
    stage.show(session)
    let prompt = Prompt(label: wording.say(.pressEnter), isPage: true, error: try session.errors.first.map(correctable))
    let intent = stage.isInteractive ? try intent(at: prompt) : .answer(.offer)
    guard case .answer = intent else { return _ = try obey(intent) }
    try accept(nil)
  }

  private func ask(_ question: FormQuestion) throws {
    stage.show(session)
    var asking = QuestionPrompt(question, in: session)
    while true {
      let intent = try intent(at: asking.prompt)
      var (answer, typed): (FormValue?, String?)
      switch intent {
      case .answer(.text(let text)):
        answer = text.isEmpty && question.isRequired ? nil : FormValue(text)
        typed = text
      case .answer(.picked(let indices)): answer = asking.answer(picking: indices)
      case .answer: answer = nil
      case .clear: answer = .blank
      case .edit:
        let edited = stage.editExternally(asking.prompt.refused ?? asking.prompt.offer)
        guard let edited else {
          asking.prompt.error = try correctable(
            AnswerError(path: question.path, code: .invalid, message: wording.say(.editorFailed)))
          continue
        }
        answer = FormValue(edited)
        typed = edited
      default:
        if try obey(intent, help: question.help ?? asking.prompt.hint) { continue }
        return
      }
      if let typed, !typed.isEmpty, asking.field?.rules.confirms == true, stage.isInteractive {
        guard try confirm(typed) else {
          asking.prompt.error = wording.say(.secretsDiffer)
          continue
        }
      }
      do throws(AnswerError) {
        try accept(answer, typed: typed)
      } catch {
        asking.prompt.error = try correctable(error)
        asking.prompt.refused = asking.prompt.kind == .secret ? nil : typed
        continue
      }
      // A check failed on the way. An answer that was prefilled is simply asked for again.
      if !stage.isInteractive, session.isBlocked { throw AnswerErrors(session.errors) }
      return
    }
  }

  private func confirm(_ secret: String) throws -> Bool {
    guard
      case .answer(.text(secret)) = try intent(
        at: Prompt(label: wording.say(.typeAgain), kind: .secret, isSensitive: true))
    else { return false }
    return true
  }

  private func accept(_ answer: FormValue?, typed: String? = nil) throws(AnswerError) {
    let stop = session.cursor
    try session.answer(answer, style: .prompt)
    save()
    stage.acknowledge(stop, in: session, typed: typed)
    if session.isAtEnd || beforeEdit.map({ $0.trail.contains(stop) }) == true { tellConsequences() }
  }

  func tellConsequences() {
    if let summary = beforeEdit.flatMap(session.changeSummary) { stage.tell(summary, tone: .warning) }
    beforeEdit = nil
  }

  func choose(_ label: Message, among options: [Message], offering offered: Int) throws -> Int {
    let labels = options.map { wording.say($0) }
    let isYesNo = options == [.yes, .no]
    func resolve(_ text: String) -> [Int]? {
      if isYesNo { return wording.language.boolean(text.caseless).map { [$0 ? 0 : 1] } }
      let found = labels.indices.filter {
        text.caseless == String($0 + 1) || labels[$0].caseless.hasPrefix(text.caseless)
      }
      return found.count == 1 ? found : nil
    }
    let menu = Menu(labels.map { Menu.Entry(label: $0) }, offered: [offered], isNumbered: !isYesNo, resolve: resolve)
    var prompt = Prompt(label: wording.say(label), offer: labels[offered], menu: menu)
    while true {
      switch try intent(at: prompt) {
      case .answer(.picked(let indices)): return indices[0]
      case .answer(.offer), .answer(.text("")): return offered
      case .answer(.text(let text)): if let index = resolve(text)?.first { return index }
      default: break
      }
      let message = wording.say(.notAChoice, wording.say(.answerTo, prompt.label), labels.joined(separator: ", "))
      prompt.error = try correctable(AnswerError(code: .notAChoice, message: message))
    }
  }
}
