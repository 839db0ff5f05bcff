import FormEngine

/// Looks for answers that meet a goal, by backtracking over each question's candidates through the real engine.
///
/// A failure names the statements to blame, and the search jumps straight back to the latest of them. If it runs out
/// and every failure on the way was exact, that is a proof that no answers meet the goal.
struct RouteSearch {
  enum Outcome { case found, impossible, undecided }

  /// Statements to blame, as positions in the model.
  private struct Conflict {
    var statements: Set<Int> = []
    var isExact = true

    mutating func merge(_ other: Conflict) {
      statements.formUnion(other.statements)
      isExact = isExact && other.isExact
    }
  }

  private struct Frame {
    let statement: Int
    /// What this statement's result depends on, and why its candidates have failed so far.
    var blame = Conflict()
    var untried: ArraySlice<Candidate> = []
    /// The field whose candidates are worked out only once the guesses have failed.
    var unexplored: Field?
    var taken: Value?
    /// The watched goals that have been met here, before the statement had its value and after.
    var metBefore: [Int] = []
    var metAfter: [Int] = []
    var isTryingSpare = false
    var isLoose = false
    /// What a repeat's slot held before this statement put the whole list there: the items before the examined one.
    var earlierItems: (slot: Int, value: Value, certainty: Certainty)?
  }

  let model: FormModel
  private(set) var knowledge: Knowledge
  private(set) var milestones: Set<Milestone> = []
  private(set) var effort = 0

  private var strategy = Strategy()
  private(set) var goal: Goal?
  private var frames: [Frame] = []
  /// For each step, whether it applies and whether that is exact.
  private(set) var routes: [(isOn: Bool, isExact: Bool)]
  private var hasEnded = false
  /// An answer that each question has taken, by statement. Trying it is quicker than working out the candidates.
  var usualAnswers: [Int: Value] = [:]

  init(_ model: FormModel, knowledge: Knowledge) {
    self.model = model
    self.knowledge = knowledge
    routes = Array(repeating: (true, true), count: model.form.steps.count)
  }

  var scope: Scope { knowledge.scope }

  /// The last statement that the answers found run through.
  var lastStatement: Int { frames.last?.statement ?? -1 }

  /// The answers that the last search found, and the places of the items that it examined, by statement.
  var plan: [Int: Value] {
    Dictionary(uniqueKeysWithValues: frames.compactMap { frame in frame.taken.map { (frame.statement, $0) } })
  }

  var watchedGoalsMet: [Int] { frames.flatMap { $0.metBefore + $0.metAfter } }

  /// Runs these statements in order. An `end` before the goal is a failure, and one after it ends the search.
  mutating func run(_ statements: [Int], toward goal: Goal?, as strategy: Strategy = Strategy(), budget: Int) -> Outcome
  {
    self.strategy = strategy
    self.goal = goal
    frames = []
    hasEnded = false
    effort = 0
    while frames.count < statements.count, !hasEnded {
      frames.append(Frame(statement: statements[frames.count]))
      effort += 1
      var failure = enter()
      while var conflict = failure {
        guard effort <= budget else { return .undecided }
        while let frame = frames.last, conflict.statements.remove(frame.statement) == nil { pop() }
        guard !frames.isEmpty else { return conflict.isExact ? .impossible : .undecided }
        if top.isTryingSpare { conflict.isExact = true }
        top.blame.merge(conflict)
        failure = tryNext()
      }
    }
    return strategy.isRelaxed ? .undecided : .found
  }

  private var top: Frame {
    get { frames[frames.count - 1] }
    _modify { yield &frames[frames.count - 1] }
  }

  @discardableResult
  private mutating func pop() -> Frame {
    let frame = frames.removeLast()
    if let earlier = frame.earlierItems {
      knowledge.scope[earlier.slot] = earlier.value
      knowledge.certainties[earlier.slot] = earlier.certainty
    }
    return frame
  }

  private func conflict(_ explanation: Explanation) -> Conflict {
    Conflict(statements: Set(explanation.slots.compactMap { model.owners[$0] }), isExact: explanation.isExact)
  }

  /// A failure of the top statement, for this reason and for whatever made the statement apply.
  private func failure(_ explanation: Explanation) -> Conflict {
    var failure = conflict(top.isLoose ? explanation.inexact : explanation)
    failure.statements.insert(top.statement)
    return failure
  }

  private mutating func depend(on explanation: Explanation) {
    top.blame.statements.formUnion(conflict(explanation).statements)
    top.isLoose = top.isLoose || !explanation.isExact
  }

  private var notesMilestones: Bool { !strategy.isRelaxed && !strategy.isPartial }

  private mutating func note(_ milestone: Milestone) {
    if notesMilestones { milestones.insert(milestone) }
  }

