/// What earlier answers decide about a step. Each verdict is true, false, unknown or failed.
extension Step {
  /// Whether the step is on the route: its condition holds, its Swift code agrees, and it has items to go through.
  package func applies(in scope: Scope) -> Value {
    isUnconditional ? .boolean(true) : scope.test(when).and(hostAgrees(in: scope)).and(hasItems(in: scope))
  }

  /// Whether a step that is in no repeat applies, and so do the groups around it.
  func isOnRoute(in scope: Scope) -> Value {
    guard let parent else { return applies(in: scope) }
    return scope.form.steps[parent].isOnRoute(in: scope).and(applies(in: scope))
  }

  private func hostAgrees(in scope: Scope) -> Value {
    guard isFromSwift else { return .boolean(true) }
    let reply = StepAnswers.ask(self, in: scope, settled: 0) { $0.applies($1) }
    return reply.unknown ?? .boolean(reply.result)
  }

  private func hasItems(in scope: Scope) -> Value {
    if let join = repetition?.join { return scope.truth(of: join.hasItems.term) }
    guard let count = repetition?.count else { return .boolean(true) }
    return Evaluator.compare(scope.evaluate(count.term), .greater, Value(0))
  }

  /// Whether some question, note or page of text applies in a step that is on the route.
  package func isShown(in scope: Scope) -> Value {
    isAlwaysShown ? .boolean(true) : Preview(seeking: .anythingToShow).reaches(self, in: scope)
  }

  /// The same for a step that may be off the route. Inlined, this would copy the scope for every step.
  @inline(never) func isShown(givenRoute isOnRoute: Value, in scope: Scope) -> Value {
    isOnRoute.and(isShown(in: scope))
  }

  /// Whether the item at a place of a repeat is sure to ask something.
  func asksQuestion(at place: Int, in scope: Scope) -> Bool {
    Preview(seeking: .question).reaches(self, index: Value(place + 1), in: scope).isTrue
  }
}
