import FormEngine

/// What nobody can reach, and what nobody can get past.
extension FormChecker {
  mutating func checkRoutes(progress: ShareReport) {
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
      huntDivision(in: step.when, .before, at: gate)
      let isReached = require(
        .applied(gate), Goal(at: gate, .applying), "unreachable_step", "reach the step '\(step.id)'", at: location)
      guard isReached else { continue }
      firstToCheck = step.index
      if endsEveryRoute(step) { finalEnd = step }
      let arePassable = step.fields.map { check($0) }
      if !arePassable.contains(false) { checkLeaving(step) }
    }
  }

  private mutating func endsEveryRoute(_ step: Step) -> Bool {
    guard step.outcome != nil, form.groups(around: step).allSatisfy({ $0.when == nil }) else { return false }
    return explorer.decide(Goal(at: model.gates[step.index], .before, where: .not(step.condition))) == .impossible
  }

  private mutating func checkLeaving(_ step: Step) {
    guard let location = step.checks.first?.assertion.location else { return }
    let close = model.closes[step.index]
    let action = "pass the checks of the step '\(step.id)'"
    guard require(.passed(close), Goal(at: close, .after), "impossible_check", action, at: location) else { return }
    for check in step.checks { huntDivision(in: check.assertion, .applying, at: close) }

    let firstSlot = step.slots.lowerBound
    let hasQuestions = step.fields.contains { $0.role == .question }
    let readsEarlierAnswers = step.checks.contains { $0.assertion.reads.contains { $0 < firstSlot } }
    guard step.repetition == nil, hasQuestions, readsEarlierAnswers else { return }
    huntDeadEnd(in: model.gates[step.index] + 1...close, from: firstSlot, "no answers \(action)", at: location)
  }

  /// Returns whether the field lets anyone past it.
  private mutating func check(_ field: Field) -> Bool {
    guard let statement = model.owners[field.slot] else { return true }
    huntDivision(in: field.when, .before, at: statement)
    let name = "the \(field.role == .question ? "question" : "field") '\(field.id)'"
    if field.rules.listsNoChoices {
      report("unreachable_question", "nobody can reach \(name)", at: field.location, suggestion: "it has no choices")
    }
    guard !field.hasEmptyChoiceList else { return true }
    let isReached = require(
      .applied(statement), Goal(at: statement, .applying, stops: true), "unreachable_question", "reach \(name)",
      at: field.conditions.last?.location ?? field.location)
    guard isReached else { return true }
    checkChoices(of: field, at: statement)
    for formula in [field.formula, field.defaultFrom, field.requiredWhen, field.rules.minFrom, field.rules.maxFrom] {
      huntDivision(in: formula, .applying, at: statement)
    }
    return checkRules(of: field, named: name, at: statement)
  }

  private mutating func checkChoices(of field: Field, at statement: Int) {
    for (index, choice) in (field.rules.choices?.choices ?? []).enumerated() {
      guard let when = choice.when else { continue }
      let action = "be offered the choice \(choice.value.written.json) of '\(field.id)'"
      _ = require(
        .offered(statement, choice: index), Goal(at: statement, .applying, stops: true, where: when.term),
        "unreachable_choice", action, at: when.location)
    }
  }

  /// Returns whether some value passes the field's bounds and checks.
  private mutating func checkRules(of field: Field, named name: String, at statement: Int) -> Bool {
    if field.rules.minLength > field.rules.maxLength || field.wantsMoreChoicesThanItHas {
      report("impossible_check", "nobody can pass the bounds of \(name)", at: field.location)
      return false
    }
    guard !field.refusals.isEmpty || field.rules.pattern != nil else { return true }
    let action = "pass the \(field.checks.isEmpty ? "bounds" : "checks") of \(name)"
    let isPassed = require(
      .passed(statement), Goal(at: statement, .after, where: .call(.has, [.slot(field.slot)])), "impossible_check",
      action, at: field.checks.first?.assertion.location ?? field.location)
    guard isPassed else { return false }
    for check in field.checks { huntDivision(in: check.assertion, .after, at: statement) }
    let hasConditionalChoices = field.rules.choices?.conditions.isEmpty == false
    let constrainsConditionalChoices = hasConditionalChoices && !field.constraints.isEmpty
    if field.role == .question, field.isConstrainedByOthers || constrainsConditionalChoices {
      huntDeadEnd(
        in: statement...statement, from: field.slot, "no answer to '\(field.id)' is accepted",
        at: field.constraints[0].location)
    }
    return true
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
}

extension Field {
  fileprivate var wantsMoreChoicesThanItHas: Bool {
    guard selection == .several, let list = rules.choices else { return false }
    return Value(list.choices.count).precedes(rules.min ?? .absent)
  }
}
