import FormEngine

/// `wizard check`: faults in a form that loads. A warning rests on a proof, or on answers that show the fault.
package struct FormChecker {
  private let form: CompiledForm
  private var explorer: Explorer
  private var findings: [Finding] = []

  private var model: FormModel { explorer.model }

  package static func problems(in definition: FormDefinition, today: CalendarDate, progress: ShareReport = { _ in })
    -> [FormProblem]
  {
    let form = definition.compiled
    var checker = FormChecker(form: form, explorer: Explorer(form, today: today))
    checker.checkRoutes(progress: progress)
    checker.checkDefaults()
    checker.checkTranslations()
    checker.checkRenames()
    checker.checkBlocks()
    checker.findings += CurrencyCheck(model: checker.model).findings
    return form.source.text.problems(from: checker.findings).uniqued()
  }

  private mutating func report(
    _ code: String, _ message: String, at location: Location, suggestion: String? = nil,
    severity: FormProblem.Severity = .warning
  ) {
    var finding = Finding(FormProblem.Code(rawValue: code), message, at: location, suggestion: suggestion)
    finding.severity = severity
    findings.append(finding)
  }

  /// Returns whether the goal can be met, as far as is known, and warns if it cannot.
  private mutating func require(
    _ milestone: Milestone, _ goal: @autoclosure () -> Goal, _ code: String, _ action: @autoclosure () -> String,
    at location: Location
  ) -> Bool {
    if explorer.hasSeen(milestone) { return true }
    let outcome = explorer.decide(goal())
    if outcome == .impossible { report(code, "nobody can \(action())", at: location) }
    if outcome == .undecided {
      report(code, "could not decide whether anybody can \(action())", at: location, severity: .undecided)
    }
    return outcome == .found
  }

  private mutating func checkRoutes(progress: ShareReport) {
    explorer.survey()
    var finalEnd: Step?
    var firstToCheck = 0
    for step in form.steps where step.index >= firstToCheck {
      progress(Double(step.index) / Double(form.steps.count))
      // The steps of a group that nobody reaches need no warnings of their own.
      firstToCheck = step.span.upperBound
      let gate = model.gates[step.index]
      let location = step.when?.location ?? step.location
      if let finalEnd {
        report(
          "unreachable_step", "nobody can reach the step '\(step.id)'", at: location,
          suggestion: "the form always stops at '\(finalEnd.id)', if not before")
        continue
      }
      huntDivision(in: step.when, Goal.Moment.before, at: gate)
      guard
        require(
          .applied(gate), Goal(at: gate, .applying), "unreachable_step", "reach the step '\(step.id)'", at: location)
      else { continue }
      firstToCheck = step.index
      let isOnEveryRoute = form.groups(around: step).allSatisfy { $0.when == nil }
      if step.outcome != nil, isOnEveryRoute,
        explorer.decide(Goal(at: gate, .before, where: .not(step.condition))) == .impossible
      {
        finalEnd = step
      }
      let arePassable = step.fields.map { check($0) }
      guard let first = step.checks.first, !arePassable.contains(false) else { continue }
      let close = model.closes[step.index]
      guard
        require(
          .passed(close), Goal(at: close, .after), "impossible_check", "pass the checks of the step '\(step.id)'",
          at: first.assertion.location)
      else { continue }
      for check in step.checks { huntDivision(in: check.assertion, .applying, at: close) }
      if step.repetition == nil, step.fields.contains(where: { $0.role == .question }),
        step.checks.contains(where: { $0.assertion.reads.contains { $0 < step.slots.lowerBound } })
      {
        huntDeadEnd(
          in: gate + 1...close, from: step.slots.lowerBound, "no answers pass the checks of the step '\(step.id)'",
          at: first.assertion.location)
      }
    }
  }

  /// Returns whether the field lets anyone past it.
  private mutating func check(_ field: Field) -> Bool {
    guard let statement = model.owners[field.slot] else { return true }
    huntDivision(in: field.when, .before, at: statement)
    let name = "the \(field.role == .question ? "question" : "field") '\(field.id)'"
    if field.rules.listsNoChoices {
      report("unreachable_question", "nobody can reach \(name)", at: field.location, suggestion: "it has no choices")
    }
    guard field.rules.choices?.choices.isEmpty != true,
      require(
        .applied(statement), Goal(at: statement, .applying, stops: true), "unreachable_question", "reach \(name)",
        at: field.conditions.last?.location ?? field.location)
    else { return true }
    for (index, choice) in (field.rules.choices?.choices ?? []).enumerated() {
      guard let when = choice.when else { continue }
      let action = "be offered the choice \(choice.value.written.json) of '\(field.id)'"
      _ = require(
        .offered(statement, choice: index), Goal(at: statement, .applying, stops: true, where: when.term),
        "unreachable_choice", action, at: when.location)
    }
    for formula in [field.formula, field.defaultFrom, field.requiredWhen, field.rules.minFrom, field.rules.maxFrom] {
      huntDivision(in: formula, .applying, at: statement)
    }
    if field.rules.minLength > field.rules.maxLength
      || field.selection == .several
        && field.rules.choices.map({ Value($0.choices.count).precedes(field.rules.min ?? .absent) }) == true
    {
      report("impossible_check", "nobody can pass the bounds of \(name)", at: field.location)
      return false
    }
    guard !field.refusals.isEmpty || field.rules.pattern != nil else { return true }
    let action = "pass the \(field.checks.isEmpty ? "bounds" : "checks") of \(name)"
    guard
      require(
        .passed(statement), Goal(at: statement, .after, where: .call(.has, [.slot(field.slot)])), "impossible_check",
        action, at: field.checks.first?.assertion.location ?? field.location)
    else { return false }
    for check in field.checks { huntDivision(in: check.assertion, .after, at: statement) }
    if field.role == .question,
      field.constraints.contains(where: { $0.reads.contains { $0 != field.slot } })
        || !field.constraints.isEmpty && field.rules.choices?.conditions.isEmpty == false
    {
      huntDeadEnd(
        in: statement...statement, from: field.slot, "no answer to '\(field.id)' is accepted",
        at: field.constraints[0].location)
    }
    return true
  }

  private func describe(_ example: Explorer.Example) -> String {
    "with the answers \(example.answers.json)" + (example.inputs == [:] ? "" : " and the inputs \(example.inputs.json)")
  }

  private mutating func huntDivision(in formula: Formula?, _ moment: Goal.Moment, at statement: Int) {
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
    } else if outcome != .impossible {
      report(
        "division_by_zero", "could not decide whether this can divide by zero", at: formula.location,
        severity: .undecided)
    }
  }

  /// Looks for earlier answers after which these statements cannot be passed.
  private mutating func huntDeadEnd(
    in statements: ClosedRange<Int>, from slot: Int, _ message: String, at location: Location
  ) {
    let model = model
    let reads = Set(
      statements.flatMap { model.formulas(of: model.statements[$0]).flatMap(\.reads) }.filter { $0 < slot })
    var goal = Goal(at: statements.lowerBound - (statements.count > 1 ? 1 : 0), .applying) { knowledge in
      var given = knowledge
      given.firstFreeSlot = slot
      var inner = RouteSearch(model, knowledge: given)
      return inner.run(Array(statements), toward: nil, budget: 500) == .impossible
        ? nil : Explanation(slots: reads, isExact: false)
    }
    goal.reads = Array(reads)
    if explorer.comesAbout(goal), let example = explorer.example(ofDecided: goal) {
      report(
        "dead_end", "\(message) \(describe(example))", at: location,
        suggestion: "refuse those answers earlier, or add an 'end' step that explains")
    }
  }

  private mutating func checkDefaults() {
    // With every other answer unknown, and in two eras, a refusal cannot be anyone's fault but the form's.
    var scopes = [1000, 9000].compactMap { CalendarDate(year: $0, month: 1, day: 1) }.map {
      Scope(unknown: form, today: $0)
    }
    for field in form.inputs + form.steps.flatMap(\.fields)
    where field.role == .question && field.rules.choices?.choices.isEmpty != true {
      guard let location = field.defaultFrom?.location ?? field.defaultValue.map(Location.init) else { continue }
      let errors = scopes.indices.compactMap { index -> AnswerError? in
        defer { scopes[index][field.slot] = .undecided }
        do throws(AnswerError) { try AnswerReader.fill(field, given: nil, style: .data, in: &scopes[index]) } catch {
          return error
        }
        return nil
      }
      if errors.count == 2, errors[0] == errors[1], errors[0].code != .required {
        report("invalid_default", "the default of '\(field.id)' is refused: \(errors[0].message)", at: location)
      }
    }
  }

  private mutating func checkRenames() {
    let byItem = Dictionary(grouping: form.steps.flatMap(\.fields), by: \.owner)
    for fields in byItem.values {
      let ids = Set(fields.map(\.id))
      for field in fields {
        guard let earlier = field.renamedFrom.first(where: { $0 != field.id && ids.contains($0) }) else { continue }
        report(
          "ignored_rename", "'\(earlier)' is still a field, so its saved answers do not go to '\(field.id)'",
          at: field.location, suggestion: "give that field a new id; 'key' keeps its name in results")
      }
    }
  }

  private mutating func checkBlocks() {
    for block in form.source.unusedBlocks {
      report(
        "unused_block", "no step uses the block '\(block.key.clipped())', so its fields have not been checked",
        at: Location(block.value))
    }
  }

  private mutating func checkTranslations() {
    let languages = form.languages.map(Wording.base).uniqued()
    var seen: Set<Location> = []
    for text in form.translations where seen.insert(text.location).inserted {
      let missing = languages.filter { !text.tags.map(Wording.base).contains($0) }
      if !missing.isEmpty {
        report(
          "missing_translation", "this text has no translation into \(missing.joined(separator: ", "))",
          at: text.location)
      }
    }
  }
}
