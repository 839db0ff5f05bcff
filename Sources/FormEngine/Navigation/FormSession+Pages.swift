/// Moving one screen at a time, as a service does.
extension FormSession {
  /// Checks the current screen's answers without changing anything, and lists those that the host must verify.
  public func prepare(_ answers: FormValue, style: AnswerStyle = .data) throws(AnswerErrors) -> [Verification] {
    guard field(at: cursor) != nil else {
      var copy = self
      try copy.submit(answers, style: style)
      return []
    }
    return try prepare(page: try sort(answers), style: style)
  }

  package func prepare(page answers: [FormValue?], style: AnswerStyle) throws(AnswerErrors) -> [Verification] {
    try judge(answers, style: style).verifications
  }

  /// Submits the current screen's answers and moves on. A rejected submission changes nothing.
  ///
  /// - Parameters:
  ///   - answers: An object by the questions' keys. A question that is left out takes the value on offer. A page of
  ///     text takes `[:]`, and "add another?" takes `["another": true]`.
  ///   - style: Whether a person typed the answers.
  ///   - verdicts: The host's verdict on each answer that ``prepare(_:style:)`` lists.
  /// - Throws: Everything that is wrong with the answers.
  public mutating func submit(_ answers: FormValue, style: AnswerStyle = .data, verdicts: [Verification: Verdict] = [:])
    throws(AnswerErrors)
  {
    guard !isAtEnd else { throw refusal(.nothingToAnswer) }
    if field(at: cursor) != nil { return try submit(page: try sort(answers), style: style, verdicts: verdicts) }
    guard let keys = answers.keys else { throw refusal(.notAnObject, scope.wording.say(.theAnswers)) }
    let known = cursor.field == Position.decision ? [FormQuestion.anotherKey] : []
    let strangers = keys.filter { !known.contains($0) }.map { scope.unknownKey($0, at: $0, among: known) }
    guard strangers.isEmpty else { throw AnswerErrors(strangers) }
    let (page, before) = (cursor, (errors: errors, items: sheet.repeats[cursor.step]?.decisions))
    do { try answer(answers.member(FormQuestion.anotherKey), style: style) } catch { throw AnswerErrors([error]) }
    guard cursor == page, !errors.isEmpty else { return }
    sheet.repeats[page.step]?.decisions = before.items ?? AnswerSheet.Items().decisions
    readPages.remove(page)
    defer { errors = before.errors }
    throw AnswerErrors(errors)
  }

  /// Keeps what has been typed on the current screen without judging it, so that going back loses nothing.
  ///
  /// The screen then offers these answers, and shows the questions that they bring about.
  public mutating func keep(_ answers: FormValue) throws(AnswerErrors) {
    if field(at: cursor) != nil { keep(page: try sort(answers)) }
  }

  /// Goes back one screen, and returns whether there was one. Errors never prevent it.
  @discardableResult
  public mutating func back() -> Bool {
    guard !isFinished, let previous = trail.last(where: { !$0.sharesPage(with: cursor) }) else { return false }
    if !isAtEnd { reopen(cursor) }
    for stop in trail.reversed().prefix(while: { $0.sharesPage(with: cursor) }) { reopen(stop) }
    edit(page: previous)
    return true
  }

  /// Returns to a step that has been shown, or to one item of it, and returns whether there is such a screen.
  ///
  /// Once it is submitted, everything later is checked again, and only what is missing or invalid is asked.
  @discardableResult
  public mutating func edit(step id: String, item: Int = 0) -> Bool {
    let stops = (trail + (isAtEnd ? [] : [cursor])).filter { form.steps[$0.step].id == id && $0.item == item }
    guard !isFinished, let stop = stops.first(where: { $0.field >= 0 }) ?? stops.first else { return false }
    edit(page: stop)
    return true
  }

  private mutating func edit(page: Position) {
    guard let first = trail.lastIndex(where: { $0.sharesPage(with: page) }).map({ startOfPage(page, endingAt: $0 + 1) })
    else { return }
    for stop in trail[first...].prefix(while: { $0.sharesPage(with: page) }) { reopen(stop) }
    rewind(to: first)
  }

  private func startOfPage(_ page: Position, endingAt end: Int) -> Int {
    end - trail[..<end].reversed().prefix { $0.sharesPage(with: page) }.count
  }

  private func refusal(_ message: Message, _ detail: String = "") -> AnswerErrors {
    AnswerErrors([AnswerError(code: .invalid, message: scope.wording.say(message, detail))])
  }

