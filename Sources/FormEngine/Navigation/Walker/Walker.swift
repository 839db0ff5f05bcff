/// Runs a form's program: the one place that decides what is on the route, and in what order.
///
/// ``Navigator`` drives it to stop and ask, and ``Judge`` to note each error and go on.
struct Walker: Sendable {
  /// The value of every slot that has been passed. Later slots hold leftovers, which nothing reads.
  var scope: Scope
  var sheet: AnswerSheet
  /// Whether an error or an unasked question may have left a value unknown.
  var expectsUnknowns = false
  /// The item whose fields are being gone through.
  var item = ItemID.form
  /// The lists that it is in, the outermost first.
  var lists: [OpenList] = []
  /// The items that were gone through in lists whose length is not known. No expression reads them.
  var unsettledLists: [ListID: [Value]] = [:]
  /// The address of the next instruction.
  var address = 0

  init(_ sheet: AnswerSheet, in scope: Scope) {
    self.sheet = sheet
    self.scope = scope
  }

  /// Runs the program, and hands the driver each encounter until it returns `false`, as it must at the end.
  ///
  /// This is inlined into each driver, where most encounters then cost nothing to build.
  @inline(__always)
  mutating func walk(while drive: (inout Walker, Encounter) -> Bool) {
    let instructions = scope.form.program.instructions
    while address < instructions.count {
      address += 1
      guard let encounter = run(instructions[address - 1]) else { continue }
      guard drive(&self, encounter) else { return }
    }
    _ = drive(&self, .end(nil))
  }

  /// Runs the program as far as the next encounter.
  mutating func advance() -> Encounter {
    var next = Encounter.end(nil)
    walk { _, encounter in
      next = encounter
      return false
    }
    return next
  }

  @inline(__always)
  private mutating func run(_ instruction: Instruction) -> Encounter? {
    switch instruction {
    case .enter(let step): enter(step)
    case .openList(let step): open(listOf: step)
    case .nextItem(let step): step.repetition?.join == nil ? .betweenItems : nextJoinedItem()
    case .field(let field): reach(field)
    case .leavePage(let step): .endOfPage(step: step)
    case .closeItem(let step): closeItem(of: step)
    case .check(let step): check(step)
    }
  }

  func landmarks(of step: Step) -> Program.Landmarks { scope.form.program.landmarks[step.index] }

  // MARK: Steps

  @inline(__always)
  private mutating func enter(_ step: Step) -> Encounter? {
    let verdict = step.applies(in: scope)
    if verdict.isTrue { return step.outcome == nil ? .step(step) : .end(step) }
    if verdict.isFalse { return skip(step) }
    return leaveUndecided(step, hasFailed: verdict == .failed)
  }

  private mutating func leaveUndecided(_ step: Step, hasFailed: Bool) -> Encounter? {
    let fault = hasFailed ? notComputable(step) : nil
    jump(over: step, leaving: .undecided)
    if step.mayEnd {
      // If it is not known whether the form stops here, nothing later can be known either.
      for slot in step.slots.upperBound..<scope.form.slotCount { scope[slot] = .undecided }
      address = scope.form.program.instructions.count
    }
    return fault
  }

  func notComputable(_ step: Step) -> Encounter {
    .fault(step, scope.errorWording.notComputable(step).at(path(of: step)))
  }

  mutating func skip(_ step: Step) -> Encounter {
    jump(over: step, leaving: .absent)
    return .skippedStep(step)
  }

  mutating func jump(over step: Step, leaving value: Value) {
    step.passOver(leaving: value, in: &scope)
    address = landmarks(of: step).end
  }

  private func check(_ step: Step) -> Encounter? {
    let errors = failedChecks(of: step)
    return errors.isEmpty ? nil : .failedChecks(step, errors)
  }

  /// What leaving the page would object to: a duplicate item, or the checks of a step that does not repeat.
  func objections(toPageOf step: Int) -> [AnswerError] {
    let step = scope.form.steps[step]
    guard step.repetition == nil else { return duplicate.map { [$0] } ?? [] }
    return step.hasChecks ? failedChecks(of: step) : []
  }

  // MARK: Fields

  @inline(__always)
  private mutating func reach(_ field: Field) -> Encounter? {
    field.role == .question && field.isUnconditional ? .question(field) : admit(field)
  }

  private mutating func admit(_ field: Field) -> Encounter? {
    do {
      let verdict = try AnswerReader.admit(field, in: &scope)
      if field.role == .question {
        if verdict.isTrue { return .question(field) }
        return verdict.isFalse ? .skippedQuestion(field) : nil
      }
      if verdict.isTrue { try AnswerReader.fill(field, given: nil, style: .data, in: &scope) }
      return nil
    } catch {
      return .fault(scope.form.steps[field.step], error.at(path(of: field)), field: field)
    }
  }

  /// What the sheet holds for a question that has been reached.
  @inline(__always)
  func standingAnswer(to field: Field) -> Answer { sheet.standingAnswer(to: field, in: item, scope: scope) }

  /// Gives a question its value, or with `nil` its default. An error leaves the value unknown.
  @inline(__always)
  mutating func answer(_ field: Field, with given: FormValue?, style: AnswerStyle) throws(AnswerError) {
    do {
      try AnswerReader.fill(field, given: given, style: style, in: &scope)
    } catch {
      throw error.at(path(of: field))
    }
  }

  func holdsItsDefault(_ field: Field) -> Bool {
    guard field.defaultFrom != nil, scope[field.slot].isPresent else { return false }
    return scope[field.slot] == AnswerReader.defaultValue(of: field, in: scope)
  }

  mutating func leaveOpen(_ field: Field) { scope[field.slot] = .undecided }

}
