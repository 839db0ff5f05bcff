/// Drives the walker over a whole sheet of answers without stopping, and finds every error that can be known.
package struct AnswerRun {
  package private(set) var errors: [AnswerError]
  /// The `end` step that was reached.
  package private(set) var ending: Step?
  package private(set) var survey: Survey?
  /// The steps that a person would have been shown, if they were asked for.
  private(set) var stack: StepStack?
  private(set) var walker: Walker
  private let style: AnswerStyle
  private let isUnfinished: Bool
  /// The paths that have an error already.
  private var blamed: Set<String>
  /// What is to become of the list that is open.
  private var listPlan = (length: 0, isKnown: true)

  /// - Parameter isUnfinished: Whether an unanswered question is yet to be asked, and so neither missing nor defaulted.
  package init(
    _ sheet: AnswerSheet, in scope: Scope, style: AnswerStyle = .data, errors: [AnswerError] = [], traces: Bool = false,
    surveys: Bool = false, isUnfinished: Bool = false
  ) {
    self.style = style
    self.errors = errors
    self.isUnfinished = isUnfinished
    blamed = errors.isEmpty ? [] : Set(errors.map(\.path))
    survey = surveys || scope.form.hasVerifications ? Survey() : nil
    stack = traces ? StepStack(scope) : nil
    walker = Walker(sheet, in: scope)
    walker.expectsUnknowns = isUnfinished || !errors.isEmpty
    run()
  }

  /// The value of every slot.
  package var scope: Scope { walker.scope }

  private mutating func run() {
    while true {
      switch walker.advance() {
      case .step(let step): arrive(at: step)
      case .question(let field): answer(field)
      case .endOfPage: break
      case .betweenItems: goOnInList()
      case .skippedStep(let step): survey?.noteSkipped(step, of: walker.sheet)
      case .skippedQuestion(let field): survey?.noteSkipped(field, in: walker.item, of: walker.sheet)
      case .fault(_, let error): report(error)
      case .failedChecks(let step, let errors): report(failedChecks: errors, of: step)
      case .end(let step): return end(at: step)
      }
    }
  }

  private mutating func arrive(at step: Step) {
    survey?.route.append(step.index)
    guard stack != nil, errors.isEmpty, !step.isShown(in: walker.scope).isFalse else { return }
    stack?.push(step, knowing: walker.scope)
  }

  private mutating func answer(_ field: Field) {
    let answer = walker.standingAnswer(to: field)
    let isYetToBeAsked = isUnfinished && answer.isOpen
    if survey != nil { note(field, isAnswered: !isYetToBeAsked) }
    guard !isYetToBeAsked else { return walker.leaveOpen(field) }
    do {
      try walker.answer(field, with: answer.given, style: style)
    } catch {
      report(error)
    }
  }

  private mutating func note(_ field: Field, isAnswered: Bool) {
    let cell = Cell(field, in: walker.item)
    survey?.asked.append((cell, isAnswered))
    if walker.sheet[field, in: walker.item].isOutdated(for: field, in: walker.scope) { survey?.outdated.append(cell) }
  }

  private mutating func goOnInList() {
    guard let done = walker.list?.items.count else { preconditionFailure("a list is open") }
    if done == 0, let list = walker.list { planItems(of: list) }
    guard done == listPlan.length else { return walker.beginItem() }
    if let step = walker.list?.step { survey?.noteSkipped(step, fromPlace: done, of: walker.sheet) }
    walker.closeList(isKnown: listPlan.isKnown)
  }

  /// If the number of items is wrong, those that were given are still judged.
  private mutating func planItems(of list: OpenList) {
    let answer = walker.sheet[list.id]
    guard list.isKnown, !answer.isFaulty else {
      listPlan = (length: answer.count, isKnown: false)
      return
    }
    if !isUnfinished, let error = list.surplus(in: answer, scope: scope) ?? list.shortage(in: answer, scope: scope) {
      report(error)
      listPlan = (length: answer.count, isKnown: false)
    } else if let required = list.required {
      listPlan = (length: required, isKnown: true)
    } else {
      listPlan = (length: max(answer.count, list.fewest), isKnown: answer.isClosed || !isUnfinished)
    }
  }

  private mutating func end(at step: Step?) {
    guard let step else { return }
    ending = step
    survey?.route.append(step.index)
    for later in walker.scope.form.steps[(step.index + 1)...] {
      walker.scope.fill(later, with: .absent)
      survey?.noteSkipped(later, of: walker.sheet)
    }
  }

  private mutating func report(_ error: AnswerError) {
    walker.expectsUnknowns = true
    if blamed.insert(error.path).inserted { errors.append(error) }
  }

  /// A field that a check blames is as unknown as an invalid one, so that no error follows from it.
  private mutating func report(failedChecks: [AnswerError], of step: Step) {
    for error in failedChecks {
      guard let culprit = step.fields.first(where: { step.path(of: $0, item: 0) == error.path }) else {
        errors.append(error)
        continue
      }
      report(error)
      walker.leaveOpen(culprit)
    }
  }
}

extension AnswerRun {
  /// Judges a document of answers.
  package init(
    _ answers: FormValue, in scope: Scope, style: AnswerStyle = .data, traces: Bool = false, surveys: Bool = false
  ) {
    var binder = AnswerBinder(scope)
    binder.bind(answers)
    self.init(binder.sheet, in: scope, style: style, errors: binder.errors, traces: traces, surveys: surveys)
    if answers.members == nil { errors = binder.errors }
  }

  package func path(of cell: Cell) -> String { walker.path(of: cell) }
  package func value(at cell: Cell) -> Value { walker.value(at: cell) }

}
