/// Runs a form's program: the one place that decides what is on the route, and in what order.
///
/// It has two drivers. ``Navigator`` stops and asks, and ``Judge`` notes each error and goes on.
struct Walker: Sendable {
  /// The value of every slot that has been passed. Later slots hold leftovers, which nothing reads.
  var scope: Scope
  var sheet: AnswerSheet
  /// Whether an error or an unasked question may have left a value unknown.
  var expectsUnknowns = false
  /// The item whose fields are being gone through.
  private(set) var item = ItemID.form
  private(set) var list: OpenList?
  /// The address of the next instruction.
  private var address = 0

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
    case .nextItem: .betweenItems
    case .field(let field): reach(field)
    case .leavePage(let step): .endOfPage(step: step)
    case .closeItem(let step): closeItem(of: step)
    case .check(let step): check(step)
    }
  }

  private func landmarks(of step: Step) -> Program.Landmarks { scope.form.program.landmarks[step.index] }

  // MARK: Steps

  @inline(__always)
  private mutating func enter(_ step: Step) -> Encounter? {
    let verdict = step.applies(in: scope)
    if verdict.isTrue { return step.outcome == nil ? .step(step) : .end(step) }
    if verdict.isFalse { return skip(step) }
    return leaveUndecided(step, hasFailed: verdict == .failed)
  }

  private mutating func leaveUndecided(_ step: Step, hasFailed: Bool) -> Encounter? {
    let fault = hasFailed ? Encounter.fault(step, scope.errorWording.notComputable(step)) : nil
    // If it is not known whether the form stops here, nothing later can be known either.
    let last = step.outcome == nil ? step.index : scope.form.steps.count - 1
    for undecided in scope.form.steps[step.index...last] { jump(over: undecided, leaving: .undecided) }
    return fault
  }

  private mutating func skip(_ step: Step) -> Encounter {
    jump(over: step, leaving: .absent)
    return .skippedStep(step)
  }

  private mutating func jump(over step: Step, leaving value: Value) {
    scope.fill(step, with: value)
    address = landmarks(of: step).end
  }

  private func check(_ step: Step) -> Encounter? {
    let errors = step.failedChecks(in: scope)
    return errors.isEmpty ? nil : .failedChecks(step, errors)
  }

  /// What leaving the page would object to: a duplicate item, or the checks of a step that does not repeat.
  func objections(toPageOf step: Int) -> [AnswerError] {
    guard item == .form else { return openList.duplicate(in: scope).map { [$0] } ?? [] }
    let step = scope.form.steps[step]
    return step.hasChecks ? step.failedChecks(in: scope) : []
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
  func standingAnswer(to field: Field) -> Answer { sheet[field, in: item].standing(for: field, in: scope) }

  /// Gives a question its value, or with `nil` its default. An error leaves the value unknown.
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

  func path(of field: Field) -> String { scope.form.steps[field.step].path(of: field, item: list?.items.count ?? 0) }

  // MARK: Lists

  /// The list that the walker is known to be in.
  var openList: OpenList {
    guard let list else { preconditionFailure("a list is open") }
    return list
  }

  private mutating func open(listOf step: Step) -> Encounter? {
    if step.repetition?.count == nil {
      let isShown = step.isShown(in: scope)
      if isShown.isFalse { return skip(step) }
      if isShown.isUnknown, expectsUnknowns {
        jump(over: step, leaving: .undecided)
        return nil
      }
    }
    do {
      list = OpenList(step, in: item, required: try step.beginItems(in: &scope))
      return nil
    } catch {
      list = OpenList(step, in: item, required: nil)
      list?.isKnown = false
      return .fault(step, error)
    }
  }

  /// Goes into the next item of the open list.
  mutating func beginItem() {
    let step = openList.step
    let place = openList.items.count
    item = sheet.items.makeItems(place + 1, in: openList.id, of: step)[place]
    setIndex(of: step, to: Value(place + 1))
  }

  private mutating func closeItem(of step: Step) -> Encounter? {
    let duplicate = list?.duplicate(in: scope)
    list?.append(step.item(in: scope))
    item = list?.id.parent ?? .form
    setIndex(of: step, to: .absent)
    address = landmarks(of: step).nextItem
    return duplicate.map { .fault(step, $0) }
  }

  /// Completes the open list, and goes on to its checks if it is known.
  mutating func closeList(isKnown: Bool = true) {
    guard let closed = list.take(), let slot = closed.step.repetition?.listSlot else {
      preconditionFailure("a list is open")
    }
    if isKnown, closed.isKnown {
      scope[slot] = Value(list: closed.items)
      address = landmarks(of: closed.step).afterAnswers
    } else {
      scope[slot] = .undecided
      address = landmarks(of: closed.step).end
    }
  }

  private mutating func setIndex(of step: Step, to index: Value) {
    if let slot = step.repetition?.indexSlot { scope[slot] = index }
  }

  // MARK: Going back

  /// Returns to a stop that has been passed, and stands as it did on reaching it.
  mutating func retrace(to stop: Stop) {
    guard let index = stop.step, !stop.isEnd else { preconditionFailure("the end is never passed") }
    let step = scope.form.steps[index]
    switch stop {
    case .question(let cell):
      retrace(to: cell.page.item, of: step)
      address = landmarks(of: step).firstField + cell.offset + 1
    case .text(let page):
      retrace(to: page.item, of: step)
      address = landmarks(of: step).leavePage + 1
    case .addAnother(let id, let count):
      reopenList(of: step)
      list?.removeItems(from: Int(count))
      item = id.parent
      setIndex(of: step, to: .absent)
      address = landmarks(of: step).nextItem + 1
    case .end:
      break
    }
  }

  /// Returns to a repeat that has been reached, to go through its items again.
  mutating func retrace(toStartOf step: Step) {
    item = .form
    list = nil
    address = landmarks(of: step).enter + 1
  }

  private mutating func retrace(to target: ItemID, of step: Step) {
    item = target
    guard step.repetition != nil else {
      list = nil
      return
    }
    reopenList(of: step)
    let place = sheet.items.place(of: target)
    if let count = list?.items.count, place < count, let values = list?.items[place] {
      step.load(values, into: &scope)
      list?.removeItems(from: place)
    }
    setIndex(of: step, to: Value(place + 1))
  }

  private mutating func reopenList(of step: Step) {
    guard list?.step !== step, let slot = step.repetition?.listSlot else { return }
    var reopened = OpenList(step, in: .form, required: try? step.beginItems(in: &scope))
    for item in scope[slot].elements { reopened.append(item) }
    list = reopened
  }
}
