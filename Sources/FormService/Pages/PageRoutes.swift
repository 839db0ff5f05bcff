import FormEngine

/// The pages of one form. A GET never changes a draft, and a POST that succeeds redirects.
struct PageRoutes {
  let visit: Visit
  let form: FormDefinition

  var request: ServiceRequest { visit.request }
  private var site: Site { visit.service.site }

  /// Why a POST has led back to a page. It goes in the address, so that reloading and the Back button post nothing.
  private enum Reason: String {
    case errors, changed, outdated

    var notice: PageMessage? {
      switch self {
      case .errors: nil
      case .changed: .pageChanged
      case .outdated: .pageOutdated
      }
    }
  }

  fileprivate static let cookieName = "wizard"
  private static let review = "review"
  private var reveals: Bool { request.query("reveal") == "true" }
  private var base: String { site.address(of: form) }

  func respond(at path: [String]) async throws -> ServiceResponse {
    guard path.isEmpty || path == ["review"] || path.first == "steps" || path.first == "remove" else {
      throw Refusal.notFound
    }
    try path.first == "remove" ? request.require("GET") : request.require("GET", "POST")
    let posted = request.method == "POST" ? PostedPage(fields: try request.postedFields()) : nil
    if let posted { try requireProof(in: posted) }
    let draft = try await openDraft()
    if path.isEmpty {
      return posted == nil
        ? try await landing(draft, token: request.token ?? Token()) : try await start(replacing: draft)
    }
    let id = path.joined(separator: "/")
    if let posted { return try await respond(to: posted, on: id, of: draft) }
    guard let draft, let stored = draft.session else { return .redirect(to: base) }
    if path.first == "remove" {
      let view = RemovalView(
        card: card(stored, of: draft), session: stored, address: ItemAddress(path.dropFirst().joined(separator: "/")))
      return view.page?.response() ?? redirect(to: stored)
    }
    if id == Self.review, stored.status != .reviewing {
      return ReviewView(card: card(stored, of: draft), session: stored, reveals: reveals).pageSoFar.response()
    }
    guard let session = stored.turned(to: id) else { return redirect(to: stored) }
    return await show(session, of: draft)
  }

  func respond(to posted: PostedPage, on id: String, of draft: OpenDraft?) async throws -> ServiceResponse {
    guard let draft, let stored = draft.session else { return responseWithoutPage(of: draft) }
    if let changed = posted.changeOfList(in: stored) {
      return try await save(changed, over: draft, at: posted.revision, orShow: stored)
    }
    guard let session = stored.turned(to: id) else { return responseWithoutPage(of: draft) }
    if let tag = posted["language"], FormWords(language: tag) != nil {
      return try await changeLanguage(to: tag, keeping: posted, in: session, of: draft)
    }
    guard session.status == .reviewing else { return try await step(posted, in: session, of: draft) }
    guard posted["action"] == "back" else { return try await submit(session, of: draft, at: posted.revision) }
    var earlier = session
    earlier.back()
    return try await save(earlier, over: draft, at: posted.revision, orShow: session)
  }

  /// For a post to a page that can no longer be reached.
  func responseWithoutPage(of draft: OpenDraft?) -> ServiceResponse {
    draft?.session.map { redirect(to: $0, because: .outdated) } ?? .redirect(to: base)
  }

  func requireProof(in posted: PostedPage) throws {
    guard request.token?.isProved(by: posted["csrf"] ?? "") == true else {
      throw Refusal(403, "forbidden", saying: .pageExpired)
    }
  }

  func openDraft() async throws -> OpenDraft? {
    try await visit.open(request.token).flatMap { $0.content.formID == form.id ? $0 : nil }
  }

  private var language: String { request.namedWords?.language ?? request.preferredLanguage(of: form) }

  /// Before there is a draft, the cookie serves only to tie the Start button to this browser.
  private func landing(_ draft: OpenDraft?, token: Token) async throws -> ServiceResponse {
    let context = try await visit.context(of: form, language: draft?.content.language ?? language)
    let view = LandingView(
      form: form, cover: try form.cover(context: context), draft: draft, site: site, base: base,
      proof: token.proof)
    return remembering(token, in: view.page.response())
  }

  private func start(replacing old: OpenDraft?) async throws -> ServiceResponse {
    let draft = try await visit.start(form, language: language)
    if let old { try await visit.store.remove(id: old.token.storeID) }
    return remembering(draft.token, in: draft.session.map { redirect(to: $0) } ?? .redirect(to: base))
  }

  private func show(_ session: FormSession, of draft: OpenDraft) async -> ServiceResponse {
    let reason = request.query("why").flatMap(Reason.init)
    guard reason == .errors, session.screen.kind == .questions else {
      return page(session, of: draft, notice: reason?.notice)
    }
    // The answers were kept as typed, so submitting none finds their errors again.
    do { _ = try await submitting([:], to: session) } catch { return page(session, of: draft, errors: error.errors) }
    return page(session, of: draft)
  }

