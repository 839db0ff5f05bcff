/// What the host supplies for one run of a form. The engine never reads a clock or the environment.
public struct FormContext: Sendable {
  /// What `today()` gives.
  public var today: CalendarDate
  /// A language tag such as `fr-CA`, or `nil` for the form's own language.
  public var language: String?
  /// The values of the form's inputs, by id.
  public var inputs: [String: FormValue]
  /// What the host has told an earlier session with the same answers.
  public var hostRecord = HostRecord()
  /// The values of the inputs that have `from`. They give way to ``inputs``, and to a draft's.
  var generated: [String: FormValue] = [:]
  package var disk: (any Disk)?

  /// Creates a context.
  public init(today: CalendarDate, language: String? = nil, inputs: [String: FormValue] = [:]) {
    self.today = today
    self.language = language
    self.inputs = inputs
  }

  /// Fills the form's inputs that have `from`: `now` with ``today`` at this time, and the others at random.
  ///
  /// A value in ``inputs`` wins, and so does the one that a draft has kept.
  public mutating func generateInputs(for form: FormDefinition, hour: Int, minute: Int) {
    var generator = SystemRandomNumberGenerator()
    generateInputs(for: form.compiled, at: min(23, max(0, hour)) * 60 + min(59, max(0, minute)), using: &generator)
  }

  package mutating func generateInputs(
    for form: CompiledForm, at time: Int, using generator: inout some RandomNumberGenerator
  ) {
    for input in form.inputs {
      generated[input.id] = input.rules.source?.answer(for: input, at: DateTime(today, at: time), using: &generator)
    }
  }

  /// The context with the generated values that a draft has kept.
  package func resuming(_ draft: FormDraft, of form: CompiledForm) -> FormContext {
    var context = self
    for input in form.inputs where input.rules.source != nil {
      if let kept = draft.document["inputs"].member(input.id) { context.generated[input.id] = kept }
    }
    return context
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
    disk = context.disk
    hostRole = .asked
    lookedUp = context.hostRecord.lookedUp
    var errors: [AnswerError] = []
    let strangers = context.inputs.keys.filter { id in !form.inputs.contains { $0.id == id } }
    for id in strangers.sorted() {
      errors.append(errorWording.unknownKey(id, at: id, among: form.inputs.map(\.id)))
    }
    for input in form.inputs {
      do {
        try AnswerReader.settle(
          input, given: context.inputs[input.id] ?? context.generated[input.id], style: .data, in: &self)
      } catch {
        errors.append(error.at(input.id))
      }
    }
    guard errors.isEmpty else { throw AnswerErrors(errors) }
  }
}
