extension FormDefinition {
  /// Checks a whole set of answers at once, and gives the result or every error that can be known.
  ///
  /// ```swift
  /// let result = try form.validate(["name": "Ana", "spent": false], context: context)
  /// result.outcome  // "nothing_to_claim"
  /// ```
  ///
  /// Answers to questions off the route are dropped. A whole result is accepted too.
  public func validate(_ answers: FormValue, context: FormContext, verdicts: [Verification: Verdict] = [:])
    throws(AnswerErrors) -> FormResult
  {
    try AnswerRun(answers, in: try Scope(compiled, context: context)).result(
      verdicts: verdicts, record: context.hostRecord)
  }

  /// Checks a whole set of answers, and lists those on which ``validate(_:context:verdicts:)`` needs a verdict.
  public func prepare(_ answers: FormValue, context: FormContext) throws(AnswerErrors) -> [Verification] {
    let run = AnswerRun(answers, in: try Scope(compiled, context: context))
    guard run.errors.isEmpty else { throw AnswerErrors(run.errors) }
    return run.verifications(beyond: context.hostRecord)
  }
}

extension AnswerRun {
  /// What the host must verify, but for the `once` answers that it has accepted.
  func verifications(beyond record: HostRecord) -> [Verification] {
    let ledger = VerificationLedger(spent: record.spent)
    return walker.verifications(at: survey?.asked.map(\.cell) ?? []).filter { !ledger.hasSpent($0) }
  }

  package func result() throws(AnswerErrors) -> FormResult { try result(verdicts: [:], record: HostRecord()) }

  func result(verdicts: [Verification: Verdict], record: HostRecord) throws(AnswerErrors) -> FormResult {
    guard errors.isEmpty else { throw AnswerErrors(errors) }
    if scope.form.hasVerifications, scope.hostRole == .asked {
      var ledger = VerificationLedger()
      try ledger.enforce(verdicts, on: verifications(beyond: record), wording: scope.wording)
    }
    return FormResult(scope, ending: ending, trace: stack?.trace)
  }
}