  private mutating func obstacle(at moment: Goal.Moment) -> Conflict? {
    if let watched = strategy.watched[top.statement] {
      let met = watched.filter { $0.goal.moment == moment && $0.goal.obstacle(knowledge) == nil }.map(\.number)
      if moment == .after { top.metAfter = met } else { top.metBefore += met }
    }
    guard let goal, goal.statement == top.statement, goal.moment == moment else { return nil }
    let obstacle = goal.obstacle(knowledge)
    hasEnded = obstacle == nil && goal.stops
    // The goal is missed for these values, however its statement came to apply.
    return obstacle.map(conflict)
  }

  private var isAtGoal: Bool { goal?.statement == top.statement }
  private var mustApply: Bool { isAtGoal && goal?.moment != .before }
  private var forgives: Bool { goalsHere.contains(where: \.forgives) }
  private var takesUnoffered: Bool { goalsHere.contains(where: \.takesUnoffered) }

  private var goalsHere: [Goal] {
    (isAtGoal ? [goal].compactMap { $0 } : []) + (strategy.watched[top.statement] ?? []).map(\.goal)
  }

  private mutating func set(_ slot: Int, to value: Value, _ certainty: Certainty) {
    knowledge.scope[slot] = value
    knowledge.certainties[slot] = top.isLoose ? .loose : certainty
  }

  /// Makes the top statement depend on its step's being on the route, and returns whether it is.
  private mutating func isOnRoute(_ step: Int) -> Bool {
    guard step >= 0, model.gates[step] >= frames[0].statement else { return true }
    top.blame.statements.insert(model.gates[step])
    top.isLoose = !routes[step].isExact
    if model.form.steps[step].repetition != nil { top.blame.statements.insert(model.gates[step] + 1) }
    guard let index = model.form.steps[step].repetition?.indexSlot, top.statement > model.gates[step] + 1 else {
      return routes[step].isOn
    }
    return routes[step].isOn && scope[index] != Value(0)
  }

  private mutating func skip(_ slot: Int?) -> Conflict? {
    if let slot { set(slot, to: .absent, .fixed) }
    return isAtGoal ? failure(Explanation()) : nil
  }

  private mutating func enter() -> Conflict? {
    switch model.statements[top.statement] {
    case .enter(let step): return enterGate(of: step)
    case .field(let field): return isOnRoute(field.step) ? enter(field) : skip(field.slot)
    case .nextItem(let step):
      guard let repetition = step.repetition, repetition.join == nil else { return nil }
      guard isOnRoute(step.index) else { return skip(repetition.indexSlot) }
      let planned = guesses(strategy.plan[top.statement].map { [$0] } ?? [])
      let isBound = strategy.isBoundByPlan && !planned.isEmpty
      top.untried = (planned + (isBound ? [] : Candidates(model: model, scope: scope).indices(of: repetition)))[...]
      return tryNext()
    case .check(let step) where step.repetition?.join != nil: return close(join: step)
    case .check(let step):
      let hasItems = isOnRoute(step.index)
      return hasItems || routes[step.index].isOn ? close(step, hasItems: hasItems) : skip(step.repetition?.listSlot)
    case .openList, .leavePage, .closeItem: return nil
    }
  }

