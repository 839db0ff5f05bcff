/// A struct that is both a form and its result.
///
/// ```swift
/// struct Signup: TypedForm {
///   @Question("Your name") var name: String
///   @Question("Guests", .range(0...3)) var guests = 0
///   @Question("Nickname") var nickname: String?
/// }
/// let form = try Signup.definition()
/// try Signup(form.validate(["name": "Ana"], context: context)).guests  // 0
/// ```
///
/// Each ``Question`` is a step. One whose type is another `TypedForm` is a page of that form's questions, and an array
/// of those is a repeat.
public protocol TypedForm: FormAnswer {
  /// Creates the form with no answers. Swift writes this for you if every property is a question or has a value.
  init()

  /// The form's name in results and drafts. The default is the type's name.
  static var formID: String { get }
  /// The form's heading. The default is none.
  static var formTitle: String { get }
  /// The form's version in results and drafts. The default is 1.
  static var formVersion: Int { get }
}

extension TypedForm {
  /// The type's name.
  public static var formID: String { String(describing: Self.self) }
  /// No heading.
  public static var formTitle: String { "" }
  /// The first version.
  public static var formVersion: Int { 1 }

  /// The form that the struct declares, or all its faults. It is built afresh, so keep it.
  public static func definition() throws(FormProblems) -> FormDefinition {
    var builder = TypedFormBuilder()
    let steps = builder.steps(of: Self())
    guard builder.faults.isEmpty else { throw FormProblems(messages: builder.faults) }
    return try FormDefinition(id: formID, version: formVersion, title: formTitle.isEmpty ? nil : .plain(formTitle)) {
      steps
    }
  }

  /// The id of a question, checked by the compiler: `Signup.id(of: \.$home.$postcode)` is `home_postcode`.
  public static func id<Value>(of question: KeyPath<Self, QuestionName<Value>>) -> String { QuestionPath(question).id }

  /// Takes the answers of a result of this form.
  ///
  /// - Throws: An error for each property that the result has no fitting answer for.
  public init(_ result: FormResult) throws(AnswerErrors) {
    self.init()
    let misfits = take(result.answers)
    guard !misfits.isEmpty else { return }
    throw AnswerErrors(
      misfits.map {
        AnswerError(path: $0, code: .invalid, message: "The result has no answer that fits \(Self.self).\($0)")
      })
  }

  /// Takes an object of answers, without checking them against the form.
  public init?(formValue: FormValue) {
    self.init()
    guard take(formValue).isEmpty else { return nil }
  }

  /// The answers that have been set or taken from a result, as a prefill takes them. A default is no answer.
  public var formValue: FormValue {
    FormValue(.object(questions.compactMap { name, question in question.answer.map { FormValue.Member(name, $0) } }))
  }

  /// The questions by their properties' names, in order.
  var questions: [(name: String, question: any AnyQuestion)] {
    Mirror(reflecting: self).children.compactMap { label, value in
      guard let label, let question = value as? any AnyQuestion else { return nil }
      return (String(label.dropFirst()), question)  // Swift puts an underscore before a wrapper's name.
    }
  }

  /// Returns the names of the questions whose answers do not fit.
  private func take(_ answers: FormValue) -> [String] {
    questions.filter { !$0.question.take(answers[$0.name]) }.map(\.name)
  }
}
