import FormEngine
@_spi(Wizard) import FormPrompt
import FormSystem
import FormTools

/// `wizard FORM`: scripted, piped or at a terminal.
struct RunCommand {
  private static let program = "wizard"

  private let invocation: Invocation
  private let form: FormDefinition
  private let host: FormHost
  private let context: FormContext
  private let inputs: Scope
  private let shell: ShellAssignments?

  init(_ invocation: Invocation) throws {
    self.invocation = invocation
    let commands = try HostCommands(invocation, form: invocation.loadForm(invocation.operands[0]))
    form = commands.form
    host = commands.host
    context = try invocation.context(for: form)
    inputs = try invocation.scope(for: form, in: context)
    shell = invocation[.format] == "env" ? try ShellAssignments(inputs, prefix: invocation.variablePrefix()) : nil
  }

  func run() throws -> ExitStatus {
    let given = try GivenAnswers(invocation, keys: form.compiled.keys)
    do {
      let result = try invocation.has(.answers) || invocation.has(.defaults) ? script(given) : interview(given)
      return result.isCompleted ? .success : .otherOutcome
    } catch let errors as AnswerErrors {
      throw try invocation.failure(errors.errors)
    }
  }

  private func script(_ given: GivenAnswers) throws -> FormResult {
    let drafts = try invocation[.draft].map {
      try DraftFile(formID: form.id, path: $0, program: Self.program, words: FormWords(self.inputs.wording))
    }
    let saved = drafts?.found.flatMap { try? FormSession(form, context: context, draft: $0) }
    let inputs = try drafts?.found.map { try self.inputs(resuming: $0) } ?? inputs
    let binder = given.bound(in: inputs, over: saved?.sheet.withoutTyped)
    if let drafts, let session = try? FormSession(inputs, sheet: binder.sheet) {
      drafts.save(session).map(Console.report)
    }
    let (run, result) = try invocation.judge(binder, in: inputs, asking: host)
    let dropped = run.droppedAnswers
    if !dropped.isEmpty {
      Console.report("wizard: note: dropped, since they are not on the route: " + dropped.joined(separator: ", "))
    }
    if let text = run.ending?.text {
      Console.report(MarkedText(text.render(in: run.scope), isMarkdown: form.compiled.texts.usesMarkdown).plain)
    }
    try invocation.emit(text(of: result, scope: run.scope, ending: run.ending))
    try record(run.scope, ending: run.ending)
    drafts?.remove()
    return result
  }

  private func interview(_ given: GivenAnswers) throws -> FormResult {
    try OutputFile.check(path: invocation[.output])
    let sitting = try Sitting(prompt, form: form, start: given.session(in: inputs), program: Self.program)
    var session = try sitting.conduct { restored, draft in
      let inputs = try self.inputs(resuming: draft)
      restored = try FormSession(inputs, sheet: given.bound(in: inputs, over: restored.sheet).sheet)
    }
    var result = try session.finish()
    if invocation.has(.trace) { result.trace = session.stack.trace }
    let text = try self.text(of: result, scope: session.scope, ending: session.ending)
    do {
      try invocation.emit(text)
    } catch let failure as Failure {
      // A script still has its answers, but what was typed has no other copy.
      throw Rescue.keep(text, after: failure)
    }
    // Last, so that it is true, and so that a long result does not scroll it away.
    sitting.showConfirmation()
    try record(session.scope, ending: session.ending)
    sitting.removeDraft()
    return result
  }

  private var prompt: FormPrompt {
    var prompt = FormPrompt(reviews: !invocation.has(.noReview), host: host)
    if invocation.has(.inline) { prompt.layout = .inline }
    if invocation.has(.plain) { prompt.layout = .plain }
    if let path = invocation[.draft] { prompt.drafts = .file(path) }
    if invocation.has(.noDraft) { prompt.drafts = .never }
    return prompt
  }

  private func text(of result: FormResult, scope: Scope, ending: Step?) throws -> String {
    try shell?.text(outcome: result.outcome, scope: scope, ending: ending)
      ?? invocation.render(invocation[.format] == "answers" ? result.answers : result.document)
  }

  private func record(_ scope: Scope, ending: Step?) throws {
    if let name = invocation[.record] { try invocation.record(name, scope: scope, ending: ending) }
  }

  private func inputs(resuming draft: FormDraft) throws -> Scope {
    try invocation.scope(for: form, in: context.resuming(draft, of: form.compiled))
  }
}
