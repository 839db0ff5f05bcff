import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Finding a draft again.
extension Visit {
  /// The draft as it is stored, with no session. It is `nil` if it is gone, has expired or is someone else's.
  ///
  /// Every route comes to a draft through here. One with no owner goes to the first who brings its token.
  func find(_ token: Token?) async throws -> OpenDraft? {
    try await retryingOnConflict {
      guard var draft = try await read(token) else { return nil }
      if draft.content.ownership?.owner == owner { return draft }
      guard draft.content.ownership == nil else { return nil }
      draft.content.ownership = ownership(of: draft.token)
      return try await writeQuietly(draft)
    }
  }

  /// The token of the owner's latest draft of a form.
  func latestToken(for form: FormDefinition) async throws -> Token? {
    guard let owner, let stored = try await (store as? any IndexedStore)?.latestDraft(ofForm: form.id, owner: owner)
    else { return nil }
    return try DraftContent(json: stored.content).ownership?.token
  }

  private func read(_ token: Token?) async throws -> OpenDraft? {
    guard let token, let stored = try await store.draft(id: token.storeID), stored.expiry > options.now() else {
      return nil
    }
    let content = try DraftContent(json: stored.content)
    return OpenDraft(token: token, storedRevision: stored.revision, expiry: stored.expiry, content: content)
  }

  /// Opens a draft that is to be shown, answered or submitted.
  ///
  /// If its review is not what was last shown, or it now asks for another currency, that is a new revision. So a client
  /// at the old one cannot submit what it has not seen, or give euros that are taken for dollars.
  func openToShow(_ token: Token?) async throws -> OpenDraft? {
    try await retryingOnConflict {
      guard var draft = try await open(token) else { return nil }
      guard let screen = draft.screen else { return draft }
      if let review = draft.review { return try await catchUp(draft, with: review) }
      guard let earlier = draft.content.currencies else { return draft }
      let currencies = screen.currencies
      guard currencies.keys?.contains(where: { currencies[$0] != earlier[$0] }) == true else { return draft }
      draft.content.currencies = currencies
      draft.content.changes = []
      return try await write(draft)
    }
  }

  private func catchUp(_ draft: OpenDraft, with review: ReviewRecord) async throws -> OpenDraft {
    let earlier = draft.content.reviewed
    guard review.digest != earlier?.digest else { return draft }
    var next = draft
    next.content.reviewed = review
    // A draft that an earlier release left at its review has no record of it.
    if earlier == nil, draft.content.step == nil, draft.restored == nil { return try await writeQuietly(next) }
    next.content.changes = earlier.map(review.changes) ?? []
    return try await write(next)
  }

  /// Another request that has got in first has mostly done the same work, so one more try is enough.
  func retryingOnConflict(_ work: () async throws -> OpenDraft?) async throws -> OpenDraft? {
    do { return try await work() } catch let refusal as Refusal where refusal.isConflict { return try await work() }
  }

  /// Replays a stored draft through today's form and inputs, and tries again any look-up that had failed.
  func open(_ token: Token?) async throws -> OpenDraft? {
    guard var draft = try await find(token) else { return nil }
    guard case .live(let document) = draft.content.state else { return draft }
    let form = try service.form(draft.content.formID)
    var context = try await context(of: form, language: draft.content.language, for: draft)
    context.hostRecord = HostRecord(document: draft.content.hostRecord)
    let saved = try FormDraft(document: document)
    var session = try FormSession(form, context: context)
    let report = try session.restore(saved)
    draft.session = session
    let isFromOtherVersion = saved.version != form.version
    if isFromOtherVersion || !report.dropped.isEmpty || !Set(report.askAgain).isSubset(of: draft.content.knownFaults) {
      draft.newlyRestored = report.document(notes: session.notes(on: report, isFromOtherVersion: isFromOtherVersion))
    }
    return form.needsHost ? try await retryLookups(in: draft, of: form) : draft
  }

  /// If the draft then stands on another screen, that is a new revision, so that no post meant for the old one lands there.
  private func retryLookups(in draft: OpenDraft, of form: FormDefinition) async throws -> OpenDraft {
    guard var session = draft.session, draft.screen?.lookups.isEmpty == false else { return draft }
    await host(of: form).prepare(&session)
    var next = draft
    next.session = session
    next.content.hostRecord = session.hostRecord.document
    guard next.content.hostRecord != draft.content.hostRecord else { return next }
    guard session.screenID != draft.session?.screenID else { return try await writeQuietly(next) }
    next.content.changes = []
    return try await write(next)
  }
}

extension RestoreReport {
  fileprivate func document(notes: [String]) -> FormValue {
    [
      "kept": FormValue(kept), "dropped": FormValue(dropped), "askAgain": FormValue(askAgain),
      "notes": FormValue(notes),
    ]
  }
}
