/// Taking a session forward with the host's help.
extension FormHost {
  /// Supplies the choices that the current screen waits for. Call it after any change that is not a submission.
  public func lookUp(for session: inout FormSession) async {
    await supply(&session) { $0.navigator.missingLookups(onlyCurrent: false).map(\.lookup) }
  }

  /// Supplies the choices that these answers to the current screen, by their questions' ids, would bring about.
  public func lookUp(for session: inout FormSession, given answers: [String: FormValue], style: AnswerStyle = .data)
    async
  {
    guard let sorted = try? session.navigator.sort(byID: answers) else { return }
    await lookUp(for: &session, given: sorted, style: style)
  }

  /// Asks again for the choices that the answers so far rest on. An answer that is no longer on offer is asked again.
  ///
  /// - Throws: An error for the first look-up that fails. Its earlier choices then still stand.
  public func lookUpAgain(for session: inout FormSession) async throws(AnswerErrors) {
    var asked: Set<ChoiceLookup> = []
    for (cell, lookup) in session.navigator.lookupsOnRoute where asked.insert(lookup).inserted {
      guard let choices = await choices(for: lookup) else {
        let error = session.scope.errorWording.error(for: .notLookedUp, to: session.navigator.form.field(at: cell))
        throw AnswerErrors([error.at(session.navigator.walker.path(of: cell))])
      }
      if ChoiceList(supplied: choices).document != session.scope.lookedUp?[lookup]?.document {
        session.supply(choices, for: lookup)
      }
    }
    await lookUp(for: &session)
  }

  /// As ``FormSession/submit(_:style:verdicts:)``, with the look-ups and verdicts that it and the next screen need.
  public func submit(_ answers: FormValue, style: AnswerStyle = .data, to session: inout FormSession)
    async throws(AnswerErrors)
  {
    try await submit(session.navigator.sort(answers), style: style, to: &session)
  }

  /// As ``submit(_:style:to:)``, with the answers by their questions' ids.
  public func submit(byID answers: [String: FormValue], style: AnswerStyle = .data, to session: inout FormSession)
    async throws(AnswerErrors)
  {
    try await submit(session.navigator.sort(byID: answers), style: style, to: &session)
  }

  /// As ``FormSession/finish(verdicts:)``, with the verdicts that it still needs.
  @discardableResult
  public func finish(_ session: inout FormSession) async throws(AnswerErrors) -> FormResult {
    try session.finish(verdicts: await verdicts(on: session.unverified))
  }

  /// For a front end that asks one question at a time: verifies what has been passed, and looks up the next choices.
  ///
  /// An answer that is not accepted takes the session back to its question, with an error on the screen.
  public func catchUp(with session: inout FormSession) async {
    while true {
      for verification in session.passedUnverified {
        let verdict = await verdict(on: verification)
        session.take(verdict, on: verification)
        guard verdict == .accepted else { return }
      }
      session.noteAllPassedAreVerified()
      guard let lookup = session.navigator.missingLookups(onlyCurrent: true).first?.lookup, !session.isFinished,
        let choices = await choices(for: lookup)
      else { return }
      session.supply(choices, for: lookup)
    }
  }

  private func submit(_ answers: ScreenAnswers, style: AnswerStyle, to session: inout FormSession)
    async throws(AnswerErrors)
  {
    guard session.navigator.form.involvesHost else { return try session.submit(answers, style: style, verdicts: [:]) }
    let screen = session.screenID
    await lookUp(for: &session, given: answers, style: style)
    // A look-up that finds nothing can take the whole screen away, and these answers are not the next one's.
    if session.screenID == screen {
      let verdicts = await verdicts(on: try session.prepare(answers, style: style))
      try session.submit(answers, style: style, verdicts: verdicts)
    }
    await lookUp(for: &session)
  }

  private func lookUp(for session: inout FormSession, given answers: ScreenAnswers, style: AnswerStyle) async {
    guard session.navigator.form.hasLookups, case .page(let page) = answers else { return }
    let screen = session.screenID
    session.stayOnPage()
    await supply(&session) { $0.screenID == screen ? $0.navigator.missingLookups(forPage: page, style: style) : [] }
  }

  /// One look-up can lead to another. Each is tried once.
  private func supply(_ session: inout FormSession, missing: (FormSession) -> [ChoiceLookup]) async {
    var tried: Set<ChoiceLookup> = []
    while let lookup = missing(session).first(where: { !tried.contains($0) }) {
      tried.insert(lookup)
      if let choices = await choices(for: lookup) { session.supply(choices, for: lookup) }
    }
  }
}
