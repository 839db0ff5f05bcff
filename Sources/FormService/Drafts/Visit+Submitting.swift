import FormEngine

extension Visit {
  /// Checks everything again and stores the result, once however often it is asked.
  ///
  /// The draft must come from ``openToShow(_:)``, so that its revision stands for what was reviewed.
  func submit(_ draft: OpenDraft, at revision: Int) async throws -> (draft: OpenDraft, redirect: String?) {
    guard draft.session != nil else { return (draft, nil) }
    var session = try draft.session(at: revision)
    let form = try service.form(draft.content.formID)
    let result = try await finish(&session, of: draft)
    var screen = session.screen.document
    screen.set("result", to: result.removingSecrets(of: form).document)

    let time = now
    var submitted = draft
    submitted.session = nil
    submitted.content.state = .submitted(screen)
    submitted.content.submitted = time
    submitted.content.reviewed = nil
    submitted.content.changes = nil
    submitted.content.restored = nil
    submitted.content.hostRecord = .blank
    submitted.newlyRestored = nil
    submitted.files = result.answers.files
    do {
      submitted = try await write(submitted, result: result)
    } catch let refusal as Refusal {
      guard let winner = try await find(draft.token), winner.submittedScreen != nil else { throw refusal }
      return (winner, nil)
    }
    service.counters.countSubmission(of: form.id, outcome: result.outcome)
    await removeUnneededFiles(of: submitted)
    return (submitted, await announce(Submission(result: result, reference: draft.reference, submitted: time)))
  }

  /// Has the host's last word on the answers.
  private func finish(_ session: inout FormSession, of draft: OpenDraft) async throws -> FormResult {
    let host = try host(of: draft)
    if session.status == .reviewing { try await lookUpAgain(in: &session, of: draft, asking: host) }
    do { return try await host.finish(&session) } catch {
      try await keepAcceptances(of: session, in: draft)
      throw error
    }
  }

  /// Choices that have changed the review since it was shown make a new revision.
  private func lookUpAgain(in session: inout FormSession, of draft: OpenDraft, asking host: FormHost) async throws {
    try await host.lookUpAgain(for: &session)
    guard session.hostRecord.document != draft.content.hostRecord else { return }
    var next = draft
    next.session = session
    let review = next.review
    guard review?.digest != draft.content.reviewed?.digest else { return }
    try record(session, in: &next)
    next.content.changes = draft.content.reviewed.flatMap { review?.changes(since: $0) } ?? []
    throw try await write(next).refusalOfOldRevision.worded(for: next.content)
  }

  /// The result is stored already, so a failure here is only reported.
  private func announce(_ submission: Submission) async -> String? {
    do { return try await options.didSubmit(submission, request) } catch { options.report(error) }
    return nil
  }
}
