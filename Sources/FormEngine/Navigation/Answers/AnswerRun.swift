/// Judges a whole sheet of answers in one pass, and finds every error that can be known.
package struct AnswerRun: Sendable {
  /// It has walked to the end.
  private(set) var walker: Walker
  private var judge: Judge

  /// - Parameters:
  ///   - isUnfinished: Whether an unanswered question is yet to be asked, and so neither missing nor defaulted.
  ///   - fillsLists: Whether a list that is too short is made up with items that take their defaults.
  package init(
    _ sheet: consuming AnswerSheet, in scope: Scope, style: AnswerStyle = .data, errors: [AnswerError] = [],
    traces: Bool = false,
    surveys: Bool = false, isUnfinished: Bool = false, fillsLists: Bool = false
  ) {
    var judge = Judge(style: style, isUnfinished: isUnfinished, errors: errors)
    judge.fillsLists = fillsLists
    if surveys || scope.form.involvesHost { judge.survey = Survey() }
    if traces { judge.stack = StepStack(scope) }
    var walker = Walker(sheet, in: scope)
    judge.drive(&walker)
    self.judge = judge
    self.walker = walker
  }

  /// The value of every slot.
  package var scope: Scope { _read { yield walker.scope } }
  package var errors: [AnswerError] { _read { yield judge.errors } }
  /// The `end` step that was reached.
  package var ending: Step? { judge.ending }
  package var survey: Survey? { judge.survey }
  /// The steps that a person would have been shown, if `traces` was set.
  var stack: StepStack? { judge.stack }
}

extension AnswerRun {
  /// Judges a document of answers.
  package init(
    _ answers: FormValue, in scope: Scope, style: AnswerStyle = .data, traces: Bool = false, surveys: Bool = false
  ) {
    var binder = AnswerBinder(scope)
    binder.bind(answers)
    self.init(binder.sheet, in: scope, style: style, errors: binder.errors, traces: traces, surveys: surveys)
    if answers.members == nil { judge.errors = binder.errors }
  }

  package func path(of cell: Cell) -> String { walker.path(of: cell) }
  package func value(at cell: Cell) -> Value { walker.value(at: cell) }

}
