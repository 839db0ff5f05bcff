import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension Visit {
  private static let secondsBeforeGivingWay = 3600.0

  func start(_ form: FormDefinition, language: String) async throws -> OpenDraft {
    var session = try await firstSession(of: form, language: language)
    await host(of: form).prepare(&session)
    let token = Token()
    var content = DraftContent(formID: form.id, language: language, utcOffset: utcOffset, state: .live(.blank))
    content.ownership = ownership(of: token)
    var draft = OpenDraft(token: token, storedRevision: 1, expiry: newExpiry, content: content)
    try record(session, in: &draft)
    try await insert(stored(draft))
    service.counters.countStart(of: form.id)
    return draft
  }

  private func firstSession(of form: FormDefinition, language: String) async throws -> FormSession {
    let context = try await context(of: form, language: language)
    guard let prefill = try await options.prefill(form, request) else { return try FormSession(form, context: context) }
    do { return try FormSession(form, context: context, prefill: prefill) } catch {
      throw HostFailure("the prefill", of: form, refusedWith: error)
    }
  }

  func ownership(of token: Token) -> DraftContent.Ownership? {
    owner.map { DraftContent.Ownership(owner: $0, token: token) }
  }

  /// If the store is full, a draft that has been empty for over an hour gives way.
  private func insert(_ draft: StoredDraft) async throws {
    try await store.removeExpired(at: options.now())
    let lastToGiveWay = draft.expiry - Self.secondsBeforeGivingWay - 1
    while try await !store.insert(draft, liveLimit: options.liveDraftLimit) {
      guard try await (store as? any IndexedStore)?.removeEmptyDraft(expiringBy: lastToGiveWay) == true else {
        options.report(HostFailure(description: "the limit of \(options.liveDraftLimit) unsubmitted drafts is reached"))
        throw Refusal(429, "too_many_drafts", saying: .tooManyDrafts)
      }
    }
  }
}
