import FormEngine
internal import FormSystem

/// Waiting for the host's verdicts and choices.
extension Interview {
  private static let millisecondsPerTurn = 80

  /// Returns whether there was anything to ask.
  @discardableResult
  func consultHost() throws -> Bool {
    guard !hasLookupFailed, session.awaitsHost else { return false }
    catchUpDraft()
    let log = FailureLog()
    let job = Job { [session, host = log.watching(host)] in
      var session = session
      await host.catchUp(with: &session)
      return session
    }
    session = try wait(for: job)
    hasLookupFailed = session.awaitsHost
    save()
    let failures = try log.passingFailures()
    // Ctrl-C also reaches a program that the host has started, whose end is then no news.
    if !failures.isEmpty, let signal = stage.showWaiting(turn: 0) { throw departure(signal: signal, typed: nil) }
    for failure in failures { stage.tell("\(failure)", tone: .warning) }
    return true
  }

  /// The error, if the host has sent the person back to the question that they have just answered.
  func hostsRefusal(ofAnswerOn screen: FormScreen) -> AnswerError? {
    guard session.status != .reviewing, let path = screen.question?.path else { return nil }
    let current = session.questionScreen
    return current.question?.path == path && !current.isBlocked ? current.errors.first : nil
  }

  /// Stands in for a question whose choices could not be looked up.
  func waitToRetry(on screen: FormScreen) throws {
    let error = try screen.errors.last.map(correctable)
    let prompt = Prompt(label: screen.question?.label ?? "", hint: words.say(.pressEnterToRetry), error: error)
    switch try intent(at: prompt) {
    case .clear where screen.question?.isRequired == false: try goOn(after: session.answer(.blank), on: screen)
    case .back: _ = try obey(.back(typed: nil))
    case let command: _ = try obey(command)
    }
  }

  private func wait<Value>(for job: Job<Value>) throws -> Value {
    var turn = 0
    while true {
      if let value = job.value(withinMilliseconds: Self.millisecondsPerTurn) { return value }
      if let signal = stage.showWaiting(turn: turn) {
        job.cancel()
        throw departure(signal: signal, typed: nil)
      }
      turn += 1
    }
  }
}
