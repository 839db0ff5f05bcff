/// Looking over the current page before it is answered.
extension Navigator {
  /// Tries the page out with the values on offer, and visits each field on it that applies, or may with other answers.
  @inline(__always)
  func surveyPage(of step: Step, visit: (Field, Answer, _ isPending: Bool, Scope) -> Void) {
    var trial = scope.trying(step)
    var unanswered: Scope?
    for field in step.fields {
      let verdict = field.applies(in: trial)
      trial[field.slot] = verdict.isFalse ? .absent : .undecided
      if verdict.isFalse, !mayApply(field, of: step, whenUnanswered: &unanswered) { continue }
      let answer = walker.sheet.standingAnswer(to: field, in: walker.item, scope: trial)
      if field.role == .computed {
        if verdict.isTrue { try? AnswerReader.fill(field, given: nil, style: .data, in: &trial) }
        if field.isOnPage { visit(field, answer, !trial[field.slot].isPresent, trial) }
        continue
      }
      visit(field, answer, !verdict.isTrue, trial)
      if verdict.isTrue, answer.state != .unanswered || field.hasDefault {
        try? AnswerReader.fill(field, given: answer.given, style: answer.style, in: &trial)
      }
    }
  }

  /// Whether a field could apply with other answers on the page than those on offer.
  ///
  /// - Parameter unanswered: The scope with the whole page unanswered, which is made on first use.
  private func mayApply(_ field: Field, of step: Step, whenUnanswered unanswered: inout Scope?) -> Bool {
    if unanswered == nil {
      unanswered = scope.trying(step)
      for field in step.fields { unanswered?[field.slot] = .undecided }
    }
    return unanswered.map(field.applies)?.isFalse == false
  }
}
