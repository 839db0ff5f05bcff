/// Looks into a step that is on the route, for the first thing that it would show or ask.
///
/// That thing applies with every question before it absent, so no answer in the step matters.
struct Preview {
  enum Quarry { case anythingToShow, question }

  let seeking: Quarry

  private func isWanted(_ field: Field) -> Bool { seeking == .question ? field.role == .question : field.isOnPage }

  private func isWantedPage(_ step: Step) -> Bool {
    seeking == .anythingToShow && step.fields.isEmpty && step.children.isEmpty
  }

  private func mayHoldQuarry(_ step: Step) -> Bool {
    step.fields.contains(where: isWanted) || isWantedPage(step) || step.children.contains(where: mayHoldQuarry)
  }

  /// True, false or unknown, for any item of the step.
  func reaches(_ step: Step, in scope: Scope) -> Value {
    guard mayHoldQuarry(step) else { return .boolean(false) }
    if let join = step.repetition?.join { return reaches(step, through: join, in: scope) }
    if let values = step.repetition?.spread.map({ scope.evaluate($0.values.term) }), values.isPresent {
      return anyOf(Array(values.elements.indices)) { reaches(step, index: Value($0 + 1), in: scope) }
    }
    let inFirstItem = reaches(step, index: Value(1), in: scope)
    if inFirstItem.isTrue || step.repetition?.count == nil { return inFirstItem }
    return reaches(step, index: .undecided, in: scope)
  }

  /// The same for the item with this `index`.
  func reaches(_ step: Step, index: Value, in scope: Scope) -> Value {
    guard mayHoldQuarry(step) else { return .boolean(false) }
    var trial = trial(of: step, in: scope)
    if let repetition = step.repetition {
      trial[repetition.indexSlot] = index
      trial[repetition.listSlot] = index == Value(1) ? .absent : .undecided
    }
    return reaches(contentsOf: step, in: &trial)
  }

  private func reaches(_ step: Step, through join: Repetition.Join, in scope: Scope) -> Value {
    let list = scope.evaluate(join.source.term)
    guard list.isPresent else { return list.isAbsent ? .boolean(false) : .undecided }
    var trial = trial(of: step, in: scope)
    return anyOf(list.elements) { item in
      step.load(item, into: &trial)
      let isLetThrough = trial.test(join.condition)
      return isLetThrough.and(reaches(contentsOf: step, in: &trial))
    }
  }

  private func anyOf<Part>(_ parts: [Part], _ verdict: (Part) -> Value) -> Value {
    Evaluator.junction(of: parts, settledBy: true) { Self.unknownIfFailed(verdict($0)) }
  }

  private static func unknownIfFailed(_ verdict: Value) -> Value { verdict == .failed ? .undecided : verdict }

  private func trial(of step: Step, in scope: Scope) -> Scope {
    var trial = scope.trying(step)
    trial.observer = nil
    trial.forget(step.repetition?.sharedTerms ?? [])
    return trial
  }

  private func reaches(contentsOf step: Step, in trial: inout Scope) -> Value {
    if isWantedPage(step) { return .boolean(true) }
    var result = Value.boolean(false)
    for field in step.fields {
      let verdict = field.applies(in: trial)
      guard isWanted(field) else {
        trial[field.slot] = AnswerReader.foresee(field, applying: verdict, in: trial)
        continue
      }
      if verdict.isTrue { return verdict }
      result = result.alsoWaiting(for: Self.unknownIfFailed(verdict))
      trial[field.slot] = .absent
    }
    for child in step.children {
      let verdict = reaches(child: child, in: &trial)
      if verdict.isTrue { return verdict }
      result = result.alsoWaiting(for: verdict)
    }
    return result
  }

  private func reaches(child: Step, in trial: inout Scope) -> Value {
    let applies = Self.unknownIfFailed(child.applies(in: trial))
    guard !applies.isFalse else {
      child.passOver(leaving: .absent, in: &trial)
      return applies
    }
    guard let repetition = child.repetition else {
      let inside = reaches(contentsOf: child, in: &trial)
      if applies.isUnknown { child.passOver(leaving: .undecided, in: &trial) }
      return applies.and(inside)
    }
    // A list that may be empty need not ask anything.
    let mayStayEmpty = seeking == .question && repetition.isOpenEnded && repetition.min == 0
    let inside = mayStayEmpty ? .boolean(false) : reaches(child, in: trial)
    child.passOver(leaving: repetition.isOpenEnded && inside.isFalse ? .absent : .undecided, in: &trial)
    return applies.and(inside)
  }
}
