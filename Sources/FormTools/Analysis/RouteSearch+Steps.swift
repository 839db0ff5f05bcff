import FormEngine

/// Entering and leaving steps and lists.
extension RouteSearch {
  /// Picks the item of a repeat that is examined.
  mutating func enterItem(of step: Step) -> Conflict? {
    guard let repetition = step.repetition, repetition.join == nil else { return nil }
    guard isOnRoute(step.index) else { return skip(repetition.indexSlot) }
    var candidates = guesses(strategy.plan[top.statement].map { [$0] } ?? [])
    let isBound = strategy.isBoundByPlan && !candidates.isEmpty
    if !isBound { candidates += Candidates(model: model, scope: scope).indices(of: repetition) }
    top.untried = candidates[...]
    return tryNext()
  }

  mutating func take(_ candidate: Candidate, asIndexOf step: Step) -> Conflict? {
    guard let repetition = step.repetition else { preconditionFailure("only a repeat has items") }
    do {
      try step.beginItems(in: &knowledge.scope)
    } catch {
      return failure(knowledge.explain([repetition.count?.term].compactMap { $0 }))
    }
    top.taken = candidate.value
    set(repetition.indexSlot, to: candidate.value, candidate.certainty)
    let beyond = repetition.count.map { Term.compare(.greater, .slot(repetition.indexSlot), $0.term) }
    if let beyond, scope.truth(of: beyond).isTrue { return failure(knowledge.explain([beyond])) }
    guard repetition.readsItself else { return nil }
    guard let before = ItemBuilder(model: model, examined: scope).itemsBeforeExamined(in: step) else {
      return failure(Explanation().inexact)
    }
    let isFirstItem = before.isEmpty && candidate.certainty == .fixed
    set(repetition.listSlot, to: Value(list: before), isFirstItem ? .fixed : .loose)
    return nil
  }

  mutating func close(_ step: Step, hasItems: Bool) -> Conflict? {
    if let repetition = step.repetition {
      let isShown = hasItems && (repetition.count != nil || step.isShown(in: scope).isTrue)
      // Other answers could leave a list with nothing to show, and so with no items.
      let isNeverEmpty = repetition.count != nil || step.isAlwaysShown
      let deciding = isNeverEmpty ? repetition.count?.reads ?? [] : repetition.columns.map(\.slot)
      if hasItems { depend(on: Explanation(slots: Set(deciding))) }
      guard let items = isShown ? items(of: step, keepsExamined: true) : [] else {
        return failure(toFillOut: repetition)
      }
      let slot = repetition.listSlot
      top.earlierItems = (slot, scope[slot], knowledge.certainties[slot])
      let certainty: Certainty = isNeverEmpty ? .alike : .loose
      set(slot, to: Value(list: items), hasItems ? certainty : .fixed)
    }
    return runChecks(of: step)
  }

  mutating func items(of step: Step, keepsExamined: Bool) -> [Value]? {
    let items = ItemBuilder(model: model, examined: scope).items(of: step, keepsExamined: keepsExamined)
    effort += max(0, (items?.count ?? 2) - 1) * (model.closes[step.index] - model.gates[step.index]) / 2
    return items
  }

  func failure(toFillOut repetition: Repetition) -> Conflict {
    failure(Explanation(slots: Set(repetition.columns.map(\.slot)), isExact: false))
  }

  /// Other items than the examined one may meet its `where`, so a join is on the route more often than its gate says.
  mutating func close(join step: Step) -> Conflict? {
    guard let repetition = step.repetition, let join = repetition.join else { return nil }
    let isReached = step.parent.map { isOnRoute($0) } ?? true
    let keepsExamined = isOnRoute(step.index)
    depend(on: Explanation(slots: Set(step.routing.flatMap { model.slots(decidingOn: $0.term) })))
    guard isReached, step.applies(in: scope).isTrue else {
      set(repetition.listSlot, to: scope.evaluate(join.source.term), .loose)
      return isAtGoal ? failure(Explanation().inexact) : nil
    }
    guard let items = items(of: step, keepsExamined: keepsExamined) else { return failure(toFillOut: repetition) }
    set(repetition.listSlot, to: Value(list: items), .loose)
    return runChecks(of: step)
  }

  private mutating func runChecks(of step: Step) -> Conflict? {
    if let conflict = obstacle(at: .applying) { return conflict }
    let refusals = step.checks.map(\.assertion.term).filter { !scope.truth(of: $0).isTrue }.map {
      knowledge.explain([$0])
    }
    if !forgives, let refusal = refusals.first(where: \.isExact) ?? refusals.first { return failure(refusal) }
    if refusals.isEmpty { note(.passed(top.statement)) }
    return obstacle(at: .after)
  }

  mutating func enterGate(of step: Step) -> Conflict? {
    if let parent = step.parent, !isOnRoute(parent) {
      routes[step.index] = (false, !top.isLoose)
      return skip(nil)
    }
    if let conflict = obstacle(at: .before) { return conflict }
    if hasEnded { return nil }
    let verdict = scope.truth(of: step.conditionOnExamined)
    let explanation = knowledge.explain([step.conditionOnExamined])
    depend(on: explanation)
    routes[step.index] = (verdict.isTrue, !top.isLoose)
    guard verdict.isPresent else { return failure(Explanation().inexact) }
    guard verdict.isTrue else { return mustApply ? conflict(explanation) : nil }
    note(.applied(top.statement))
    if let conflict = obstacle(at: .applying) { return conflict }
    guard step.outcome != nil else { return nil }
    hasEnded = top.statement >= goal?.statement ?? .max
    return hasEnded ? nil : failure(Explanation())
  }
}