  /// Sorts an object of answers by the position of their fields in the current step.
  private func sort(_ answers: FormValue) throws(AnswerErrors) -> [FormValue?] {
    let step = form.steps[cursor.step]
    guard let members = answers.members else { throw refusal(.notAnObject, scope.wording.say(.theAnswers)) }
    var (sorted, errors) = ([FormValue?](repeating: nil, count: step.fields.count), [AnswerError]())
    func sort(_ members: [FormValue.Member], among fields: [Field], depth: Int) {
      // A hash table pays only on long pages.
      let byKey = fields.count > 16 ? Dictionary(grouping: fields) { $0.key[depth] } : nil
      for member in members {
        var (deeper, isKnown) = ([Field](), false)
        for field in byKey.map({ $0[member.key] ?? [] }) ?? fields where field.key[depth] == member.key {
          if field.key.count > depth + 1 {
            deeper.append(field)
          } else {
            (sorted[step.offset(of: field)], isKnown) = (member.value, true)
          }
        }
        if !deeper.isEmpty, let inner = member.value.members {
          sort(inner, among: deeper, depth: depth + 1)
        } else if !isKnown {
          let path = (fields.first.map { $0.key[..<depth] } ?? []) + [member.key]
          errors.append(
            scope.unknownKey(
              member.key, at: path.joined(separator: "."), among: errors.count < 20 ? fields.map { $0.key[depth] } : [])
          )
        }
      }
    }
    sort(members, among: step.fields, depth: 0)
    guard errors.isEmpty else { throw AnswerErrors(errors) }
    return sorted
  }

  private struct JudgedPage {
    var scope: Scope
    var asked: [Int] = []
    var verifications: [Verification] = []
  }

  private func judge(_ answers: [FormValue?], style: AnswerStyle) throws(AnswerErrors) -> JudgedPage {
    let step = form.steps[cursor.step]
    var (page, errors) = (JudgedPage(scope: scope.trying(step)), [AnswerError]())
    page.asked.reserveCapacity(answers.count)
    for (offset, field) in step.fields.enumerated() {
      let earlier = sheet[field, in: step, item: cursor.item]
      let style: AnswerStyle = answers[offset] != nil ? style : earlier.state == .typed ? .typed : .data
      do {
        guard try page.scope.settle(field, given: answers[offset] ?? earlier.given, style: style).isTrue,
          field.role == .question
        else { continue }
        page.asked.append(offset)
        if let verification = Verification(
          of: page.scope[field.slot], to: field, path: path(of: cursor.at(field: offset)))
        {
          page.verifications.append(verification)
        }
      } catch {
        errors.append(error.at(path(of: cursor.at(field: offset))))
      }
    }
    let together =
      step.repetition == nil
      ? page.scope.failedChecks(of: step) : duplicateError(in: step, scope: page.scope).map { [$0] } ?? []
    for error in together where error.path == step.id || !errors.contains(where: { $0.path == error.path }) {
      errors.append(error)
    }
    guard errors.isEmpty else { throw AnswerErrors(errors) }
    return page
  }

  /// Submits answers by the position of their fields in the current step.
  package mutating func submit(page answers: [FormValue?], style: AnswerStyle, verdicts: [Verification: Verdict] = [:])
    throws(AnswerErrors)
  {
    let (step, page, earlierErrors) = (form.steps[cursor.step], cursor, errors)
    let (values, asked, verifications) = try { () throws(AnswerErrors) in
      let judged = try judge(answers, style: style)
      return (step.fields.map { judged.scope[$0.slot] }, judged.asked, judged.verifications)
    }()
    if !verifications.isEmpty { try scope.enforce(verdicts, on: verifications.filter { !verified.contains($0) }) }
    let start = startOfPage(page, endingAt: trail.count)
    let before = (
      stops: Array(trail[start...]), fields: step.fields.map { (sheet[$0, in: step, item: page.item], scope[$0.slot]) }
    )
    trail.removeSubrange(start...)
    for (field, value) in zip(step.fields, values) { scope[field.slot] = value }
    for offset in asked {
      sheet[step.fields[offset], in: step, item: page.item] = AnswerSheet.Answer(
        step.fields[offset].shape.written(values[offset]))
      trail.append(page.at(field: offset))
    }
    cursor.field = step.fields.count
    walk()
    guard cursor.sharesPage(with: page), !errors.isEmpty else { return verified.formUnion(verifications) }
    // Something that follows from these answers failed, so they are taken back.
    for (field, (answer, value)) in zip(step.fields, before.fields) {
      (sheet[field, in: step, item: page.item], scope[field.slot]) = (answer, value)
    }
    trail.replaceSubrange(start..., with: before.stops)
    defer { (cursor, errors) = (page, earlierErrors) }
    throw AnswerErrors(errors)
  }

  package mutating func keep(page answers: [FormValue?]) {
    let step = form.steps[cursor.step]
    edit(page: cursor)
    for (field, answer) in zip(step.fields, answers) where field.role == .question {
      guard let answer else { continue }
      sheet[field, in: step, item: cursor.item] = AnswerSheet.Answer(answer.concealed(field.isSensitive), .typed)
    }
  }
}

extension AnswerSheet.Items {
  /// All that "add another?" changes.
  fileprivate var decisions: (count: Int, isClosed: Bool, reopened: Set<Int>) {
    get { (count, isClosed, reopened) }
    set { (count, isClosed, reopened) = newValue }
  }
}