  private func step(_ posted: PostedPage, in session: FormSession, of draft: OpenDraft) async throws -> ServiceResponse
  {
    let screen = session.screen
    let answers = posted.answers(to: screen)
    var kept = session
    kept.keep(byID: answers)
    if posted["action"] == "preview" { return page(kept, of: draft) }

    var next = kept
    var reason: Reason?
    if !posted.fileErrors.isEmpty || posted["rank"] != nil || posted["action"] == Self.review {
      // What was typed is kept, and the person stays.
    } else if posted["action"] == "back" {
      next.back()
    } else if posted.missesSomething(on: kept.screen) {
      reason = .changed
    } else {
      do {
        next = try await submitting(answers, to: session)
      } catch {
        guard screen.kind == .questions else { return page(session, of: draft, errors: error.errors, status: 422) }
        reason = .errors
      }
    }
    // A second click changes nothing that the first did not, and is no conflict.
    let isRepeat = next.draft(includingSecrets: true) == draft.session?.draft(includingSecrets: true)
    guard let saved = isRepeat ? draft : try await save(next, over: draft, at: posted.revision) else {
      return try await conflict(posted, in: session, of: draft)
    }
    guard posted.fileErrors.isEmpty else { return page(kept, of: saved, errors: posted.fileErrors, status: 422) }
    return remembering(draft.token, in: destination(of: posted, in: next, because: reason))
  }

  private func changeLanguage(to tag: String, keeping posted: PostedPage, in session: FormSession, of draft: OpenDraft)
    async throws -> ServiceResponse
  {
    var next = session
    next.keep(byID: posted.answers(to: session.screen))
    next.changeLanguage(to: tag)
    var translated = draft
    translated.content.language = tag
    guard let saved = try await save(next, over: translated, at: posted.revision) else {
      return try await conflict(posted, in: session, of: draft)
    }
    guard posted.fileErrors.isEmpty else { return page(next, of: saved, errors: posted.fileErrors, status: 422) }
    return remembering(draft.token, in: redirect(to: next))
  }

  private func destination(of posted: PostedPage, in session: FormSession, because reason: Reason?) -> ServiceResponse {
    if posted["action"] == Self.review { return .redirect(to: base + "/" + Self.review) }
    guard let move = posted["rank"].flatMap(RankingMove.init) else { return redirect(to: session, because: reason) }
    return .redirect(to: "\(base)/\(session.screenID)#\(Control.answer.name(for: move.questionID).percentEncoded)")
  }

  /// Shows again what was posted to an outdated page. Secrets and files cannot be shown, so it asks for them.
  private func conflict(_ posted: PostedPage, in session: FormSession, of draft: OpenDraft) async throws
    -> ServiceResponse
  {
    var kept = session
    kept.keep(byID: posted.answers(to: session.screen).filter { posted.files[$0.key] == nil })
    let screen = kept.screen
    let errors = screen.questions.compactMap { question -> AnswerError? in
      if posted.files[question.id] != nil {
        return AnswerError(path: question.path, code: .required, message: screen.words.say(.chooseAgain))
      }
      guard question.type == .secret, posted.texts(.answer, question.id)?.isEmpty == false else { return nil }
      return AnswerError(path: question.path, code: .required, message: screen.words.typeAgain)
    }
    let latest = try await visit.open(draft.token) ?? draft
    return page(kept, of: latest, errors: errors, notice: .pageOutdated, status: 409)
  }

  private func submitting(_ answers: [String: FormValue], to session: FormSession) async throws(AnswerErrors)
    -> FormSession
  {
    var session = session
    let verdicts = await visit.verdicts(on: try session.prepare(byID: answers, style: .typed), in: form)
    try session.submit(byID: answers, style: .typed, verdicts: verdicts)
    return session
  }

  private func save(_ next: FormSession, over draft: OpenDraft, at revision: Int, orShow unchanged: FormSession)
    async throws -> ServiceResponse
  {
    guard try await save(next, over: draft, at: revision) != nil else {
      return page(unchanged, of: draft, notice: .pageOutdated, status: 409)
    }
    return remembering(draft.token, in: redirect(to: next))
  }

  private func submit(_ session: FormSession, of draft: OpenDraft, at revision: Int) async throws -> ServiceResponse {
    do {
      _ = try await visit.submit(draft, at: revision)
      return .redirect(to: base)
    } catch let invalid as AnswerErrors {
      return page(session, of: draft, errors: invalid.errors, status: 422)
    } catch let refusal as Refusal where refusal.status == Refusal.stale.status {
      return page(session, of: draft, notice: .pageOutdated, status: refusal.status)
    }
  }

  /// Gives `nil` if the draft has changed since the page was served.
  private func save(_ session: FormSession, over draft: OpenDraft, at revision: Int) async throws -> OpenDraft? {
    do {
      return revision == draft.revision ? try await visit.save(session, over: draft) : nil
    } catch let refusal as Refusal where refusal.status == Refusal.stale.status {
      return nil
    }
  }

  func page(
    _ session: FormSession, of draft: OpenDraft, errors: [AnswerError] = [], notice: PageMessage? = nil,
    status: Int = 200
  ) -> ServiceResponse {
    var card = card(session, of: draft)
    card.notice = notice
    let view = ScreenView(
      card: card, session: session, errors: errors.isEmpty ? card.screen.errors : errors, reveals: reveals)
    return view.page.response(status: status)
  }

  private func card(_ session: FormSession, of draft: OpenDraft) -> Card {
    Card(screen: session.screen, draft: draft, site: site, base: base)
  }

  private func redirect(to session: FormSession, because reason: Reason? = nil) -> ServiceResponse {
    .redirect(to: base + "/" + session.screenID + (reason.map { "?why=\($0)" } ?? ""))
  }

  private func remembering(_ token: Token, in response: ServiceResponse) -> ServiceResponse {
    var response = response
    response.headers["Set-Cookie"] =
      "\(Self.cookieName)=\(token.text); Path=\(base); Max-Age=\(visit.options.draftLifetime.components.seconds); "
      + "HttpOnly; SameSite=Lax" + (visit.options.usesSecureCookies ? "; Secure" : "")
    return response
  }
}

extension ServiceRequest {
  /// The token in the pages' cookie.
  var token: Token? { cookie(PageRoutes.cookieName).flatMap(Token.init) }
}
