import FormEngine

/// The pages of one form. A GET never changes a draft, and a POST that succeeds redirects.
struct PageRoutes {
  let service: FormService
  let request: ServiceRequest
  let form: FormDefinition

  /// Why a POST has led back to a page. It goes in the address, so that reloading and the Back button post nothing.
  private enum Reason: String { case errors, changed, outdated }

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
    return session.isAtEnd
      ? try await review(posted, in: session, of: draft) : try await step(posted, in: session, of: draft)
  }

  private var language: String {
    request.query("lang").flatMap { Wording.isTag($0) ? $0 : nil } ?? request.preferredLanguage(of: form)
  }

  /// Before there is a draft, the cookie serves only to tie the Start button to this browser.
  private func landing(_ draft: OpenDraft?, token: Token) async throws -> ServiceResponse {
    let inputs = try await service.inputs(of: form, language: draft?.language ?? language, for: request)
    let view = LandingView(inputs: inputs, state: draft?.state, root: service.root, base: base, proof: token.proof)
    return remembering(token, in: view.page.response())
  }

  private func start(replacing old: OpenDraft?) async throws -> ServiceResponse {
    let draft = try await service.start(form, language: language, for: request)
    if let old { try await service.store.remove(id: old.token.storeID) }
    return remembering(draft.token, in: draft.session.map { redirect(to: $0) } ?? .redirect(to: base))
  }

  private func show(_ session: FormSession, of draft: OpenDraft) async -> ServiceResponse {
    let reason = request.query("why").flatMap(Reason.init)
    if reason == .errors, session.field(at: session.cursor) != nil {
      let asKept = session.form.steps[session.cursor.step].fields.map { _ in FormValue?.none }
      do { _ = try await submitting(asKept, to: session) } catch {
        return page(session, of: draft, errors: error.errors)
      }
    }
    return page(
      session, of: draft, notice: reason == .changed ? .pageChanged : reason == .outdated ? .pageOutdated : nil)
  }

  private func step(_ posted: PostedPage, in session: FormSession, of draft: OpenDraft) async throws -> ServiceResponse
  {
    let answers = session.field(at: session.cursor).map { _ in posted.answers(in: session) }
    var kept = session
    if let answers { kept.keep(page: answers) }
    if posted["action"] == "preview" { return page(kept, of: draft) }
    var next = kept
    var reason = Reason?.none
    if posted["action"] == "back" {
      next.back()
    } else if posted.missesSomething(in: kept) {
      reason = .changed
    } else if let answers {
      do { next = try await submitting(answers, to: session) } catch { reason = .errors }
    } else {
      do { try next.submit(session.cursor.field == Position.decision ? posted.another : [:], style: .typed) } catch {
        return page(session, of: draft, errors: error.errors, status: 422)
      }
    }
    // A second click changes nothing that the first did not, and is no conflict.
    let isRepeat = next.draft(includingSecrets: true) == draft.session?.draft(includingSecrets: true)
    if !isRepeat, try await save(next, over: draft, at: posted.revision) == nil {
      let unsaved = kept.screen.questions.filter {
        $0.type == .secret && posted.texts(.answer, $0.id)?.isEmpty == false
      }
      let errors = unsaved.map {
        AnswerError(path: $0.path, code: .required, message: kept.scope.wording.say(.typeAgain))
      }
      return page(
        kept, of: try await service.open(draft.token, for: request) ?? draft, errors: errors, notice: .pageOutdated,
        status: 409)
    }
    return remembering(draft.token, in: redirect(to: next, because: reason))
  }

  private func submitting(_ answers: [FormValue?], to session: FormSession) async throws(AnswerErrors) -> FormSession {
    var session = session
    let verdicts = await service.verdicts(on: try session.prepare(page: answers, style: .typed), in: form, for: request)
    try session.submit(page: answers, style: .typed, verdicts: verdicts)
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
      return page(session, of: draft, notice: .pageOutdated, status: 409)
    }
    return remembering(draft.token, in: redirect(to: next))
  }

  private func submit(_ session: FormSession, of draft: OpenDraft, at revision: Int) async throws -> ServiceResponse {
    do {
      _ = try await service.submit(draft, at: revision, for: request)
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
      return revision == draft.revision ? try await service.save(draft, as: .live(session)) : nil
    } catch let refusal as Refusal where refusal.status == Refusal.stale.status {
      return nil
    }
  }

  private func page(
    _ session: FormSession, of draft: OpenDraft, errors: [AnswerError] = [], notice: Message? = nil, status: Int = 200
  )
    -> ServiceResponse
  {
    let view = ScreenView(session, of: draft, errors: errors, notice: notice, root: service.root, base: base)
    return view.page.response(status: status)
  }

  private func redirect(to session: FormSession, because reason: Reason? = nil) -> ServiceResponse {
    .redirect(to: base + "/" + session.address + (reason.map { "?why=\($0)" } ?? ""))
  }

  private func remembering(_ token: Token, in response: ServiceResponse) -> ServiceResponse {
    var response = response
    response.headers["Set-Cookie"] =
      "\(Self.cookieName)=\(token.text); Path=\(base); Max-Age=\(service.options.draftLifetime.components.seconds); "
      + "HttpOnly; SameSite=Lax" + (service.options.usesSecureCookies ? "; Secure" : "")
    return response
  }
}
