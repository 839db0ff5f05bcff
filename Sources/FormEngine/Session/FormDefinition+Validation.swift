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
    try AnswerRun(answers, in: try Scope(compiled, context: context)).result(verdicts: verdicts)
  }

  /// Checks a whole set of answers, and lists those on which ``validate(_:context:verdicts:)`` needs a verdict.
  public func prepare(_ answers: FormValue, context: FormContext) throws(AnswerErrors) -> [Verification] {
    let run = AnswerRun(answers, in: try Scope(compiled, context: context))
    guard run.errors.isEmpty else { throw AnswerErrors(run.errors) }
    return run.verifications
  }
}

extension AnswerRun {
  var verifications: [Verification] { walker.verifications(at: survey?.asked.map(\.cell) ?? []) }

  package func result(verdicts: [Verification: Verdict] = [:]) throws(AnswerErrors) -> FormResult {
    guard errors.isEmpty else { throw AnswerErrors(errors) }
    if scope.form.hasVerifications, scope.hostRole == .asked {
      var ledger = VerificationLedger()
      try ledger.enforce(verdicts, on: verifications, wording: scope.wording)
    }
    return FormResult(scope, ending: ending, trace: stack?.trace)
  }
}
