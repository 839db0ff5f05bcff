import FormEngine
internal import FormSystem
import FoundationEssentials

extension FormPrompt {
  /// Asks until the form is finished, and gives its result.
  ///
  /// - Parameters:
  ///   - form: The form to fill in.
  ///   - prefill: Answers given beforehand, which win over a draft's. Only what is missing or invalid is asked.
  ///   - deliver: Does what the result is for. If it throws, the draft is kept and no confirmation is shown.
  /// - Returns: The result, whatever its outcome.
  /// - Throws: A ``Departure`` if the person leaves, `AnswerErrors` if a piped line or an input is refused, and
  ///   `CancellationError` if the task is cancelled at a terminal.
  @discardableResult
  public nonisolated(nonsending) func run(
    _ form: FormDefinition, prefill: FormValue? = nil, deliver: (FormResult) async throws -> Void = { _ in }
  ) async throws -> FormResult {
    let given = FormContext(
      today: today ?? LocalTime.now.date, language: language ?? Environment.language(for: form), inputs: inputs)
    let start = try FormSession(form, context: LocalContext.completing(given, for: form), prefill: prefill)
    let sitting = try Sitting(self, form: form, start: start, program: ProcessInfo.processInfo.processName)
    var session = try await PromptThread.run {
      try sitting.conduct { restored, _ in
        if let prefill { try restored.prefill(prefill) }
      }
    }
    let result = try session.finish()
    try await deliver(result)
    sitting.showConfirmation()
    sitting.removeDraft()
    return result
  }

  /// As for any form, with the struct that declares it as the result. The properties set in `prefill` are not asked.
  @discardableResult
  public nonisolated(nonsending) func run<Form: TypedForm>(
    _ type: Form.Type, prefill: Form? = nil, deliver: (Form) async throws -> Void = { _ in }
  ) async throws -> Form {
    try Form(await run(Form.definition(), prefill: prefill?.formValue) { try await deliver(Form($0)) })
  }

  /// Runs a typed form, and ends the process as ``exit(after:)`` does if that throws.
  @discardableResult
  public nonisolated(nonsending) func runOrExit<Form: TypedForm>(
    _ type: Form.Type, prefill: Form? = nil, deliver: (Form) async throws -> Void = { _ in }
  ) async -> Form {
    do { return try await run(type, prefill: prefill, deliver: deliver) } catch { Self.exit(after: error) }
  }

  /// Prints an error on standard error, and ends the process with the status that `wizard` has for it.
  ///
  /// That is the ``Departure/exitStatus``, 1 for refused answers, and 2 for anything else.
  public static func exit(after error: any Error) -> Never {
    if let departure = error as? Departure {
      Console.report(departure.description)
      Exit.with(status: departure.exitStatus)
    }
    let reason = (error as? any LocalizedError)?.errorDescription ?? "\(error)"
    Console.report("\(ProcessInfo.processInfo.processName): \(reason)")
    Exit.with(status: error is AnswerErrors ? 1 : 2)
  }
}
