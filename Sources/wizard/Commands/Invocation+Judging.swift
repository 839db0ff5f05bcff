import FormEngine
import FormSystem

extension Invocation {
  /// Checks a whole set of answers, with the host's help if the form needs it.
  func judge(_ binder: AnswerBinder, in inputs: Scope, asking host: FormHost) throws -> (
    run: AnswerRun, result: FormResult
  ) {
    let judging: @Sendable (Scope) -> AnswerRun = { [sheet = binder.sheet, errors = binder.errors] scope in
      AnswerRun(sheet, in: scope, errors: errors, traces: has(.trace), surveys: true, fillsLists: has(.defaults))
    }
    guard inputs.form.involvesHost else {
      let run = ProgressLine.showing("checking the answers") { _ in judging(inputs) }
      return (run, try run.result())
    }
    let failures = FailureLog()
    let job = Job { [host = failures.watching(host)] () -> Result<(run: AnswerRun, result: FormResult), any Error> in
      do { return .success(try await host.validate(in: inputs, judging: judging)) } catch { return .failure(error) }
    }
    let outcome = job.value
    for failure in try failures.passingFailures() { Console.report("wizard: \(failure)") }
    return try outcome.get()
  }
}
