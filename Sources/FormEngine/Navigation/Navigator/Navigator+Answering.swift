/// Taking a person's answers, for one stop or for a whole page.
extension Navigator {
  // MARK: One stop

  /// Answers the top stop and goes on. With `nil`, it takes what is on offer.
  mutating func answer(_ given: FormValue?, style: AnswerStyle) throws(AnswerError) {
    switch stack.top {
    case .question(let cell):
      let field = form.field(at: cell)
      let earlier = walker.standingAnswer(to: field)
      let isFromPerson = given != nil || earlier.state == .typed
      let meant = given.map { walker.resolvingEcho($0, for: field, style: style) }
      try walker.answer(field, with: meant ?? earlier.given, style: isFromPerson ? style : .data)
      walker.storeValue(of: field)
    case .text(let page):
      walker.sheet.mark(page, asRead: true)
    case .addAnother:
      try answerAddAnother(with: given)
    case .end:
      return
    }
    goOn()
  }

  /// Answers a screen that is one stop and no question. If that leads straight back to it, nothing changes.
  mutating func submit(stop given: FormValue?, style: AnswerStyle) throws(AnswerErrors) {
    let screen = stack.top
    try atomically { navigator throws(AnswerErrors) in
      do throws(AnswerError) {
        try navigator.answer(given, style: style)
      } catch {
        throw AnswerErrors([error])
      }
      try navigator.refuseIfHeld(on: screen)
    }
  }

  /// Keeps what was typed for a question of the current page, without judging it.
  mutating func keep(_ typed: FormValue, for field: Field) {
    walker.sheet[field, in: walker.item] = Answer(typed.concealed(field.isSensitive), .typed)
  }

  // MARK: A page of questions

  /// Answers the current page and goes on. A refusal changes nothing.
  ///
  /// - Parameters:
  ///   - answers: By the offsets of the step's fields. A `nil` takes what is on offer.
  ///   - style: Whether a person typed them.
  ///   - verify: Has the last word on the questions that apply, once the form's own rules have passed them.
  mutating func submit(
    page answers: [FormValue?], style: AnswerStyle, verify: ([Cell], borrowing Walker) throws(AnswerErrors) -> Void
  ) throws(AnswerErrors) {
    let screen = stack.top
    try atomically { navigator throws(AnswerErrors) in
      let first = navigator.stack.screen(at: navigator.stack.depth).lowerBound
      if first < navigator.stack.depth { navigator.pop(to: first) }
      let asked = try navigator.walker.judgePage(
        from: navigator.stack.top, answers: answers, style: style, stores: true)
      try verify(asked, navigator.walker)
      for cell in asked.dropFirst() { navigator.stack.push(.question(cell)) }
      navigator.goOn()
      try navigator.refuseIfHeld(on: screen)
    }
  }

  /// Judges the current page's answers on a copy. Returns the questions that apply, and the walker with their values.
  func tryOut(page answers: [FormValue?], style: AnswerStyle) throws(AnswerErrors) -> (asked: [Cell], walker: Walker) {
    var trial = trialOfPage
    let asked = try trial.judgePage(from: firstStopOfPage, answers: answers, style: style, stores: false)
    return (asked, trial)
  }

  var firstStopOfPage: Stop { stack.stops[stack.screen(at: stack.depth).lowerBound] }

  /// A copy of the walker, back at the current page's first question.
  var trialOfPage: Walker {
    guard let step else { preconditionFailure("the top stop is a question") }
    var trial = walker
    trial.scope = scope.trying(step)
    trial.retrace(to: firstStopOfPage)
    return trial
  }

  /// Keeps what was typed on the current page without judging it, and returns to the page's first question.
  mutating func keep(page answers: [FormValue?]) {
    guard let step else { preconditionFailure("the top stop is a question") }
    edit(screenAt: stack.depth)
    for (field, answer) in zip(step.fields, answers) where field.role == .question {
      if let answer { keep(walker.resolvingEcho(answer, for: field, style: .typed), for: field) }
    }
    guard form.involvesHost else { return }
    var bases: [(Field, FormValue?)] = []
    surveyPage(of: step) { field, _, _, trial in
      if field.involvesHost, answers[field.offset] != nil { bases.append((field, field.basis(in: trial))) }
    }
    for (field, basis) in bases { walker.sheet.setBasis(basis, of: field, in: walker.item) }
  }

  /// Something that follows from a screen's answers may have failed, and led back to it.
  private func refuseIfHeld(on screen: Stop) throws(AnswerErrors) {
    if !hold.errors.isEmpty, stack.top.sharesScreen(with: screen) { throw AnswerErrors(hold.errors) }
  }
}
