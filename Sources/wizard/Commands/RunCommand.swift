import FormEngine
import FormTools

/// `wizard FORM`: scripted, piped or at a terminal.
struct RunCommand {
  private let invocation: Invocation
  private let form: FormDefinition
  private let inputs: Scope
  private let shell: ShellAssignments?

  init(_ invocation: Invocation) throws {
    self.invocation = invocation
    form = try invocation.loadForm(invocation.operands[0])
    inputs = try invocation.scope(for: form)
    shell =
      invocation[.format] == "env"
      ? try ShellAssignments(form.compiled, prefix: invocation[.envPrefix] ?? "WIZARD_") : nil
  }

  func run() throws -> ExitStatus {
    let isAtTerminal = !invocation.has(.answers) && Console.isInputTerminal
    let given = try GivenAnswers(invocation, keys: form.compiled.keys)
    let keepsDraft = invocation.has(.draft) || isAtTerminal && !invocation.has(.noDraft)
    let drafts = keepsDraft ? try DraftFile(formID: form.id, path: invocation[.draft], wording: inputs.wording) : nil
    let (result, scope, ending) =
      invocation.has(.answers)
      ? try script(given, drafts: drafts) : try interview(given, drafts: drafts, isAtTerminal: isAtTerminal)
    if let shell {
      try invocation.emit(try shell.text(outcome: result.outcome, scope: scope, ending: ending))
    } else {
      try invocation.emit(invocation.render(invocation[.format] == "answers" ? result.answers : result.document))
    }
    if let name = invocation[.record] {
      try invocation.record(name, scope: scope, ending: ending)
    }
    drafts?.remove()
    return result.isCompleted ? .success : .otherOutcome
  }

  private func script(_ given: GivenAnswers, drafts: DraftFile?) throws -> (FormResult, Scope, Step?) {
    let saved = drafts?.found.flatMap { try? FormSession(inputs, draft: $0.draft) }
    let binder = given.bound(in: inputs, over: saved?.sheet.withoutTyped)
    if let drafts, let session = try? FormSession(inputs, sheet: binder.sheet) {
      drafts.save(session).map(Console.report)
    }
    let run = AnswerRun(binder.sheet, in: inputs, errors: binder.errors, traces: invocation.has(.trace), surveys: true)
    let result: FormResult
    do { result = try run.result() } catch { throw try invocation.failure(error.errors) }
    let taken = Set(
      (run.survey?.setAside.isEmpty == false ? run.survey?.asked ?? [] : []).map { run.path(of: $0.place) })
    let dropped = (run.survey?.setAside ?? []).map(run.path).filter { !taken.contains($0) }
    if !dropped.isEmpty {
      Console.report("wizard: note: dropped, since they are not on the route: " + dropped.joined(separator: ", "))
    }
    if let text = run.ending?.text { Console.report(text.render(in: run.scope)) }
    return (result, run.scope, run.ending)
  }

  private func interview(_ given: GivenAnswers, drafts: DraftFile?, isAtTerminal: Bool) throws -> (
    FormResult, Scope, Step?
  ) {
    do {
      let interview = try Interview(inputs: inputs, given: given, drafts: drafts)
      var session = try interview.conduct(
        on: isAtTerminal ? try terminalStage() : PlainStage(wording: inputs.wording, keyboard: nil))
      var result = try session.finish()
      if invocation.has(.trace) { result.trace = session.trace }
      return (result, session.scope, session.ending)
    } catch let errors as AnswerErrors {
      throw try invocation.failure(errors.errors)
    }
  }

  private func terminalStage() throws -> any Stage {
    let isPlain = invocation.has(.plain) || !Console.isErrorTerminal || ["dumb", nil].contains(Environment["TERM"])
    let keyboard = Keyboard(bracketsPaste: !isPlain)
    return isPlain
      ? PlainStage(wording: inputs.wording, keyboard: keyboard)
      : ScreenStage(wording: inputs.wording, keyboard: keyboard)
  }
}
