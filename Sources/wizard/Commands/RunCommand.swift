import FormEngine
import FormPrompt
import FormTools

/// `wizard FORM`: scripted, piped or at a terminal.
struct RunCommand {
  private struct FilledForm {
    let result: FormResult
    let scope: Scope
    let ending: Step?
    var interview: Interview?
  }

  private let invocation: Invocation
  private let form: FormDefinition
  private let context: FormContext
  private let inputs: Scope
  private let shell: ShellAssignments?

  init(_ invocation: Invocation) throws {
    self.invocation = invocation
    form = try invocation.loadForm(invocation.operands[0])
    context = try invocation.context(for: form)
    inputs = try invocation.scope(for: form, in: context)
    shell =
      invocation[.format] == "env"
      ? try ShellAssignments(inputs, prefix: invocation[.envPrefix] ?? "WIZARD_") : nil
  }

  func run() throws -> ExitStatus {
    let isAtTerminal = !invocation.has(.answers) && Console.isInputTerminal
    let given = try GivenAnswers(invocation, keys: form.compiled.keys)
    if !invocation.has(.answers) { try OutputFile.check(path: invocation[.output]) }
    let keepsDraft = invocation.has(.draft) || isAtTerminal && !invocation.has(.noDraft)
    let drafts =
      keepsDraft ? try DraftFile(formID: form.id, path: invocation[.draft], words: FormWords(inputs.wording)) : nil
    let filled =
      invocation.has(.answers)
      ? try script(given, drafts: drafts) : try interview(given, drafts: drafts, isAtTerminal: isAtTerminal)
    try deliver(filled)
    // Last, so that it is true, and so that a long result does not scroll it away.
    filled.interview?.showConfirmation()
    if let name = invocation[.record] {
      try invocation.record(name, scope: filled.scope, ending: filled.ending)
    }
    drafts?.remove()
    return filled.result.isCompleted ? .success : .otherOutcome
  }

  private func deliver(_ filled: FilledForm) throws {
    let result = filled.result
    let text =
      try shell?.text(outcome: result.outcome, scope: filled.scope, ending: filled.ending)
      ?? invocation.render(invocation[.format] == "answers" ? result.answers : result.document)
    do {
      try invocation.emit(text)
    } catch let failure as Failure where filled.interview != nil {
      // A script still has its answers, but what was typed has no other copy.
      throw Rescue.keep(text, after: failure)
    }
  }

  private func script(_ given: GivenAnswers, drafts: DraftFile?) throws -> FilledForm {
    let saved = drafts?.found.flatMap { try? FormSession(form, context: context, draft: $0.draft) }
    let inputs = try drafts?.found.map { try self.inputs(resuming: $0.draft) } ?? inputs
    let binder = given.bound(in: inputs, over: saved?.sheet.withoutTyped)
    if let drafts, let session = try? FormSession(inputs, sheet: binder.sheet) {
      drafts.save(session).map(Console.report)
    }
    let run = AnswerRun(binder.sheet, in: inputs, errors: binder.errors, traces: invocation.has(.trace), surveys: true)
    let result: FormResult
    do { result = try run.result() } catch { throw try invocation.failure(error.errors) }
    let dropped = run.droppedAnswers
    if !dropped.isEmpty {
      Console.report("wizard: note: dropped, since they are not on the route: " + dropped.joined(separator: ", "))
    }
    if let text = run.ending?.text {
      Console.report(MarkedText(text.render(in: run.scope), isMarkdown: form.compiled.texts.usesMarkdown).plain)
    }
    return FilledForm(result: result, scope: run.scope, ending: run.ending)
  }

  private func interview(_ given: GivenAnswers, drafts: DraftFile?, isAtTerminal: Bool) throws -> FilledForm {
    do {
      let start = try given.session(in: inputs)
      let saved = try drafts?.found.map { try resume($0.draft, savedAt: $0.savedAt, from: start, given: given) }
      let interview = Interview(start, at: venue(isAtTerminal: isAtTerminal), drafts: drafts)
      var session = try interview.conduct(resuming: saved)
      var result = try session.finish()
      if invocation.has(.trace) { result.trace = session.stack.trace }
      return FilledForm(result: result, scope: session.scope, ending: session.ending, interview: interview)
    } catch let errors as AnswerErrors {
      throw try invocation.failure(errors.errors)
    } catch let departure as Departure {
      throw Failure(departure.signal.map(ExitStatus.signal) ?? .quit, verbatim: departure.message)
    }
  }

  /// The answers on the command line override the draft's.
  private func resume(_ draft: FormDraft, savedAt: LocalTime, from start: FormSession, given: GivenAnswers) throws
    -> SavedDraft
  {
    let inputs = try inputs(resuming: draft)
    var restored = start
    let report = try restored.restore(draft)
    let sheet = given.bound(in: inputs, over: restored.sheet).sheet
    return SavedDraft(
      session: try FormSession(inputs, sheet: sheet), report: report,
      isFromOtherVersion: draft.version != form.version, date: inputs.wording.conventions.format(savedAt.date),
      time: savedAt.clock)
  }

  private func inputs(resuming draft: FormDraft) throws -> Scope {
    try invocation.scope(for: form, in: context.resuming(draft, of: form.compiled))
  }

  private func venue(isAtTerminal: Bool) -> Venue {
    guard isAtTerminal else { return .piped(PipedLines()) }
    let isPlain = invocation.has(.plain) || !Console.isErrorTerminal || ["dumb", nil].contains(Environment["TERM"])
    let terminal = SystemTerminal(bracketsPaste: !isPlain)
    return isPlain ? .plain(terminal) : .screen(terminal)
  }
}
