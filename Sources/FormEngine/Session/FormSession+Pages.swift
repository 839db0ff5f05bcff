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
    let strangers = keys.filter { !known.contains($0) }.map { scope.errorWording.unknownKey($0, at: $0, among: known) }
    guard strangers.isEmpty else { throw AnswerErrors(strangers) }
    let page = cursor
    let before = (errors: errors, items: sheet.repeats[cursor.step]?.decisions)
    do { try answerStop(answers.member(FormQuestion.anotherKey), style: style) } catch { throw AnswerErrors([error]) }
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

  mutating func edit(page: Position) {
    guard let first = trail.lastIndex(where: { $0.sharesPage(with: page) }).map({ startOfPage(page, endingAt: $0 + 1) })
    else { return }
    for stop in trail[first...].prefix(while: { $0.sharesPage(with: page) }) { reopen(stop) }
    rewind(to: first)
  }

  func startOfPage(_ page: Position, endingAt end: Int) -> Int {
    end - trail[..<end].reversed().prefix { $0.sharesPage(with: page) }.count
  }

  func refusal(_ message: Message, _ detail: String = "") -> AnswerErrors {
    AnswerErrors([AnswerError(code: .invalid, message: scope.wording.say(message, detail))])
  }
}

extension AnswerSheet.Items {
  /// All that "add another?" changes.
  fileprivate var decisions: (count: Int, isClosed: Bool, reopened: Set<Int>) {
    get { (count, isClosed, reopened) }
    set { (count, isClosed, reopened) = newValue }
  }
}
