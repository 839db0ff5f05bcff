import FormEngine

/// Looks for answers that meet a goal, by backtracking over each question's candidates through the real engine.
///
/// A failure names the statements to blame, and the search jumps straight back to the latest of them. If it runs out
/// and every failure on the way was exact, that is a proof that no answers meet the goal.
struct RouteSearch {
  enum Outcome { case found, impossible, undecided }

  let model: FormModel
  var knowledge: Knowledge
  private(set) var milestones: Set<Milestone> = []
  var effort = 0

  var strategy = Strategy()
  private(set) var goal: Goal?
  private var frames: [Frame] = []
  /// For each step, whether it applies and whether that is exact.
  var routes: [(isOn: Bool, isExact: Bool)]
  var hasEnded = false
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

  var top: Frame {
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

  func conflict(_ explanation: Explanation) -> Conflict {
    Conflict(statements: Set(explanation.slots.compactMap { model.owners[$0] }), isExact: explanation.isExact)
  }

  /// A failure of the top statement, for this reason and for whatever made the statement apply.
  func failure(_ explanation: Explanation) -> Conflict {
    var failure = conflict(top.isLoose ? explanation.inexact : explanation)
    failure.statements.insert(top.statement)
    return failure
  }

  mutating func depend(on explanation: Explanation) {
    top.blame.statements.formUnion(conflict(explanation).statements)
    top.isLoose = top.isLoose || !explanation.isExact
  }

  var notesMilestones: Bool { !strategy.isRelaxed && !strategy.isPartial }

  mutating func note(_ milestone: Milestone) {
    if notesMilestones { milestones.insert(milestone) }
  }

  mutating func obstacle(at moment: Goal.Moment) -> Conflict? {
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

  var isAtGoal: Bool { goal?.statement == top.statement }
  var mustApply: Bool { isAtGoal && goal?.moment != .before }
  var forgives: Bool { goalsHere.contains(where: \.forgives) }
  var takesUnoffered: Bool { goalsHere.contains(where: \.takesUnoffered) }

  private var goalsHere: [Goal] {
    let watched = (strategy.watched[top.statement] ?? []).map(\.goal)
    guard let goal, isAtGoal else { return watched }
    return [goal] + watched
  }

  mutating func set(_ slot: Int, to value: Value, _ certainty: Certainty) {
    knowledge.scope[slot] = value
    knowledge.certainties[slot] = top.isLoose ? .loose : certainty
  }

  /// Makes the top statement depend on its step's being on the route, and returns whether it is.
  mutating func isOnRoute(_ step: Int) -> Bool {
    guard step >= 0, model.gates[step] >= frames[0].statement else { return true }
    top.blame.statements.insert(model.gates[step])
    top.isLoose = !routes[step].isExact
    if model.form.steps[step].repetition != nil { top.blame.statements.insert(model.gates[step] + 1) }
    guard let index = model.form.steps[step].repetition?.indexSlot, top.statement > model.gates[step] + 1 else {
      return routes[step].isOn
    }
    return routes[step].isOn && scope[index] != Value(0)
  }

  mutating func skip(_ slot: Int?) -> Conflict? {
    if let slot { set(slot, to: .absent, .fixed) }
    return isAtGoal ? failure(Explanation()) : nil
  }

  mutating func enter() -> Conflict? {
    switch model.statements[top.statement] {
    case .enter(let step): return enterGate(of: step)
    case .field(let field): return isOnRoute(field.step) ? enter(field) : skip(field.slot)
    case .nextItem(let step): return enterItem(of: step)
    case .check(let step) where step.repetition?.join != nil: return close(join: step)
    case .check(let step):
      let hasItems = isOnRoute(step.index)
      guard hasItems || routes[step.index].isOn else { return skip(step.repetition?.listSlot) }
      return close(step, hasItems: hasItems)
    case .openList, .leavePage, .closeItem: return nil
    }
  }

  /// Tries the top statement's remaining candidates. Gives `nil` if one works, and otherwise whom to blame.
  mutating func tryNext() -> Conflict? {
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

  mutating func take(_ candidate: Candidate) -> Conflict? {
    switch model.statements[top.statement] {
    case .field(let field): take(candidate, for: field)
    case .nextItem(let step): take(candidate, asIndexOf: step)
    default: nil
    }
  }
}
