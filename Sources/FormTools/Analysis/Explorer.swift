import FormEngine

/// Decides goals about one form within a budget, remembering what it has seen happen.
struct Explorer {
  typealias Example = (inputs: FormValue, answers: FormValue)

  let model: FormModel

  private let slicer: Slicer
  private var search: RouteSearch
  private var proof: LocalProof
  /// Counted in statements, not in seconds, so that every machine gives the same report.
  private var budget: Int

  private static let budgetPerTry = 2_000
  /// For a search that has to get to the end of the form.
  private static let budgetPerWholeRun = 10 * budgetPerTry

  init(_ form: CompiledForm, today: CalendarDate) {
    model = FormModel(form)
    slicer = Slicer(model)
    let knowledge = Knowledge(Scope(form, today: today, language: nil), of: model)
    search = RouteSearch(model, knowledge: knowledge)
    proof = LocalProof(knowledge)
    budget = 1_000_000 + 200 * model.statements.count
  }

  /// The answers of the last search that met its goal, by statement.
  var plan: [Int: Value] { search.plan }

  func hasSeen(_ milestone: Milestone) -> Bool { search.milestones.contains(milestone) }

  /// One run through the whole form settles most goals, which spares each a search of its own.
  mutating func survey() {
    let outcome = run(Array(model.statements.indices), toward: nil, as: Strategy(), budget: Self.budgetPerWholeRun)
    guard outcome == .found else { return }
    // These answers go together.
    search.usualAnswers.merge(search.plan.filter(\.value.isPresent)) { $1 }
  }

  mutating func isPlainlyImpossible(_ goal: Goal) -> Bool { proof.refutes(goal) }

  /// Whether a goal is met by answers that also pass what comes after it.
  mutating func isMetToTheEnd(_ goal: Goal, preferring preference: Strategy.Preference?) -> Bool {
    let statements = slicer.withBarriers(statements(bearingOn: goal), before: .max)
    guard budget > 0 else { return false }
    return run(statements, toward: goal, as: Strategy(preference: preference), budget: Self.budgetPerWholeRun) == .found
  }

  /// - Parameter isWorthEffort: Otherwise it is tried in one way only.
  mutating func decide(_ goal: Goal, preferring preference: Strategy.Preference? = nil, isWorthEffort: Bool = true)
    -> RouteSearch.Outcome
  {
    if isPlainlyImpossible(goal) { return .impossible }
    guard budget > 0 else { return .undecided }
    let own = statements(bearingOn: goal)
    let all = slicer.withBarriers(own)
    let hasBarriers = own.count < all.count
    var tries = [(all, Strategy(preference: preference))]
    if isWorthEffort {
      // A goal that is out of reach without the barriers is so with them, and that is quicker to show.
      if hasBarriers { tries.append((own, Strategy(isPartial: true))) }
      tries += [(all, Strategy(order: .reversed)), (own, Strategy(isRelaxed: true))]
      if hasBarriers { tries.append((all, Strategy(isRelaxed: true))) }
      tries += [1, 2].map { (all, Strategy(order: .shuffled(seed: $0))) }
    }
    let allowed = isWorthEffort ? Self.budgetPerTry : 2 * Self.budgetPerTry
    for (statements, strategy) in tries {
      let outcome = run(statements, toward: goal, as: strategy, budget: allowed)
      let isExample = outcome == .found && !strategy.isPartial
      if isExample || outcome == .impossible { return outcome }
    }
    return .undecided
  }

  /// Whether a goal that its own statements allow is out of reach for another reason, such as an end that always comes first.
  mutating func isBarredByTheRest(_ goal: Goal) -> Bool {
    guard budget > 0 else { return false }
    return run(Array(0...goal.statement), toward: goal, as: Strategy(), budget: Self.budgetPerTry) == .impossible
  }

  /// Tries briefly to meet a further goal without changing a plan, and adds the answers that this takes.
  mutating func extend(_ plan: inout [Int: Value], toward goal: Goal, preferring preference: Strategy.Preference?)
    -> Bool
  {
    let statements = statements(bearingOn: goal)
    let planned = Dictionary(
      uniqueKeysWithValues: statements.compactMap { statement in plan[statement].map { (statement, $0) } })
    let strategy = Strategy(preference: preference, plan: planned, isBoundByPlan: true, isPartial: true)
    let outcome = search.run(statements, toward: goal, as: strategy, budget: 100 + 2 * statements.count)
    if outcome == .found { plan.merge(search.plan) { $1 } }
    return outcome == .found
  }

  /// How much the last search took.
  var effort: Int { search.effort }

  /// Answers up to a goal that the last search has met.
  mutating func example(ofDecided goal: Goal) -> Example? {
    example(of: goal, upTo: goal.statement + 1, as: Strategy(plan: plan))?.example
  }

  /// Answers that meet the goal and keep to a plan as far as they can, with the watched goals that they meet too.
  mutating func example(of goal: Goal, upTo end: Int, as strategy: Strategy) -> (example: Example, met: [Int])? {
    guard search.run(Array(0..<end), toward: goal, as: strategy, budget: Self.budgetPerTry + 8 * end) == .found else {
      return nil
    }
    return (search.example, search.watchedGoalsMet)
  }

  /// Whether a goal that may well be out of reach is met by some answers that come to mind.
  mutating func comesAbout(_ goal: Goal) -> Bool {
    let statements = slicer.withBarriers(statements(bearingOn: goal))
    // Later answers can use up a try before an earlier one is changed, so a second try starts from the last choices.
    for order in [Strategy.Order.usual, .reversed] where budget > 0 {
      let outcome = run(statements, toward: goal, as: Strategy(order: order), budget: Self.budgetPerTry)
      let wasCutShort = outcome == .undecided && search.effort > Self.budgetPerTry
      if !wasCutShort { return outcome == .found }
    }
    return false
  }

  private func statements(bearingOn goal: Goal) -> [Int] {
    slicer.closure(of: [goal.statement] + goal.reads.compactMap { model.owners[$0] }.filter { $0 < goal.statement })
  }

  private mutating func run(_ statements: [Int], toward goal: Goal?, as strategy: Strategy, budget allowed: Int)
    -> RouteSearch.Outcome
  {
    let outcome = search.run(statements, toward: goal, as: strategy, budget: allowed + 4 * statements.count)
    budget -= search.effort
    return outcome
  }
}
