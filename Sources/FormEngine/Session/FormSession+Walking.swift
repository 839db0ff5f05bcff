/// What the session keeps about the repeat that the cursor is in.
struct RepeatState: Sendable {
  var items: [Value] = []
  /// How many items there must be, if the repeat has a `count`.
  var count: Int?
  /// The item in which each `unique` combination was last seen. Going back leaves stale entries.
  var identities: [[Value]: Int] = [:]
}

extension FormSession {
  /// Moves on to the next stop that needs the person, or to the end.
  ///
  /// If a check or a computed value fails on the way, the session goes back to the stop to blame and holds the errors.
  /// It returns `false` if there is no stop to go back to.
  @discardableResult
  mutating func walk() -> Bool {
    errors = []
    isBlocked = false
    do {
      while cursor.step < form.steps.count, try pass(form.steps[cursor.step]) {}
    } catch {
      let inStep = trail.indices.reversed().prefix { trail[$0].step == cursor.step }
      let culprit = inStep.first { path(of: trail[$0]) == error.errors[0].path } ?? trail.indices.last
      if let culprit { rewind(to: culprit) }
      errors = error.errors
      isBlocked = true
      return culprit != nil
    }
    return true
  }

  /// Moves the cursor one place on, or returns `false` if it must wait.
  private mutating func pass(_ step: Step) throws(AnswerErrors) -> Bool {
    switch cursor.field {
    case Position.arrival: try arrive(at: step)
    case Position.decision: try decide(in: step)
    case step.fields.count: try leavePage(of: step)
    default: try pass(step.fields[cursor.field], in: step)
    }
  }

  private mutating func arrive(at step: Step) throws(AnswerErrors) -> Bool {
    let verdict = step.applies(in: scope)
    if case .failed = verdict { throw AnswerErrors([scope.errorWording.notComputable(step)]) }
    if verdict.isTrue, step.outcome != nil { return false }
    let isShown = verdict.isTrue && !step.isShown(in: scope).isFalse
    guard isShown || verdict.isTrue && (step.repetition == nil || step.repetition?.count != nil) else {
      scope.fill(step, with: .absent)
      cursor = Position(step: step.index + 1)
      return true
    }
    if step.repetition != nil {
      do { currentRepeat = RepeatState(count: try step.beginItems(in: &scope)) } catch {
        throw AnswerErrors([error])
      }
    }
    if isShown { stack.push(step, knowing: scope) }
    cursor.field = step.repetition == nil ? 0 : Position.decision
    return true
  }

  private mutating func decide(in step: Step) throws(AnswerErrors) -> Bool {
    guard let repetition = step.repetition else { return false }
    let done = cursor.item
    let (count, isClosed, isReopened) =
      sheet.repeats[step.index].map { ($0.count, $0.isClosed, $0.reopened.contains(done)) } ?? (0, false, false)
    scope[repetition.indexSlot] = .absent
    var addsItem = done < currentRepeat.count ?? repetition.min
    if currentRepeat.count == nil, !addsItem {
      if done == repetition.max, count > done {
        errors = [scope.errorWording.tooManyItems(in: step, most: done)]
        return false
      }
      if done < repetition.max {
        guard !isReopened, done < count || isClosed else { return false }
        trail.append(cursor)
        addsItem = done < count
      }
    }
    guard addsItem else {
      scope[repetition.listSlot] = Value(list: currentRepeat.items)
      return try leave(step)
    }
    if done >= count {
      sheet.repeats[step.index, default: AnswerSheet.Items()].count = done + 1
      sheet.repeats[step.index]?.isClosed = false
    }
    scope[repetition.indexSlot] = Value(done + 1)
    cursor.field = 0
    return true
  }

  private mutating func pass(_ field: Field, in step: Step) throws(AnswerErrors) -> Bool {
    let answer = sheet[field, in: step, item: cursor.item]
    let isAsked = field.role == .question && field.applies(in: scope).isTrue
    if isAsked, answer.state != .given { return false }
    do {
      try AnswerReader.settle(field, given: answer.value, style: .data, in: &scope)
    } catch {
      let error = error.at(path(of: cursor))
      guard isAsked else { throw AnswerErrors([error]) }
      errors = error.code == .required ? [] : [error]
      return false
    }
    if isAsked { trail.append(cursor) }
    cursor.field += 1
    return true
  }

  private mutating func leavePage(of step: Step) throws(AnswerErrors) -> Bool {
    if trail.last?.sharesPage(with: cursor) != true,
      step.fields.isEmpty || step.fields.contains(where: { $0.role == .note && scope[$0.slot].isPresent })
    {
      guard readPages.contains(cursor) else { return false }
      trail.append(cursor)
    }
    guard step.repetition != nil else { return try leave(step) }
    if let error = duplicateError(in: step, scope: scope) { throw AnswerErrors([error]) }
    if let identity = step.uniqueValues(of: step.item(in: scope)) { currentRepeat.identities[identity] = cursor.item }
    currentRepeat.items.append(step.item(in: scope))
    cursor = Position(step: step.index, item: cursor.item + 1, field: Position.decision)
    return true
  }

  func duplicateError(in step: Step, scope: Scope) -> AnswerError? {
    guard let identity = step.uniqueValues(of: step.item(in: scope)), let twin = currentRepeat.identities[identity],
      twin < cursor.item,
      step.repetition?.unique.map({ currentRepeat.items[twin].elements[$0] }) == identity
    else { return nil }
    return scope.errorWording.duplicate(step, item: cursor.item, twin: twin)
  }

  private mutating func leave(_ step: Step) throws(AnswerErrors) -> Bool {
    let failures = step.failedChecks(in: scope)
    guard failures.isEmpty else { throw AnswerErrors(failures) }
    cursor = Position(step: step.index + 1)
    return true
  }

  /// Puts the cursor back on a stop of the trail, popping the steps above it.
  mutating func rewind(to index: Int) {
    let target = trail[index]
    trail.removeSubrange(index...)
    rewind(to: target)
  }

  mutating func rewind(to target: Position) {
    let step = form.steps[target.step]
    if let repetition = step.repetition {
      if target.step != cursor.step { reenter(step, repetition) }
      if target.item < currentRepeat.items.count {
        for (field, value) in zip(step.fields, currentRepeat.items[target.item].elements) { scope[field.slot] = value }
        currentRepeat.items.removeSubrange(target.item...)
      }
      scope[repetition.indexSlot] = target.field < 0 ? .absent : Value(target.item + 1)
    }
    stack.pop(to: target.step)
    cursor = target
    errors = []
  }

  private mutating func reenter(_ step: Step, _ repetition: Repetition) {
    currentRepeat = RepeatState(
      items: scope[repetition.listSlot].elements, count: try? step.beginItems(in: &scope))
    guard !repetition.unique.isEmpty else { return }
    for (index, item) in currentRepeat.items.enumerated() {
      currentRepeat.identities[repetition.unique.map { item.elements[$0] }] = index
    }
  }
}