  private mutating func enterGate(of step: Step) -> Conflict? {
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

  private mutating func enter(_ field: Field) -> Conflict? {
    if let conflict = obstacle(at: .before) { return conflict }
    if hasEnded { return nil }
    let verdict = field.applies(in: scope)
    var explanation = knowledge.explain(
      [model.routing[field.slot]?.condition ?? field.condition] + (field.rules.choicesFrom.map { [$0.term] } ?? []))
    // The host fills an empty list, with choices that we cannot know.
    if field.rules.choices?.choices.isEmpty == true { explanation = explanation.inexact }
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

  private func guesses(_ values: [Value]) -> [Candidate] {
    values.map { Candidate(value: $0, certainty: .fixed, isGuess: true) }
  }

  /// The planned answer, then those that the goal names, the preferred ones, and then the usual one.
  private mutating func guesses(for field: Field) -> [Candidate] {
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

  private func candidates(forQuestion field: Field) -> [Candidate] {
    let candidates = Candidates(
      model: model, scope: scope, sought: goal?.literals[field.slot] ?? [], takesUnoffered: takesUnoffered)
    let spans = strategy.isRelaxed ? candidates.span(ofChoicesOf: field) : nil
    return strategy.arranged(spans ?? candidates.all(for: field), at: top.statement)
  }

  private mutating func candidates(forComputed field: Field) -> [Candidate] {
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
    return candidates.ordered(for: field, within: .everything).filter { !$0.isSpare } + [
      Candidate(value: .absent, certainty: .fixed)
    ]
  }

  /// Tries the top statement's remaining candidates. Gives `nil` if one works, and otherwise whom to blame.
  private mutating func tryNext() -> Conflict? {
    while let candidate = nextCandidate() {
      // Exact failures of the other candidates prove that the spares would fail too.
      if candidate.isSpare, top.blame.isExact, !top.isLoose { continue }
      effort += 1
      top.isTryingSpare = candidate.isSpare || candidate.isGuess
      guard var refusal = take(candidate) ?? obstacle(at: .after) else { return nil }
      guard refusal.statements.remove(top.statement) != nil else {
        // The goal is missed whatever this statement's value is.
        pop()
        return refusal
      }
      if top.isTryingSpare { refusal.isExact = true }
      top.blame.merge(refusal)
    }
    let frame = pop()
    return Conflict(statements: frame.blame.statements, isExact: frame.blame.isExact && !frame.isLoose)
  }

  private mutating func nextCandidate() -> Candidate? {
    if top.untried.isEmpty, let field = top.unexplored {
      top.unexplored = nil
      top.untried = candidates(forQuestion: field)[...]
    }
    return top.untried.popFirst()
  }

  private mutating func take(_ candidate: Candidate) -> Conflict? {
    switch model.statements[top.statement] {
    case .field(let field): return take(candidate, for: field)
    case .nextItem(let step):
      guard let repetition = step.repetition, (try? step.beginItems(in: &knowledge.scope) ?? 0) != nil else {
        return failure(Explanation().inexact)
      }
      top.taken = candidate.value
      set(repetition.indexSlot, to: candidate.value, candidate.certainty)
      let beyond = repetition.count.map { Term.compare(.greater, .slot(repetition.indexSlot), $0.term) }
      if let beyond, scope.truth(of: beyond).isTrue { return failure(knowledge.explain([beyond])) }
      guard repetition.readsItself else { return nil }
      guard let before = ItemBuilder(model: model, examined: scope).itemsBeforeExamined(in: step) else {
        return failure(Explanation().inexact)
      }
      set(
        repetition.listSlot, to: Value(list: before), before.isEmpty && candidate.certainty == .fixed ? .fixed : .loose)
      return nil
    default: return nil
    }
  }

  private mutating func take(_ candidate: Candidate, for field: Field) -> Conflict? {
    var isValid = true
    if field.role == .question { top.taken = candidate.value }
    if strategy.isRelaxed, field.role == .computed {
      set(field.slot, to: candidate.value, candidate.certainty)
      return nil
    }
    do { try AnswerReader.fill(field, given: candidate.value.written, style: .data, in: &knowledge.scope) } catch {
      isValid = false
    }
    // The reader may spell a literal differently, and then the literal itself is no answer.
    let isAsTried = !isValid || scope[field.slot] == candidate.value || field.selection == .several
    set(field.slot, to: isValid ? scope[field.slot] : candidate.value, isAsTried ? candidate.certainty : .loose)
    if isValid, candidate.value.isPresent {
      note(.passed(top.statement))
      if field.role == .question, !candidate.isGuess, usualAnswers[top.statement] == nil {
        usualAnswers[top.statement] = candidate.value
      }
    }
    guard !isValid else { return nil }
    let refusals =
      candidate.value.isPresent
      ? field.refusals.filter { scope.truth(of: $0).isTrue }.map { knowledge.explain([$0]) } : []
    let cannotCompute = candidate.value.isPresent && field.refusals.contains { scope.truth(of: $0) == .failed }
    if forgives, !refusals.isEmpty || candidate.value.isAbsent || cannotCompute || takesUnoffered {
      return nil
    }
    // A choice that is not on offer stands for all such, whatever else is wrong with it.
    let isHeldBack =
      field.selection == .one
      && field.rules.choices?.choices.first { $0.value == candidate.value }.map { scope.test($0.when).isFalse } == true
    if !isHeldBack, let refusal = refusals.first(where: \.isExact) ?? refusals.first { return failure(refusal) }
    let routing = knowledge.explain(
      (model.routing[field.slot]?.terms ?? []) + (candidate.value.isAbsent ? [] : field.constraints.map(\.term)))
    return failure(candidate.certainty == .fixed ? routing : routing.inexact)
  }

  private mutating func close(_ step: Step, hasItems: Bool) -> Conflict? {
    if let repetition = step.repetition {
      let isShown = hasItems && (repetition.count != nil || step.isShown(in: scope).isTrue)
      if hasItems { depend(on: Explanation(slots: Set(repetition.count?.reads ?? []))) }
      guard let items = isShown ? items(of: step, keepsExamined: true) : [] else {
        return failure(toFillOut: repetition)
      }
      let slot = repetition.listSlot
      top.earlierItems = (slot, scope[slot], knowledge.certainties[slot])
      let certainty: Certainty = items.isEmpty ? .loose : .alike
      set(slot, to: Value(list: items), hasItems ? certainty : .fixed)
    }
    return runChecks(of: step)
  }

  private mutating func items(of step: Step, keepsExamined: Bool) -> [Value]? {
    let items = ItemBuilder(model: model, examined: scope).items(of: step, keepsExamined: keepsExamined)
    effort += max(0, (items?.count ?? 2) - 1) * (model.closes[step.index] - model.gates[step.index]) / 2
    return items
  }

  private func failure(toFillOut repetition: Repetition) -> Conflict {
    failure(Explanation(slots: Set(repetition.columns.map(\.slot)), isExact: false))
  }

  /// Other items than the examined one may meet its `where`, so a join is on the route more often than its gate says.
  private mutating func close(join step: Step) -> Conflict? {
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
}
