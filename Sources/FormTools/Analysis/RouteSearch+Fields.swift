import FormEngine

/// Finding and taking the values of fields.
extension RouteSearch {
  mutating func enter(_ field: Field) -> Conflict? {
    if let conflict = obstacle(at: .before) { return conflict }
    if hasEnded { return nil }
    let verdict = field.applies(in: scope)
    var explanation = knowledge.explain(
      [model.routing[field.slot]?.condition ?? field.condition] + (field.rules.choicesFrom.map { [$0.term] } ?? []))
    // The host fills an empty list, with choices that we cannot know.
    if field.hasEmptyChoiceList { explanation = explanation.inexact }
    depend(on: explanation)
    guard verdict.isPresent else { return failure(Explanation().inexact) }
    guard verdict.isTrue else {
      set(field.slot, to: .absent, .fixed)
      return mustApply ? conflict(explanation) : nil
    }
    if mustApply, !field.hasChoices || field.rules.choices?.choices.isEmpty == false {
      // Another way here would give it the same answers to choose from, and not applying would miss the goal.
      top.blame = Conflict()
      top.isLoose = false
    }
    note(.applied(top.statement))
    if notesMilestones, let list = field.rules.choices, !list.conditions.isEmpty {
      for (index, choice) in list.choices.enumerated() where scope.test(choice.when).isTrue {
        note(.offered(top.statement, choice: index))
      }
    }
    if let conflict = obstacle(at: .applying) { return conflict }
    if hasEnded { return nil }
    top.untried = (field.role == .question ? guesses(for: field) : candidates(forComputed: field))[...]
    return tryNext()
  }

  func guesses(_ values: [Value]) -> [Candidate] {
    values.map { Candidate(value: $0, certainty: .fixed, isGuess: true) }
  }

  /// The planned answer, then those that the goal names, the preferred ones, and then the usual one.
  mutating func guesses(for field: Field) -> [Candidate] {
    let planned = strategy.plan[top.statement]
    if let planned, strategy.isBoundByPlan { return guesses([planned]) }
    top.unexplored = field
    guard strategy.order == .usual, !strategy.isRelaxed else { return [] }
    let sought = field.hasChoices ? (goal?.literals[field.slot] ?? []).prefix(2) : []
    let named = sought.map { field.selection == .several ? Value.list([$0]) : $0 }
    let preferred = strategy.preference?(field, scope) ?? []
    // What is chosen among several can be chosen along with others.
    let others = field.selection == .several ? preferred.prefix(1) + named + preferred.dropFirst() : named + preferred
    return guesses([planned].compactMap { $0 } + others + [usualAnswers[top.statement]].compactMap { $0 })
  }

  func candidates(forQuestion field: Field) -> [Candidate] {
    let candidates = Candidates(
      model: model, scope: scope, sought: goal?.literals[field.slot] ?? [], takesUnoffered: takesUnoffered)
    let spans = strategy.isRelaxed ? candidates.span(ofChoicesOf: field) : nil
    return strategy.arranged(spans ?? candidates.all(for: field), at: top.statement)
  }

  mutating func candidates(forComputed field: Field) -> [Candidate] {
    let candidates = Candidates(model: model, scope: scope)
    guard let formula = field.formula else { return [Candidate(value: .boolean(true), certainty: .fixed)] }
    var finding = knowledge.examine(formula.term)
    depend(on: Explanation(slots: finding.slots))
    if case .within(let span) = finding.certainty, let places = field.rules.decimals {
      finding.certainty = .within(span.map { $0.rounded(to: places) })
    }
    guard strategy.isRelaxed, field.isOrdered, finding.certainty != .fixed else {
      return [Candidate(value: (try? AnswerReader.computed(field, in: scope)) ?? .failed, certainty: finding.certainty)]
    }
    if case .within(let span) = finding.certainty {
      return candidates.ordered(for: field, within: span).filter { !$0.isSpare }
    }
    return candidates.ordered(for: field, within: .everything).filter { !$0.isSpare } + [Candidate.blank]
  }

  mutating func take(_ candidate: Candidate, for field: Field) -> Conflict? {
    if field.role == .question { top.taken = candidate.value }
    if strategy.isRelaxed, field.role == .computed {
      set(field.slot, to: candidate.value, candidate.certainty)
      return nil
    }
    do {
      try AnswerReader.fill(field, given: candidate.value.written, style: .data, in: &knowledge.scope)
    } catch {
      set(field.slot, to: candidate.value, candidate.certainty)
      return conflict(onRefusing: candidate, for: field)
    }
    // The reader may spell a literal differently, and then the literal itself is no answer.
    let isAsTried = scope[field.slot] == candidate.value || field.selection == .several
    set(field.slot, to: scope[field.slot], isAsTried ? candidate.certainty : .loose)
    guard candidate.value.isPresent else { return nil }
    note(.passed(top.statement))
    if field.role == .question, !candidate.isGuess, usualAnswers[top.statement] == nil {
      usualAnswers[top.statement] = candidate.value
    }
    return nil
  }

  /// Whom to blame for a value that the field has refused. It is `nil` if the goal forgives that.
  private func conflict(onRefusing candidate: Candidate, for field: Field) -> Conflict? {
    let rules = candidate.value.isPresent ? field.refusals : []
    let refusals = rules.filter { scope.truth(of: $0).isTrue }.map { knowledge.explain([$0]) }
    let cannotCompute = rules.contains { scope.truth(of: $0) == .failed }
    let isForgivable = !refusals.isEmpty || candidate.value.isAbsent || cannotCompute
    if forgives, isForgivable || takesUnoffered { return nil }
    // A choice that is not on offer stands for all such, whatever else is wrong with it.
    if !isHeldBack(candidate.value, by: field), let refusal = refusals.first(where: \.isExact) ?? refusals.first {
      return failure(refusal)
    }
    var terms = model.routing[field.slot]?.terms ?? []
    if !candidate.value.isAbsent { terms += field.constraints.map(\.term) }
    let routing = knowledge.explain(terms)
    return failure(candidate.certainty == .fixed ? routing : routing.inexact)
  }

  private func isHeldBack(_ value: Value, by field: Field) -> Bool {
    guard field.selection == .one, let choice = field.rules.choices?.choices.first(where: { $0.value == value }) else {
      return false
    }
    return scope.test(choice.when).isFalse
  }
}
