import FormEngine

/// Shows that a goal contradicts the conditions around it, whatever values the fields that they read may have.
///
/// It never asks how those fields get their values, so it is quick where a search would go through a whole repeat.
struct LocalProof {
  private var knowledge: Knowledge
  private var term = Term.constant(.absent)
  private var unknowns: [(slot: Int, candidates: [Candidate])] = []
  private var budget = 0

  private static let mostUnknowns = 32
  /// How many combinations of values may be tried for one goal.
  private static let budgetPerGoal = 300

  init(_ knowledge: Knowledge) { self.knowledge = knowledge }

  mutating func refutes(_ goal: Goal) -> Bool {
    let model = knowledge.model
    term = .all(model.conditions(toReach: goal) + [goal.term].compactMap { $0 })
    let slots = term.slots.uniqued().sorted()
    guard slots.count <= Self.mostUnknowns else { return false }
    unknowns = slots.map { slot in
      var candidates = Candidates(model: model, scope: knowledge.scope, sought: goal.literals[slot] ?? [])
      candidates.looksForCrossings = false
      return (slot, model.fields[slot].flatMap(candidates.everyValue) ?? [Candidate(value: .absent, certainty: .loose)])
    }
    budget = Self.budgetPerGoal
    return slotsThatRefute(from: 0) != nil
  }

  /// The earlier slots whose values keep the term from holding. It is `nil` if it may hold.
  private mutating func slotsThatRefute(from depth: Int) -> Set<Int>? {
    guard depth < unknowns.count else {
      budget -= 1
      guard budget > 0, knowledge.scope.truth(of: term) == .boolean(false) else { return nil }
      let explanation = knowledge.explain([term])
      return explanation.isExact ? explanation.slots : nil
    }
    let slot = unknowns[depth].slot
    var blamed: Set<Int> = []
    for candidate in unknowns[depth].candidates {
      knowledge.scope[slot] = candidate.value
      knowledge.certainties[slot] = candidate.certainty
      guard let slots = slotsThatRefute(from: depth + 1) else { return nil }
      guard slots.contains(slot) else { return slots }
      blamed.formUnion(slots)
    }
    return blamed.subtracting([slot])
  }
}

extension Candidates {
  /// Candidates that stand for every value of a field, whatever the other answers are, or `nil` if none do.
  fileprivate func everyValue(of field: Field) -> [Candidate]? {
    let hasListedChoices = field.rules.choices?.choices.isEmpty == false && field.type != .ranking
    guard !field.hasChoices || hasListedChoices else { return nil }
    return all(for: field).filter { !$0.isSpare && $0.value.isPresent } + [Candidate.blank]
  }
}

extension FormModel {
  /// The conditions of the steps around a goal, and its own unless it comes before that.
  func conditions(toReach goal: Goal) -> [Term] {
    var own: [Formula] = []
    var around: [Step] = []
    switch statements[goal.statement] {
    case .enter(let step):
      own = [step.when].compactMap { $0 }
      around = form.groups(around: step)
    case .field(let field) where field.step >= 0:
      own = field.conditions
      around = form.groups(around: form.steps[field.step]) + [form.steps[field.step]]
    case .check(let step): around = form.groups(around: step) + [step]
    default: break
    }
    return (around.compactMap(\.when) + (goal.moment == .before ? [] : own)).map(\.term)
  }
}
