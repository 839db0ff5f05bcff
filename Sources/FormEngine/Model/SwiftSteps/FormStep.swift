/// A step of a form. The steps of a JSON form conform, and so can a host's own types.
///
/// ```swift
/// struct Discount: FormStep {
///   var declaration: StepDeclaration {
///     StepDeclaration("discount", reads: ["age"]) { FieldDeclaration("card", .text, label: "Student card") }
///   }
///   func applies(_ answers: StepAnswers) -> Bool { (answers["age"].int ?? 99) < 26 }
/// }
/// ```
///
/// A step holds no state and never chooses the next step. Its methods must be pure: the engine calls them as often
/// as it needs, also to look ahead. An answer that is not known yet then reads as blank, and the engine disregards
/// what a call returns if it read one.
public protocol FormStep: ProgressUpdater, Sendable {
  /// The step's id, its fields and the earlier names that it reads. It is read when the form is loaded.
  var declaration: StepDeclaration { get }

  /// Whether the step is on the route, beside its declared condition. The default is `true`.
  func applies(_ answers: StepAnswers) -> Bool

  /// The value of a field declared with ``FieldDeclaration/computed()``. The default is blank.
  func compute(_ fieldID: String, from answers: StepAnswers) -> FormValue

  /// What is wrong with the step's answers when it is left, beside its declared checks. The default is nothing.
  func check(_ answers: StepAnswers) -> [AnswerError]
}

extension FormStep {
  /// The step applies whenever its declared condition holds.
  public func applies(_ answers: StepAnswers) -> Bool { true }
  /// The field is left blank, and ``FormDefinition/warnings`` says so.
  public func compute(_ fieldID: String, from answers: StepAnswers) -> FormValue {
    answers.watch.foundNoCode = true
    return .blank
  }
  /// Only the declared checks are run.
  public func check(_ answers: StepAnswers) -> [AnswerError] { [] }
}
