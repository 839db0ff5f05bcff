import FormEngine

/// What a page of a draft posts.
extension PageRoutes {
  func respond(to posted: PostedPage, on id: String, of draft: OpenDraft?) async throws -> ServiceResponse {
    try requireProof(in: posted, for: draft)
    guard var draft, let stored = draft.session else { return .redirect(to: base) }
    if posted["told"] != nil { draft.newlyRestored = nil }
    if let changed = posted.changeOfList(in: stored) {
      if posted["remove"] != nil { draft.noteRemoval() }
      return try await save(changed, over: draft, at: posted.revision, orShow: stored)
    }
    guard let session = stored.turned(to: id) else { return try await leadOn(from: posted, to: stored, of: draft) }
    if let tag = posted["language"], FormWords(language: tag) != nil {
      return try await changeLanguage(to: tag, keeping: posted, in: session, of: draft)
    }
    guard session.status == .reviewing else { return try await step(posted, in: session, of: draft) }
    guard posted["action"] == "back" else { return try await submit(session, of: draft, at: posted.revision) }
    var earlier = session
    earlier.back()
    return try await save(earlier, over: draft, at: posted.revision, orShow: session)
  }

  /// The most bytes, apart from files, that may be posted to the screen that a session is on.
  func textLimit(of session: FormSession?) -> Int {
    let options = visit.options
    guard options.makesRoomForLongAnswers, let session else { return options.bodyLimit }
    // A character is up to four bytes, each sent as three. A default that follows other answers is sent twice.
    let bytesPerCharacter = 12.0
    let room = session.screen.questions.reduce(0.0) { room, question in
      let copies = question.followsAnswers ? 2.0 : 1.0
      return room + Double(question.maxLength ?? 0) * copies * bytesPerCharacter
    }
    let mostRoom = 3 * Double(min(options.draftSizeLimit, 1 << 30))
    return options.bodyLimit + Int(min(room, mostRoom))
  }

  private func step(_ posted: PostedPage, in session: FormSession, of draft: OpenDraft) async throws -> ServiceResponse
  {
    var draft = draft
    let screen = session.screen
    var post = await keeping(posted.answers(to: screen), of: posted, in: session)
    let kept = post.kept
    if posted["action"] == "preview" { return page(kept, of: draft) }

    var next = kept
    var reason: Reason?
    var refused: RefusedPost?
    let asksToStay = posted["rank"] != nil || posted.detour != nil
    if asksToStay || !posted.fileErrors.isEmpty || kept.screenID != screen.id {
      // What was typed is kept, and the person stays.
    } else if posted["action"] == "back" {
      next.back()
    } else if posted.missesSomething(on: kept.screen) {
      reason = .changed
      refused = RefusedPost(screenID: screen.id, quotes: posted.quotes(in: screen.words, apartFrom: screen))
    } else {
      do {
        try await visit.host(of: form).submit(byID: post.answers, style: .typed, to: &post.session)
        next = post.session
      } catch {
        guard screen.kind == .questions else { return page(session, of: draft, errors: error.errors, status: 422) }
        // The refused session remembers a one-time code that the host has accepted.
        next = post.session
        next.keep(byID: post.answers)
        reason = .errors
        refused = RefusedPost(screenID: screen.id, errors: error.errors)
      }
    }
    // A second click changes nothing that the first did not, and is no conflict.
    if next.draft(includingSecrets: true) == draft.session?.draft(includingSecrets: true) {
      try await visit.noteRefusal(refused, in: draft)
      try await visit.keepAcceptances(of: next, in: draft)
    } else if let saved = try await save(next, over: draft, at: posted.revision, refused: refused) {
      draft = saved
    } else {
      try await visit.keepAcceptances(of: next, in: draft)
      return try await conflict(posted, in: session, of: draft)
    }
    guard posted.fileErrors.isEmpty else { return page(kept, of: draft, errors: posted.fileErrors, status: 422) }
    return remembering(draft.token, in: destination(of: posted, in: next, because: reason))
  }

  private func changeLanguage(to tag: String, keeping posted: PostedPage, in session: FormSession, of draft: OpenDraft)
    async throws -> ServiceResponse
  {
    var next = await keeping(posted.answers(to: session.screen), of: posted, in: session).kept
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
    if let detour = posted.detour { return .redirect(to: base + "/" + detour) }
    guard let move = posted["rank"].flatMap(RankingMove.init) else { return redirect(to: session, because: reason) }
    return .redirect(to: "\(base)/\(session.screenID)#\(Control.answer.name(for: move.questionID).percentEncoded)")
  }

  private func submit(_ session: FormSession, of draft: OpenDraft, at revision: Int) async throws -> ServiceResponse {
    do {
      let redirect = try await visit.submit(draft, at: revision).redirect
      return Page.leading(to: redirect ?? base, in: session.cover.words, site: site)
    } catch let invalid as AnswerErrors {
      return page(session, of: draft, errors: invalid.errors, status: 422)
    } catch let refusal as Refusal where refusal.isConflict {
      // The host's last word may have made the new revision.
      if form.needsHost, revision == draft.revision, let latest = try await openDraft(), let session = latest.session {
        return page(session, of: latest, status: 409)
      }
      // The review itself says what has changed under it.
      return page(session, of: draft, notice: draft.content.changes == nil ? .pageOutdated : nil, status: 409)
    }
  }

  private func save(_ next: FormSession, over draft: OpenDraft, at revision: Int, orShow unchanged: FormSession)
    async throws -> ServiceResponse
  {
    guard try await save(next, over: draft, at: revision) != nil else {
      return page(unchanged, of: draft, notice: .pageOutdated, status: 409)
    }
    return remembering(draft.token, in: redirect(to: next))
  }

  /// Gives `nil` if the draft has changed since the page was served.
  private func save(_ session: FormSession, over draft: OpenDraft, at revision: Int, refused: RefusedPost? = nil)
    async throws -> OpenDraft?
  {
    do {
      return revision == draft.revision ? try await visit.save(session, over: draft, refused: refused) : nil
    } catch let refusal as Refusal where refusal.isConflict {
      return nil
    }
  }
}
