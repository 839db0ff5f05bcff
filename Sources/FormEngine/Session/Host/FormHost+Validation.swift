/// Checking a whole set of answers with the host's help.
extension FormHost {
  /// As ``FormDefinition/validate(_:context:verdicts:)``, with the look-ups and verdicts that it needs.
  public func validate(_ answers: FormValue, for form: FormDefinition, context: FormContext) async throws(AnswerErrors)
    -> FormResult
  {
    try await validate(in: try Scope(form.compiled, context: context), record: context.hostRecord) {
      AnswerRun(answers, in: $0)
    }.result
  }

  /// Judges the answers again after each round of look-ups, since one can lead to another.
  package func validate(in inputs: Scope, record: HostRecord = HostRecord(), judging: (Scope) -> AnswerRun)
    async throws(AnswerErrors) -> (
      run: AnswerRun, result: FormResult
    )
  {
    var inputs = inputs
    var tried: Set<ChoiceLookup> = []
    var run = judging(inputs)
    while true {
      let lookups = (run.survey?.lookups ?? []).map(\.lookup)
      let missing = lookups.filter { inputs.lookedUp?[$0] == nil && tried.insert($0).inserted }
      guard !missing.isEmpty else { break }
      for lookup in missing {
        if let choices = await choices(for: lookup) { inputs.supply(choices, for: lookup) }
      }
      run = judging(inputs)
    }
    guard run.errors.isEmpty else { throw AnswerErrors(run.errors) }
    let verdicts = await verdicts(on: run.verifications(beyond: record))
    return (run, try run.result(verdicts: verdicts, record: record))
  }
}
