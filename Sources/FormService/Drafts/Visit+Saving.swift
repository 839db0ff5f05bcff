import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Storing a draft's next revision. Each of these throws ``Refusal/stale`` if another request has done so first.
extension Visit {
  func save(_ session: FormSession, over draft: OpenDraft, refused: RefusedPost? = nil) async throws -> OpenDraft {
    var session = session
    try await host(of: draft).prepare(&session)
    var next = draft
    try record(session, in: &next)
    next.content.changes = nil
    next.content.refused = refused
    next.content.restored = draft.newlyRestored
    next.newlyRestored = nil
    next.files = next.content.files
    guard next.files.isSubset(of: draft.files) else { throw refusalOfForgedFile(in: draft) }
    let saved = try await write(next)
    if saved.files != draft.files { await removeUnneededFiles(of: saved) }
    return saved
  }

  /// For a post that changes no answer. The host's verdict on the same answers may still be another.
  func noteRefusal(_ refused: RefusedPost?, in draft: OpenDraft) async throws {
    guard refused != draft.content.refused else { return }
    var next = draft
    next.content.refused = refused
    // A request that has got in first has the later word.
    do { _ = try await writeQuietly(next) } catch let refusal as Refusal where refusal.isConflict {}
  }

  /// For a request that could not be saved. A one-time code that the host has accepted in it is not used up in vain.
  func keepAcceptances(of session: FormSession, in draft: OpenDraft) async throws {
    guard try service.form(draft.content.formID).needsHost else { return }
    _ = try await retryingOnConflict {
      guard var latest = try await find(draft.token), latest.submittedScreen == nil else { return nil }
      let record = HostRecord(document: latest.content.hostRecord).addingAcceptances(of: session.hostRecord).document
      guard record != latest.content.hostRecord else { return nil }
      latest.content.hostRecord = record
      return try await writeQuietly(latest)
    }
  }

  func write(_ draft: OpenDraft, result: FormResult? = nil) async throws -> OpenDraft {
    var next = draft
    next.storedRevision += 1
    next.expiry = newExpiry
    next.content.utcOffset = utcOffset ?? draft.content.utcOffset
    guard try await store.replace(stored(next), ifAt: draft.storedRevision, result: result?.json) else {
      throw Refusal.stale
    }
    return next
  }

  /// Stores a note of the service's own. The revision that clients know stays the same.
  func writeQuietly(_ draft: OpenDraft) async throws -> OpenDraft {
    var next = draft
    next.content.quietRevisions += 1
    return try await write(next)
  }

  /// Only the answers count against the limit, so that whatever is accepted can be reviewed and submitted.
  func record(_ session: FormSession, in draft: inout OpenDraft) throws {
    let answers = session.draft(includingSecrets: true)
    guard answers.json.utf8.count <= options.draftSizeLimit else {
      let refusal = Refusal(413, "too_large", saying: .answersTooLarge(bytes: options.draftSizeLimit))
      throw refusal.worded(for: draft.content)
    }
    draft.session = session
    draft.content.state = .live(answers.document)
    draft.content.reviewed = draft.review
    draft.content.currencies = draft.screen?.currencies
    draft.content.hostRecord = session.hostRecord.document
    draft.content.knownFaults = session.invalidPaths
  }

  func stored(_ draft: OpenDraft) -> StoredDraft {
    var summary = DraftSummary(form: draft.content.formID)
    summary.step = draft.content.step
    summary.owner = draft.content.ownership?.owner
    summary.isEmpty = draft.isEmpty
    summary.submitted = draft.content.submitted
    var stored = StoredDraft(
      id: draft.token.storeID, revision: draft.storedRevision, content: draft.content.document.json,
      expiry: draft.expiry)
    stored.summary = summary
    return stored
  }

  var newExpiry: Date { now + Double(options.draftLifetime.components.seconds) }

  /// The time in whole seconds, as stores keep it.
  var now: Date { Date(timeIntervalSince1970: options.now().timeIntervalSince1970.rounded(.down)) }

  /// The change is stored already, so a failure here is only reported.
  func removeUnneededFiles(of draft: OpenDraft) async {
    do {
      try await (store as? any FileStore)?.removeFiles(
        ofDraft: draft.token.storeID, before: draft.storedRevision, keeping: draft.fileDigests)
    } catch {
      options.report(error)
    }
  }

  private func refusalOfForgedFile(in draft: OpenDraft) -> AnswerErrors {
    let questions = draft.screen?.questions.filter { $0.type == .file } ?? []
    let message = "A file must be uploaded to this draft, and cannot be given as an object"
    return AnswerErrors([
      AnswerError(path: questions.count == 1 ? questions[0].path : "", code: .invalid, message: message)
    ])
  }
}

extension FormScreen {
  /// The currency of each amount on the screen, by its question's id.
  var currencies: FormValue {
    var currencies: FormValue = [:]
    for question in questions { currencies.set(question.id, to: question.currency.map { FormValue($0) }) }
    return currencies
  }
}
