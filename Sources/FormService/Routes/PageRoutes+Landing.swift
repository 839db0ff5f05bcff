import FormEngine

/// The ways into a form.
extension PageRoutes {
  private var language: String { request.namedWords?.language ?? request.preferredLanguage(of: form) }

  /// Before there is a draft, the cookie serves only to tie the Start button to this browser.
  func landing() async throws -> ServiceResponse {
    let draft = try await openDraft()
    let token = draft?.token ?? request.token ?? .withoutDraft()
    let context = try await visit.context(of: form, language: draft?.content.language ?? language, for: draft)
    let cover = try form.cover(context: context)
    let receipt = try draft.flatMap { try ReceiptView(of: $0, in: cover.words, visit: visit) }
    let view = LandingView(
      form: form, cover: cover, draft: draft, receipt: receipt, site: site, base: base, token: token)
    return remembering(token, in: view.page.response())
  }

  func start() async throws -> ServiceResponse {
    let old = try await openDraft()
    try requireProof(in: PostedPage(body: request.body), for: old)
    let draft = try await visit.start(form, language: language)
    if let old { try await visit.store.remove(id: old.token.storeID) }
    return remembering(draft.token, in: redirect(to: draft))
  }

  func savedLink() async throws -> ServiceResponse {
    guard let draft = try await openDraft(), let session = draft.session else { return .redirect(to: base) }
    let isOwned = draft.content.ownership != nil
    // An owner's draft is found without its token, where the store can be searched.
    let findsItself = isOwned && visit.store is any IndexedStore
    let link = origin + base + (findsItself ? "" : "/resume/" + draft.token.text)
    let days = draft.expiry.timeIntervalSince(visit.now) / Double(Self.secondsInDay)
    let view = SavedLinkView(
      card: card(session, of: draft), link: link, isOwned: isOwned, days: Int(days.rounded()),
      expiry: try visit.localTime(draft.expiry, for: draft))
    return view.page.response()
  }

  /// Gives this browser the link's draft. If that would lose it the way to another, the person is asked first.
  func resume(_ token: Token?) async throws -> ServiceResponse {
    guard let linked = try await open(token) else { throw Refusal.noDraft }
    if request.token != linked.token, let own = try await open(request.token), let session = own.session {
      guard request.method == "POST" else {
        return card(session, of: own).pageAskingToLeave(for: "resume/" + linked.token.text).response()
      }
      try requireProof(in: PostedPage(body: request.body), for: own)
    }
    return remembering(linked.token, in: .redirect(to: base))
  }

  /// The site as this browser has reached it. Only this browser is shown it, so a false `Host` misleads nobody else.
  private var origin: String {
    guard let host = request[header: "host"] else { return "" }
    return (visit.options.usesSecureCookies ? "https://" : "http://") + host
  }
}
