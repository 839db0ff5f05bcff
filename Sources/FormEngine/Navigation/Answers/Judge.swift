/// Drives the walker over a sheet without stopping: it notes each error and goes on.
struct Judge {
  var errors: [AnswerError]
  private(set) var ending: Step?
  /// Filled in if it is set.
  var survey: Survey?
  /// Filled in if it is set.
  var stack: StepStack?
  var fillsLists = false
  private let style: AnswerStyle
  private let isUnfinished: Bool
  /// The paths that have an error already.
  private var blamed: Set<String>
  /// What is to become of each list that is open, the outermost first.
  private var listPlans: [(length: Int, isKnown: Bool)] = []

  init(style: AnswerStyle, isUnfinished: Bool, errors: [AnswerError]) {
    self.style = style
    self.isUnfinished = isUnfinished
    self.errors = errors
    blamed = errors.isEmpty ? [] : Set(errors.map(\.path))
  }

  mutating func drive(_ walker: inout Walker) {
    walker.expectsUnknowns = isUnfinished || !errors.isEmpty
    walker.walk { walker, encounter in
      switch encounter {
      case .step(let step): arrive(at: step, in: walker.scope)
      case .question(let field): answer(field, with: &walker)
      case .endOfPage: break
      case .betweenItems: goOnInList(with: &walker)
      case .skippedStep(let step): survey?.noteSkipped(step, in: walker.item, of: walker.sheet)
      case .skippedItem(let step, let item): survey?.noteSkipped(contentsOf: step, in: item, of: walker.sheet)
      case .doubledItems(let errors, _):
        for error in errors { report(error, to: &walker) }
      case .skippedQuestion(let field): survey?.noteSkipped(field, by: walker)
      case .fault(_, let error, let field):
        if !isYetToBeAsked(field, by: walker) { report(error, to: &walker) }
      case .failedChecks(let step, let errors): report(failedChecks: errors, of: step, to: &walker)
      case .end(let step):
        if let step { end(at: step, with: &walker) }
        return false
      }
      return true
    }
  }

  private mutating func arrive(at step: Step, in scope: borrowing Scope) {
    survey?.noteVisit(to: step)
    if errors.isEmpty { stack?.pushIfShown(step, knowing: scope) }
  }

  @inline(__always)
  private mutating func answer(_ field: Field, with walker: inout Walker) {
    let answer = walker.standingAnswer(to: field)
    let isOpen = isYetToBeAsked(answer)
    survey?.noteAsked(field, isAnswered: !isOpen, by: walker)
    guard !isOpen else { return walker.leaveOpen(field) }
    do {
      try walker.answer(field, with: answer.given, style: style)
      if isUnfinished, walker.holdsItsDefault(field) { survey?.defaults.append(Cell(field, in: walker.item)) }
    } catch {
      report(error, to: &walker)
    }
  }

  /// A question that has no answer yet is not one to correct, even if its condition cannot be computed.
  private func isYetToBeAsked(_ field: Field?, by walker: Walker) -> Bool {
    guard let field, field.role == .question else { return false }
    return isYetToBeAsked(walker.standingAnswer(to: field))
  }

  private func isYetToBeAsked(_ answer: Answer) -> Bool { isUnfinished && answer.isOpen }

  private mutating func goOnInList(with walker: inout Walker) {
    let done = walker.openList.items.count
    if done == 0 { listPlans.append(planItems(with: &walker)) }
    guard done == listPlans.last?.length else { return walker.beginItem() }
    survey?.noteEnd(of: walker.openList, in: walker.sheet)
    walker.closeList(isKnown: listPlans.removeLast().isKnown)
  }

  /// If the number of items is wrong, those that were given are still judged.
  private mutating func planItems(with walker: inout Walker) -> (length: Int, isKnown: Bool) {
    let list = walker.openList
    let answer = walker.sheet[list.id]
    if answer.isFaulty, let required = list.required, !list.asksAnything(in: walker.scope) { return (required, false) }
    guard list.isKnown, !answer.isFaulty else { return (answer.count, false) }
    if !isUnfinished,
      let error = list.surplus(in: answer, scope: walker.scope)
        ?? (fillsLists ? nil : list.shortage(in: answer, scope: walker.scope))
    {
      report(error.at(walker.path(of: list.id)), to: &walker)
      return (answer.count, false)
    }
    if let required = list.required { return (required, true) }
    return (max(answer.count, list.fewest), answer.isClosed || !isUnfinished)
  }

  private mutating func end(at step: Step, with walker: inout Walker) {
    ending = step
    survey?.route.append(step.index)
    step.clearLaterSteps(in: &walker.scope)
    for later in walker.scope.form.steps[(step.index + 1)...] where later.isOnStack {
      survey?.noteSkipped(later, in: .form, of: walker.sheet)
    }
  }

  private mutating func report(_ error: AnswerError, to walker: inout Walker) {
    walker.expectsUnknowns = true
    if blamed.insert(error.path).inserted { errors.append(error) }
  }

  /// A field that a check blames is as unknown as an invalid one, so that no error follows from it.
  private mutating func report(failedChecks: [AnswerError], of step: Step, to walker: inout Walker) {
    for error in failedChecks {
      guard
        let culprit = (step.repetition == nil ? step.ownFields : []).first(where: { walker.path(of: $0) == error.path })
      else {
        errors.append(error)
        continue
      }
      report(error, to: &walker)
      walker.leaveOpen(culprit)
    }
  }
}
