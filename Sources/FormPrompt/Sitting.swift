import FormEngine
internal import FormSystem

/// One run of a form on this machine: its draft file, its terminal or pipe, and the interview between them.
///
/// Its methods are called one after another, though not all from one thread.
@_spi(Wizard) public final class Sitting: @unchecked Sendable {
  /// Whether the form is one question among a script's own output, with no bar, no keys to explain and no closing word.
  public var isBare = false

  private let prompt: FormPrompt
  private let form: FormDefinition
  private let start: FormSession
  private let drafts: DraftFile?
  private var interview: Interview?

  /// Claims the draft.
  ///
  /// - Parameters:
  ///   - prompt: How to ask.
  ///   - form: The form to fill in.
  ///   - start: The session of a run with no draft.
  ///   - program: The name of the folder for automatic drafts.
  public init(_ prompt: FormPrompt, form: FormDefinition, start: FormSession, program: String) throws {
    self.prompt = prompt
    self.form = form
    self.start = start
    let words = start.cover.words
    switch prompt.drafts {
    case .file(let path):
      drafts = try DraftFile(formID: form.id, path: path, program: program, words: words)
    case .automatic where Console.isInputTerminal:
      drafts = try DraftFile(formID: form.id, path: nil, program: program, words: words)
    case .automatic, .never:
      drafts = nil
    }
  }

  /// Asks until the session is finished, and returns it.
  ///
  /// - Parameter override: Lays the answers that were given beforehand over those of a draft.
  public func conduct(overriding override: (inout FormSession, FormDraft) throws -> Void) throws -> FormSession {
    let saved = try savedDraft(overriding: override)
    let interview = Interview(
      start, at: venue(), drafts: drafts, manner: Manner(reviews: prompt.reviews, isBare: isBare), host: prompt.host)
    self.interview = interview
    return try interview.conduct(resuming: saved)
  }

  /// Prints the form's confirmation, if it has one. Call it once the result has been delivered.
  public func showConfirmation() { interview?.showConfirmation() }

  /// Removes the draft, whose answers are now kept elsewhere.
  public func removeDraft() { drafts?.remove() }

  private func savedDraft(overriding override: (inout FormSession, FormDraft) throws -> Void) throws -> SavedDraft? {
    guard let draft = drafts?.found, let savedAt = drafts?.savedAt else { return nil }
    var session = start
    let report = try session.restore(draft)
    try override(&session, draft)
    return SavedDraft(
      session: session, report: report, isFromOtherVersion: draft.version != form.version,
      date: start.cover.words.text(of: savedAt.date), time: savedAt.clock)
  }

  private func venue() -> Venue {
    guard Console.isInputTerminal else { return .piped(PipedLines(sharesInput: isBare)) }
    let isPlain = prompt.layout == .plain || !Console.isErrorTerminal || ["dumb", nil].contains(Environment["TERM"])
    let terminal = SystemTerminal(bracketsPaste: !isPlain)
    if isPlain { return .plain(terminal) }
    return prompt.layout == .inline ? .inline(terminal) : .screen(terminal)
  }
}
