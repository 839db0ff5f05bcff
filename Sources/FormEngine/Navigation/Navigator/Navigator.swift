/// Drives the walker for a person: it pushes each stop on the stack, and waits at the first that needs them.
struct Navigator: Sendable {
  /// Why the navigator waits at a stop that already has an answer.
  struct Hold: Sendable {
    var errors: [AnswerError] = []
    /// Whether the errors come from a check, a computed value or a count, and not from the answer at the stop itself.
    var isBlocked = false
  }

  /// Its top is where the person is, and the walker stands as it did on reaching that stop.
  var stack: StepStack
  var walker: Walker
  var hold = Hold()

  /// Goes to the first stop that needs the person.
  ///
  /// - Throws: A fault that comes before any stop, since no answer could mend it.
  init(_ sheet: AnswerSheet, in inputs: Scope) throws(AnswerErrors) {
    stack = StepStack(inputs)
    walker = Walker(sheet, in: inputs)
    goOn()
    guard !stack.stops.isEmpty else { throw AnswerErrors(hold.errors) }
    if field?.shape.secrecy == .secret { markDefaultsAhead() }
  }

  /// A draft leaves secrets out, so resuming stops short of accepted defaults that passing would have marked.
  private mutating func markDefaultsAhead() {
    for cell in outlook.survey?.defaults ?? [] {
      walker.sheet[form.field(at: cell), in: cell.page.item].followsDefault = true
    }
  }

  var form: CompiledForm { _read { yield walker.scope.form } }
  var scope: Scope { _read { yield walker.scope } }
  /// The question on top of the stack, unless that is another kind of stop.
  var field: Field? { stack.top.cell.map { form.field(at: $0) } }
  /// The step that the person is in, or the `end` step that was reached.
  var step: Step? { stack.top.step.map { form.steps[$0] } }
  /// All that can be known from the answers so far, those beyond the top of the stack too.
  var outlook: AnswerRun { AnswerRun(walker.sheet, in: scope, surveys: true, isUnfinished: true) }

  // MARK: Going on

  /// Leaves the top stop, which has been settled, for the next one that needs the person.
  mutating func goOn() {
    hold = Hold()
    while pushNextStop(), passTopStop() {}
  }

  /// Walks to the next stop and pushes it. If a fault comes first, this goes back to its cause and returns `false`.
  private mutating func pushNextStop() -> Bool {
    while true {
      switch walker.advance() {
      case .step(let step):
        stack.pushIfShown(step, knowing: walker.scope)
      case .question(let field):
        push(.question(Cell(field, in: walker.item)))
        return true
      case .endOfPage(let step):
        let page = Page(step: step, item: walker.item)
        guard isPageOfText(page) else { continue }
        push(.text(page))
        return true
      case .betweenItems:
        guard let stop = stopBetweenItems() else { continue }
        push(stop)
        return true
      case .end(let step):
        stack.push(.end(step: step.map { Int32($0.index) }))
        return true
      case .fault(let step, let error, _):
        goBack(toCauseOf: [error], in: step.span)
        return false
      case .failedChecks(let step, let errors):
        // From the last page of a group, the person can go back to any of the answers that its check weighs.
        goBack(toCauseOf: errors, in: step.index..<(step.index + 1))
        return false
      case .doubledItems(_, let kept):
        for cell in kept.flatMap({ walker.sheet.cells(within: $0, in: form) }) {
          walker.sheet.reopen(.question(cell), in: form)
        }
      case .skippedStep, .skippedItem, .skippedQuestion:
        continue
      }
    }
  }

  private mutating func push(_ stop: Stop) {
    if !walker.lists.isEmpty, let share = walker.shareDone(at: stop) { stack.advance(through: share) }
    stack.push(stop)
  }

  /// Whether the page that is being left has asked nothing, but has something to read.
  private func isPageOfText(_ page: Page) -> Bool {
    guard stack.stops.last?.page != page else { return false }
    let step = form.steps[page.step]
    return step.fields.isEmpty || step.notes.contains { walker.scope[$0.slot].isPresent }
  }

