import FormEngine

/// Decides goals about one form within a budget, remembering what it has seen happen.
struct Explorer {
  let model: FormModel

  private var search: RouteSearch
  /// Counted in statements, not in seconds, so that every machine gives the same report.
  private var budget: Int

  static let budgetPerGoal = 20_000

  init(_ form: CompiledForm, today: CalendarDate) {
    model = FormModel(form)
    search = RouteSearch(model, knowledge: Knowledge(Scope(form, today: today, language: nil)))
    budget = 1_000_000 + 20 * model.statements.count
  }

  var scope: Scope { search.scope }

  /// One run through the whole form settles most goals, which spares each a search of its own.
  mutating func survey() { _ = run(model.statements.indices, toward: nil) }

  mutating func decide(_ goal: Goal) -> RouteSearch.Outcome {
    guard budget > 0 else { return .undecided }
    let group = model.group(of: goal.statement)
    let statements = group[..<group.partitionIndex { $0 > goal.statement }]
    let outcome = run(statements, toward: goal)
    guard outcome == .undecided else { return outcome }
    search.isRelaxed = true
    defer { search.isRelaxed = false }
    return run(statements, toward: goal)
  }

  /// Answers to the whole form that meet the goal, or to as much of it as can be completed.
  mutating func example(
    of goal: Goal, completing: Bool, budget: Int = Explorer.budgetPerGoal,
    arrange: @escaping (Field, [Candidate]) -> [Candidate] = { $1 }
  ) -> (inputs: FormValue, answers: FormValue)? {
    search.arrange = arrange
    defer { search.arrange = { $1 } }
    for end in (completing ? [model.statements.count] : []) + [goal.statement + 1]
    where search.run(0..<end, toward: goal, budget: budget + 4 * end) == .found {
      return search.example
    }
    return nil
  }

  private mutating func run(_ statements: some RandomAccessCollection<Int>, toward goal: Goal?) -> RouteSearch.Outcome {
    let outcome = search.run(statements, toward: goal, budget: Self.budgetPerGoal + 4 * statements.count)
    budget -= search.effort
    return outcome
  }

  func hasSeen(_ milestone: Milestone) -> Bool { search.milestones.contains(milestone) }
}
