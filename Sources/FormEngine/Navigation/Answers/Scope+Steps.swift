extension Scope {
  /// Whether a step is on the route: its condition holds, its Swift code agrees, and its count is above 0.
  package func applies(_ step: Step) -> Value {
    test(step.when).and(hostAgrees(step)).and(
      step.repetition?.count.map { Self.compare(evaluate($0.term), .greater, Value(0)) } ?? .boolean(true))
  }

  private func hostAgrees(_ step: Step) -> Value {
    guard step.isFromSwift else { return .boolean(true) }
    let (agrees, unknown) = StepAnswers.ask(step, in: self, settled: 0) { $0.applies($1) }
    return unknown ?? .boolean(agrees)
  }

  /// Whether some question or note applies in a step that is on the route.
  package func isShown(_ step: Step) -> Value {
    if step.isAlwaysShown { return .boolean(true) }
    let first = showsField(of: step, index: Value(1))
    return first.isTrue || step.repetition?.count == nil ? first : showsField(of: step, index: .undecided)
  }

  /// The first field that applies does so with every question before it absent, so no answer in the step matters.
  private func showsField(of step: Step, index: Value) -> Value {
    guard step.fields.contains(where: { $0.role != .computed }) else { return .boolean(false) }
    var scope = trying(step)
    var result = Value.boolean(false)
    scope.observer = nil
    if let repetition = step.repetition {
      scope[repetition.indexSlot] = index
      for shared in repetition.sharedTerms { scope[shared.slot] = .undecided }
    }
    for field in step.fields {
      let verdict = scope.applies(field)
      if field.role == .computed {
        scope[field.slot] =
          verdict.isFalse ? .absent : verdict.isTrue ? (try? scope.computed(field)) ?? .undecided : .undecided
      } else if verdict.isTrue {
        return verdict
      } else {
        result = result.hanging(alsoOn: verdict == .failed ? .undecided : verdict)
        scope[field.slot] = .absent
      }
    }
    return result
  }

  package mutating func fill(_ step: Step, with value: Value) {
    for slot in step.slots { self[slot] = value }
  }

  /// Prepares a repeat for its items, and returns how many there must be if its `count` says.
  package mutating func begin(_ repetition: Repetition, of step: Step) throws(AnswerError) -> Int? {
    self[repetition.indexSlot] = .absent
    for shared in repetition.sharedTerms { self[shared.slot] = evaluate(shared.term) }
    guard let number = repetition.count.flatMap({ evaluate($0.term).number }) else { return nil }
    guard number.decimals == 0 else { throw notComputable(step) }
    guard let count = number.integer, count <= Limits.items else { throw countError(step, most: Limits.items) }
    return count
  }

  package func item(of step: Step) -> Value { .item(step.fields.map { self[$0.slot] }) }

  /// What makes the current item the same as another, if it has a value in all its `unique` fields.
  package func identity(ofItemIn step: Step) -> [Value]? {
    let values = (step.repetition?.unique ?? []).map { self[step.fields[$0].slot] }
    return !values.isEmpty && values.allSatisfy(\.isPresent) ? values : nil
  }

  /// Runs the checks of a step that is being left.
  package func failedChecks(of step: Step) -> [AnswerError] {
    func path(_ id: String?) -> String {
      guard let id, !id.isEmpty else { return step.id }
      return step.repetition?.path ?? step.fields.first { $0.id == id }.map { step.path(of: $0, item: 0) } ?? id
    }
    var errors: [AnswerError] = []
    for check in step.checks {
      let verdict = test(check.assertion)
      if case .failed = verdict { errors.append(notComputable(step).at(path(check.field))) }
      if verdict.isFalse {
        errors.append(AnswerError(path: path(check.field), message: check.message.render(in: self)))
      }
    }
    guard step.isFromSwift else { return errors }
    let (found, unknown) = StepAnswers.ask(step, in: self, settled: .max) { $0.check($1) }
    return unknown == nil && !found.isEmpty ? errors + found.map { $0.at(path($0.path)) } : errors
  }
}
