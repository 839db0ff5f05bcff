/// What earlier answers decide about a step. Each verdict is true, false, unknown or failed.
extension Step {
  /// Whether the step is on the route: its condition holds, its Swift code agrees, and its count is above 0.
  package func applies(in scope: Scope) -> Value {
    isUnconditional ? .boolean(true) : scope.test(when).and(hostAgrees(in: scope)).and(countIsAboveZero(in: scope))
  }

  private func hostAgrees(in scope: Scope) -> Value {
    guard isFromSwift else { return .boolean(true) }
    let reply = StepAnswers.ask(self, in: scope, settled: 0) { $0.applies($1) }
    return reply.unknown ?? .boolean(reply.result)
  }

  private func countIsAboveZero(in scope: Scope) -> Value {
    guard let count = repetition?.count else { return .boolean(true) }
    return Evaluator.compare(scope.evaluate(count.term), .greater, Value(0))
  }

  /// Whether some question or note applies in a step that is on the route.
  package func isShown(in scope: Scope) -> Value {
    if isAlwaysShown { return .boolean(true) }
    let inFirstItem = reachesField(index: Value(1), in: scope) { $0.isOnPage }
    if inFirstItem.isTrue || repetition?.count == nil { return inFirstItem }
    return reachesField(index: .undecided, in: scope) { $0.isOnPage }
  }

  /// Whether the item at a place of a repeat is sure to ask something.
  func asksQuestion(at place: Int, in scope: Scope) -> Bool {
    reachesField(index: Value(place + 1), in: scope) { $0.role == .question }.isTrue
  }

  /// Whether one of the wanted fields applies, in the item with this index.
  ///
  /// The first that applies does so with every question before it absent, so no answer in the step matters.
  private func reachesField(index: Value, in scope: Scope, where isWanted: (Field) -> Bool) -> Value {
    guard fields.contains(where: isWanted) else { return .boolean(false) }
    var trial = scope.trying(self)
    trial.observer = nil
    if let repetition {
      trial[repetition.indexSlot] = index
      for shared in repetition.sharedTerms { trial[shared.slot] = .undecided }
    }
    var result = Value.boolean(false)
    for field in fields {
      let verdict = field.applies(in: trial)
      guard isWanted(field) else {
        trial[field.slot] = AnswerReader.foresee(field, applying: verdict, in: trial)
        continue
      }
      if verdict.isTrue { return verdict }
      result = result.alsoWaiting(for: verdict == .failed ? .undecided : verdict)
      trial[field.slot] = .absent
    }
    return result
  }
}