  /// Settles the top stop from the sheet, and returns whether that could be done without the person.
  mutating func passTopStop() -> Bool {
    switch stack.top {
    case .question(let cell): passQuestion(form.field(at: cell))
    case .text(let page): walker.sheet.readPages.contains(page)
    case .addAnother: passAddAnother()
    case .end: false
    }
  }

  private mutating func passQuestion(_ field: Field) -> Bool {
    let answer = walker.standingAnswer(to: field)
    guard answer.state == .given else { return false }
    do {
      try walker.answer(field, with: answer.value, style: .data)
    } catch {
      // The screen says by itself that it waits for a look-up.
      if error.code != .required, error.code != .notLookedUp { hold.errors = [error] }
      return false
    }
    if field.defaultFrom != nil { walker.sheet[field, in: walker.item].followsDefault = walker.holdsItsDefault(field) }
    // These have to keep their meaning when a currency or an item's name changes.
    if field.rules.currencyFrom != nil || field.shape.itemSource != nil { walker.storeValue(of: field) }
    walker.noteBasis(of: field)
    return true
  }

  // MARK: Going back

  /// Pops the stack to the stop at this depth.
  mutating func pop(to depth: Int) {
    stack.pop(to: depth)
    walker.retrace(to: stack.top)
    hold = Hold()
  }

  /// Returns to the answer in these steps that the errors blame, or else to the last stop, and waits there.
  private mutating func goBack(toCauseOf errors: [AnswerError], in steps: Range<Int>) {
    let inStep = stack.stops.indices.reversed().prefix { steps.contains(stack.stops[$0].step ?? -1) }
    let blamed = inStep.first { path(of: stack.stops[$0]) == errors[0].path }
    if let depth = blamed ?? stack.stops.indices.last { pop(to: depth) }
    hold = Hold(errors: errors, isBlocked: true)
  }

  /// Returns to one stop, which is asked again. What comes after it is asked only if it has become missing or invalid.
  mutating func edit(stopAt depth: Int) {
    walker.sheet.reopen(stack.stops[depth], in: form)
    pop(to: depth)
  }

  /// Returns to the screen that a stop is on, and has all that was passed there asked again.
  mutating func edit(screenAt depth: Int) { edit(stopsAt: Array(stack.screen(at: depth))) }

  /// Pops one stop, and returns whether there was one to go back to.
  mutating func backOneStop() -> Bool {
    guard stack.depth > 0 else { return false }
    walker.sheet.reopen(stack.top, in: form)
    edit(stopAt: stack.depth - 1)
    return true
  }

  /// Pops one screen, and returns whether there was one to go back to.
  mutating func backOneScreen() -> Bool {
    let current = stack.screen(at: stack.depth)
    guard current.lowerBound > 0 else { return false }
    for stop in stack.stops[current] { walker.sheet.reopen(stop, in: form) }
    edit(screenAt: current.lowerBound - 1)
    return true
  }

  /// Makes changes that stay on the current screen if they are refused, and undoes them in that case.
  mutating func atomically(_ change: (inout Navigator) throws(AnswerErrors) -> Void) throws(AnswerErrors) {
    let depth = stack.depth
    let firstOnScreen = stack.screen(at: depth).lowerBound
    let earlierHold = hold
    walker.sheet.beginChanges()
    do {
      try change(&self)
      walker.sheet.keepChanges()
    } catch {
      walker.sheet.undoChanges()
      pop(to: firstOnScreen)
      while stack.depth < depth, passTopStop(), pushNextStop() {}
      assert(stack.depth == depth, "the same answers lead to the same stop")
      hold = earlierHold
      throw error
    }
  }

  /// A stop's name in errors.
  func path(of stop: Stop) -> String {
    if let cell = stop.cell { return walker.path(of: cell) }
    guard let step = stop.step.map({ form.steps[$0] }) else { return "" }
    guard let owner = step.repetition?.owner else { return walker.sheet.path(step.id, within: stop.item, in: form) }
    if case .addAnother(let list, _) = stop { return walker.path(of: list) }
    return walker.path(of: walker.sheet.items.list(of: walker.sheet.items.item(around: stop.item, ownedBy: owner)))
  }
}
