import FormEngine

/// The pages of one form. A GET never changes an answer, and a POST that succeeds redirects.
struct PageRoutes {
  let visit: Visit
  let form: FormDefinition

  /// Why a POST has led back to a page. It goes in the address, so that reloading and the Back button post nothing.
  enum Reason: String {
    case errors, changed, outdated, overtaken

    var notice: PageMessage? {
      switch self {
      case .errors: nil
      case .changed: .pageChanged
      case .outdated: .pageOutdated
      case .overtaken: .pageOvertaken
      }
    }
  }

  static let review = "review"
  static let later = "later"
  static let secondsInDay: Int64 = 86_400
  fileprivate static let cookieName = "wizard"
  /// The cookie outlasts its draft by this much, so that the person can be told what has become of it.
  private static let cookieGraceSeconds = 90 * secondsInDay

  var request: ServiceRequest { visit.request }
  var site: Site { visit.service.site }
  var base: String { site.address(of: form) }
  private var reveals: Bool { request.query("reveal") == "true" }

  func respond(at path: [String]) async throws -> ServiceResponse {
    switch path.first {
    case nil:
      try request.require("GET", "POST")
      return try await request.method == "POST" ? start() : landing()
    case "steps",
      Self.review where path.count == 1:
      try request.require("GET", "POST")
      let id = path.joined(separator: "/")
      guard request.method == "POST" else { return try await show(id, of: openDraft()) }
      return try await respond(to: PostedPage(body: request.body), on: id, of: openDraft())
    case Self.later where path.count == 1:
      try request.require("GET")
      return try await savedLink()
    case "resume" where path.count == 2:
      try request.require("GET", "POST")
      return try await resume(Token(path[1]))
    case "remove":
      try request.require("GET")
      return try await askToRemove(ItemAddress(path.dropFirst().joined(separator: "/")))
    default:
      throw Refusal.notFound
    }
  }

  private func askToRemove(_ address: ItemAddress) async throws -> ServiceResponse {
    guard let draft = try await openDraft(), let session = draft.session else { return .redirect(to: base) }
    let view = RemovalView(card: card(session, of: draft), session: session, address: address)
    return view.page?.response() ?? redirect(to: session)
  }

  /// The cookie's draft, unless its owner has a later one on another device.
  func openDraft() async throws -> OpenDraft? {
    let own = try await open(request.token)
    guard own?.session == nil, let latest = try await visit.latestToken(for: form), latest != own?.token
    else { return own }
    return try await open(latest) ?? own
  }

  func open(_ token: Token?) async throws -> OpenDraft? {
    try await visit.openToShow(token).flatMap { $0.content.formID == form.id ? $0 : nil }
  }

  func requireProof(in posted: PostedPage, for draft: OpenDraft?) throws {
    guard (draft?.token ?? request.token)?.isProved(by: posted["csrf"] ?? "") == true else {
      throw Refusal(403, "forbidden", saying: .pageExpired).worded(for: draft?.content)
    }
  }

  private func show(_ id: String, of draft: OpenDraft?) -> ServiceResponse {
    guard let draft, let stored = draft.session else { return .redirect(to: base) }
    if id == Self.review, stored.status != .reviewing {
      return ReviewView(card: card(stored, of: draft), session: stored, reveals: reveals).pageSoFar.response()
    }
    guard let session = stored.turned(to: id) else { return redirect(to: stored) }
    let reason = request.query("why").flatMap(Reason.init)
    let refused = draft.content.refused.flatMap { reason != nil && $0.screenID == id ? $0 : nil }
    return page(
      session, of: draft, errors: refused?.errors ?? [], notice: reason?.notice, quotes: refused?.quotes ?? [])
  }

  func page(
    _ session: FormSession, of draft: OpenDraft, errors: [AnswerError] = [], notice: PageMessage? = nil,
    quotes: [String] = [], status: Int = 200
  ) -> ServiceResponse {
    var card = card(session, of: draft)
    card.notice = notice
    card.quotes = quotes
    let view = ScreenView(
      card: card, session: session, errors: errors.isEmpty ? card.screen.errors : errors, reveals: reveals)
    return view.page.response(status: status)
  }

  func card(_ session: FormSession, of draft: OpenDraft) -> Card {
    Card(screen: session.screen, draft: draft, site: site, base: base)
  }

  func redirect(to session: FormSession, because reason: Reason? = nil) -> ServiceResponse {
    .redirect(to: base + "/" + session.screenID + (reason.map { "?why=\($0)" } ?? ""))
  }

  /// To where a draft is, or to the status card if it is gone or submitted.
  func redirect(to draft: OpenDraft?, because reason: Reason? = nil) -> ServiceResponse {
    draft?.session.map { redirect(to: $0, because: reason) } ?? .redirect(to: base)
  }

  func remembering(_ token: Token, in response: ServiceResponse) -> ServiceResponse {
    let seconds = visit.options.draftLifetime.components.seconds + Self.cookieGraceSeconds
    var response = response
    response.headers["Set-Cookie"] =
      "\(Self.cookieName)=\(token.text); Path=\(base); Max-Age=\(seconds); "
      + "HttpOnly; SameSite=Lax" + (visit.options.usesSecureCookies ? "; Secure" : "")
    return response
  }
}

extension ServiceRequest {
  /// The token in the pages' cookie.
  var token: Token? { cookie(PageRoutes.cookieName).flatMap(Token.init) }
}
