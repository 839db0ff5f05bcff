/// What the host supplies for one run of a form. The engine never reads a clock or the environment.
public struct FormContext: Sendable {
  /// What `today()` gives.
  public var today: CalendarDate
  /// A language tag such as `fr-CA`, or `nil` for the form's own language.
  public var language: String?
  /// The values of the form's inputs, by id.
  public var inputs: [String: FormValue]

  /// Creates a context.
  public init(today: CalendarDate, language: String? = nil, inputs: [String: FormValue] = [:]) {
    self.today = today
    self.language = language
    self.inputs = inputs
  }
}

extension FormContext: CustomReflectable {
  /// A mirror that names the inputs without their values, since any of them may be sensitive.
  public var customMirror: Mirror {
    Mirror(
      self, children: ["today": today, "language": language as Any, "inputs": inputs.keys.sorted()],
      displayStyle: .struct)
  }
}

extension Scope {
  /// A scope with the form's inputs read and checked.
  package init(_ form: CompiledForm, context: FormContext) throws(AnswerErrors) {
    self.init(form, today: context.today, language: context.language)
    var errors: [AnswerError] = []
    for id in context.inputs.keys.sorted() where !form.inputs.contains(where: { $0.id == id }) {
      errors.append(errorWording.unknownKey(id, at: id, among: form.inputs.map(\.id)))
    }
    for input in form.inputs {
      do {
        try AnswerReader.settle(input, given: context.inputs[input.id], style: .data, in: &self)
      } catch {
        errors.append(error.at(input.id))
      }
    }
    guard errors.isEmpty else { throw AnswerErrors(errors) }
  }
}
