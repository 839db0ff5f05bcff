import FormEngine

/// Faults that only some answers bring about. Each is reported with such answers.
extension FormChecker {
  /// How many statements may be run to show that one set of earlier answers is a dead end.
  private static let deadEndBudget = 500

  mutating func huntDivision(in formula: Formula?, _ moment: Goal.Moment, at statement: Int) {
    guard let formula else { return }
    let zeros = formula.term.divisors.map { Term.compare(.equal, $0, .constant(Value(0))) }
    guard !zeros.isEmpty else { return }
    let goal = Goal(at: statement, moment) { knowledge in
      let isZero = knowledge.scope.truth(of: .any(zeros)).isTrue
      if isZero, knowledge.scope.evaluate(formula.term) == .failed { return nil }
      let divisors = knowledge.explain([.any(zeros)])
      let whole = knowledge.examine(formula.term)
      if !isZero, divisors.isExact { return divisors }
      return Explanation(slots: whole.slots.union(divisors.slots), isExact: whole.certainty != .loose)
    }

    let outcome = explorer.decide(goal)
    if outcome == .found, let example = explorer.example(ofDecided: goal) {
      report(
        "division_by_zero", "this divides by zero \(describe(example))", at: formula.location,
        suggestion: "guard it with a condition, or give the divisor a 'min'")
    } else if outcome == .undecided || outcome == .found && !explorer.isBarredByTheRest(goal) {
      report(
        "division_by_zero", "could not decide whether this can divide by zero", at: formula.location,
        severity: .undecided)
    }
  }

  /// Looks for earlier answers after which these statements cannot be passed.
  mutating func huntDeadEnd(
    in statements: ClosedRange<Int>, from slot: Int, _ message: String, at location: Location
  ) {
    let model = model
    let formulas = statements.flatMap { model.formulas(of: model.statements[$0]) }
    let reads = Set(formulas.flatMap { model.slots(decidingOn: $0.term) }.filter { $0 < slot })
    // Several statements are the contents of a step, whose gate comes just before them.
    let entrance = statements.count > 1 ? statements.lowerBound - 1 : statements.lowerBound
    var goal = Goal(at: entrance, .applying) { knowledge in
      var given = knowledge
      given.firstFreeSlot = slot
      var inner = RouteSearch(model, knowledge: given)
      let outcome = inner.run(Array(statements), toward: nil, budget: Self.deadEndBudget)
      return outcome == .impossible ? nil : Explanation(slots: reads, isExact: false)
    }
    goal.reads = Array(reads)
    if explorer.comesAbout(goal), let example = explorer.example(ofDecided: goal) {
      report(
        "dead_end", "\(message) \(describe(example))", at: location,
        suggestion: "refuse those answers earlier, or add an 'end' step that explains")
    }
  }

  private func describe(_ example: Explorer.Example) -> String {
    let answers = "with the answers \(example.answers.json)"
    return example.inputs == [:] ? answers : "\(answers) and the inputs \(example.inputs.json)"
  }
}
