import FormEngine

/// The pages of one form. A GET never changes a draft, and a POST that succeeds redirects.
struct PageRoutes {
  let service: FormService
  let request: ServiceRequest
  let form: FormDefinition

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

  private static let cookieName = "wizard"
  private var base: String { "\(service.root)/forms/\(form.id.percentEncoded)" }

  func respond(at path: [String]) async throws -> ServiceResponse {
    guard path.isEmpty || path == ["review"] || path.first == "steps" else { throw Refusal.notFound }
    try request.require("GET", "POST")
    let token = request.cookie(Self.cookieName).flatMap(Token.init)
    let posted = request.method == "POST" ? PostedPage(fields: try request.postedFields()) : nil
    if let posted, token?.isProved(by: posted["csrf"] ?? "") != true {
      throw Refusal(
        403, "forbidden", "This page has expired, or cookies are turned off. Go back, reload it and try again")
    }
    let draft = try await service.open(token, for: request).flatMap { $0.formID == form.id ? $0 : nil }
    if path.isEmpty {
      return posted == nil ? try await landing(draft, token: token ?? Token()) : try await start(replacing: draft)
    }
    guard let draft, let stored = draft.session else { return .redirect(to: base) }
    guard let session = stored.turned(to: path.joined(separator: "/")) else {
      return redirect(to: stored, because: posted.map { _ in .outdated })
    }
    guard let posted else { return await show(session, of: draft) }
    if session.status == .reviewing { return try await review(posted, in: session, of: draft) }
    return try await step(posted, in: session, of: draft)
  }

  private var language: String {
    if let tag = request.query("lang"), FormWords(language: tag) != nil { return tag }
    return request.preferredLanguage(of: form)
  }

  /// Before there is a draft, the cookie serves only to tie the Start button to this browser.
  private func landing(_ draft: OpenDraft?, token: Token) async throws -> ServiceResponse {
    let context = try await service.context(of: form, language: draft?.language ?? language, for: request)
    let view = LandingView(
      form: form, cover: try form.cover(context: context), state: draft?.state, root: service.root, base: base,
      proof: token.proof)
    return remembering(token, in: view.page.response())
  }

  private func start(replacing old: OpenDraft?) async throws -> ServiceResponse {
    let draft = try await service.start(form, language: language, for: request)
    if let old { try await service.store.remove(id: old.token.storeID) }
    return remembering(draft.token, in: draft.session.map { redirect(to: $0) } ?? .redirect(to: base))
  }

  private func show(_ session: FormSession, of draft: OpenDraft) async -> ServiceResponse {
    let reason = request.query("why").flatMap(Reason.init)
    let screen = session.screen
    guard reason == .errors, screen.kind == .questions else { return page(screen, of: draft, notice: reason?.notice) }
    // The answers were kept as typed, so submitting none finds their errors again.
    do { _ = try await submitting([:], to: session) } catch { return page(screen, of: draft, errors: error.errors) }
    return page(screen, of: draft)
  }

  private func step(_ posted: PostedPage, in session: FormSession, of draft: OpenDraft) async throws -> ServiceResponse
  {
    let screen = session.screen
    let answers = posted.answers(to: screen)
    var kept = session
    kept.keep(byID: answers)
    if posted["action"] == "preview" { return page(kept.screen, of: draft) }
    var next = kept
    var reason: Reason?
    if posted["action"] == "back" {
      next.back()
    } else if posted.missesSomething(on: kept.screen) {
      reason = .changed
    } else {
      do {
        next = try await submitting(answers, to: session)
      } catch {
        guard screen.kind == .questions else { return page(screen, of: draft, errors: error.errors, status: 422) }
        reason = .errors
      }
    }
    // A second click changes nothing that the first did not, and is no conflict.
    let isRepeat = next.draft(includingSecrets: true) == draft.session?.draft(includingSecrets: true)
    if !isRepeat, try await save(next, over: draft, at: posted.revision) == nil {
      return try await conflict(posted, on: kept.screen, of: draft)
    }
    return remembering(draft.token, in: redirect(to: next, because: reason))
  }

  /// Shows again what was posted to an outdated page. Secrets cannot be shown, so it asks for them.
  private func conflict(_ posted: PostedPage, on screen: FormScreen, of draft: OpenDraft) async throws
    -> ServiceResponse
  {
    let unsaved = screen.questions.filter { $0.type == .secret && posted.texts(.answer, $0.id)?.isEmpty == false }
    let errors = unsaved.map { AnswerError(path: $0.path, code: .required, message: screen.words.typeAgain) }
    let latest = try await service.open(draft.token, for: request) ?? draft
    return page(screen, of: latest, errors: errors, notice: .pageOutdated, status: 409)
  }

  private func submitting(_ answers: [String: FormValue], to session: FormSession) async throws(AnswerErrors)
    -> FormSession
  {
    var session = session
    let verdicts = await service.verdicts(on: try session.prepare(byID: answers, style: .typed), in: form, for: request)
    try session.submit(byID: answers, style: .typed, verdicts: verdicts)
    return session
  }

  private func review(_ posted: PostedPage, in session: FormSession, of draft: OpenDraft) async throws
    -> ServiceResponse
  {
    var next = session
    let removed = posted["remove"]?.split(separator: "/") ?? []
    if let step = posted["add"] {
      next.addItem(to: step)
    } else if removed.count == 2, let item = Int(removed[1]) {
      next.removeItem(item, from: String(removed[0]))
    } else if posted["action"] == "back" {
      next.back()
    } else {
      return try await submit(session, of: draft, at: posted.revision)
    }
    guard try await save(next, over: draft, at: posted.revision) != nil else {
      return page(session.screen, of: draft, notice: .pageOutdated, status: 409)
    }
    return remembering(draft.token, in: redirect(to: next))
  }

  private func submit(_ session: FormSession, of draft: OpenDraft, at revision: Int) async throws -> ServiceResponse {
    do {
      _ = try await service.submit(draft, at: revision, for: request)
      return .redirect(to: base)
    } catch let invalid as AnswerErrors {
      return page(session.screen, of: draft, errors: invalid.errors, status: 422)
    } catch let refusal as Refusal where refusal.status == Refusal.stale.status {
      return page(session.screen, of: draft, notice: .pageOutdated, status: refusal.status)
    }
  }

  /// Gives `nil` if the draft has changed since the page was served.
  private func save(_ session: FormSession, over draft: OpenDraft, at revision: Int) async throws -> OpenDraft? {
    do {
      return revision == draft.revision ? try await service.save(draft, as: .live(session)) : nil
    } catch let refusal as Refusal where refusal.status == Refusal.stale.status {
      return nil
    }
  }

  private func page(
    _ screen: FormScreen, of draft: OpenDraft, errors: [AnswerError] = [], notice: PageMessage? = nil, status: Int = 200
  )
    -> ServiceResponse
  {
    let view = ScreenView(screen, of: draft, errors: errors, notice: notice, root: service.root, base: base)
    return view.page.response(status: status)
  }

  private func redirect(to session: FormSession, because reason: Reason? = nil) -> ServiceResponse {
    .redirect(to: base + "/" + session.screenID + (reason.map { "?why=\($0)" } ?? ""))
  }

  private func remembering(_ token: Token, in response: ServiceResponse) -> ServiceResponse {
    var response = response
    response.headers["Set-Cookie"] =
      "\(Self.cookieName)=\(token.text); Path=\(base); Max-Age=\(service.options.draftLifetime.components.seconds); "
      + "HttpOnly; SameSite=Lax" + (service.options.usesSecureCookies ? "; Secure" : "")
    return response
  }
}
