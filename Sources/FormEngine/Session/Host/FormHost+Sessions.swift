/// Taking a session forward with the host's help.
extension FormHost {
  /// Readies the current screen. Call it after starting, and after any change that is not a submission.
  ///
  /// It supplies the choices that the screen waits for. It also verifies any `once` answer that has been passed without
  /// being asked, since the screen may rest on what accepting it does, as a code does on being sent.
  public func prepare(_ session: inout FormSession) async {
    var tried: Set<ChoiceLookup> = []
    while !session.isFinished {
      await verify(session.passedUnverified.filter(\.isOnce), in: &session)
      let missing = session.navigator.missingLookups(onlyCurrent: false).map(\.lookup)
      guard await supplyFirst(of: missing, skipping: &tried, to: &session) else { return }
    }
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
    await prepare(&session)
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
    var tried: Set<ChoiceLookup> = []
    while !session.isFinished, await verify(session.passedUnverified, in: &session) {
      session.noteAllPassedAreVerified()
      let missing = session.navigator.missingLookups(onlyCurrent: true).map(\.lookup)
      guard await supplyFirst(of: missing, skipping: &tried, to: &session) else { return }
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
    await prepare(&session)
  }

  private func lookUp(for session: inout FormSession, given answers: ScreenAnswers, style: AnswerStyle) async {
    guard session.navigator.form.hasLookups, case .page(let page) = answers else { return }
    let screen = session.screenID
    session.stayOnPage()
    var tried: Set<ChoiceLookup> = []
    while session.screenID == screen {
      let missing = session.navigator.missingLookups(forPage: page, style: style)
      guard await supplyFirst(of: missing, skipping: &tried, to: &session) else { return }
    }
  }

  /// Stops at the first answer that is not accepted, and returns whether all were.
  @discardableResult
  private func verify(_ passed: [Verification], in session: inout FormSession) async -> Bool {
    for verification in passed {
      let verdict = await verdict(on: verification)
      session.take(verdict, on: verification)
      guard verdict == .accepted else { return false }
    }
    return true
  }

  /// One look-up can lead to another or make it needless, so they are made singly. Returns whether one was left to try.
  private func supplyFirst(
    of lookups: [ChoiceLookup], skipping tried: inout Set<ChoiceLookup>, to session: inout FormSession
  ) async -> Bool {
    guard let lookup = lookups.first(where: { tried.insert($0).inserted }) else { return false }
    if let choices = await choices(for: lookup) { session.supply(choices, for: lookup) }
    return true
  }
}
