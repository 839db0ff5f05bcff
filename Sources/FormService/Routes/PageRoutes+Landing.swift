import FormEngine

/// The ways into a form.
extension PageRoutes {
  private var language: String { request.namedWords?.language ?? request.preferredLanguage(of: form) }

  /// Before there is a draft, the cookie serves only to tie the Start button to this browser.
  func landing() async throws -> ServiceResponse {
    let draft = try await openDraft()
    let token = draft?.token ?? request.token ?? Token()
    let context = try await visit.context(of: form, language: draft?.content.language ?? language, for: draft)
    let cover = try form.cover(context: context)
    let receipt = try draft.flatMap { try ReceiptView(of: $0, in: cover.words, visit: visit) }
    let view = LandingView(
      form: form, cover: cover, draft: draft, receipt: receipt, site: site, base: base, proof: token.proof)
    return remembering(token, in: view.page.response())
  }

  func start() async throws -> ServiceResponse {
    let old = try await openDraft()
    try requireProof(in: PostedPage(body: request.body), for: old)
    let draft = try await visit.start(form, language: language)
    if let old { try await visit.store.remove(id: old.token.storeID) }
    return remembering(draft.token, in: draft.session.map { redirect(to: $0) } ?? .redirect(to: base))
  }
}
