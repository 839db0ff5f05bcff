import FormEngine

/// Posts from pages that are out of date. They change no answer, and what was typed is neither lost nor misplaced.
extension PageRoutes {
  /// For a page that can no longer be reached. The one where the draft is now quotes what was typed.
  func leadOn(from posted: PostedPage, to session: FormSession, of draft: OpenDraft) async throws -> ServiceResponse {
    if posted["action"] != "preview" {
      let quotes = posted.quotes(in: session.cover.words)
      try await visit.noteRefusal(RefusedPost(screenID: session.screenID, quotes: quotes), in: draft)
    }
    return redirect(to: session, because: reason(forRefusing: posted, in: draft))
  }

  /// Shows the page again with what was posted. If it may be another item's by now, that is only quoted.
  func conflict(_ posted: PostedPage, in session: FormSession, of draft: OpenDraft) async throws -> ServiceResponse {
    let latest = try await visit.openToShow(draft.token) ?? draft
    let screen = session.screen
    let hasLostItem = posted.revision < latest.content.lastRemoval ?? 0
    let mayHaveMoved = hasLostItem || posted["item"].map { $0 != screen.itemMark } == true
    if mayHaveMoved, screen.item != nil {
      return page(
        latest.session ?? session, of: latest, notice: .itemMoved, quotes: posted.quotes(in: screen.words), status: 409)
    }
    var answers = posted.answers(to: screen).filter { posted.files[$0.key] == nil }
    for question in screen.questions where question.choosesItems && mayHaveMoved { answers[question.id] = .blank }
    let kept = await keeping(answers, of: posted, in: session).kept
    return page(
      kept, of: latest, errors: whatMustBeGivenAgain(of: posted, on: kept.screen),
      notice: reason(forRefusing: posted, in: latest).notice,
      quotes: posted.quotes(in: screen.words, apartFrom: screen), status: 409)
  }

  private func reason(forRefusing posted: PostedPage, in draft: OpenDraft) -> Reason {
    let isOwnChange = posted.revision != draft.revision && draft.content.changes == nil
    return isOwnChange ? .outdated : .overtaken
  }

  /// Secrets and files cannot be shown.
  private func whatMustBeGivenAgain(of posted: PostedPage, on screen: FormScreen) -> [AnswerError] {
    screen.questions.compactMap { question in
      if posted.files[question.id] != nil {
        return AnswerError(path: question.path, code: .required, message: screen.words.say(.chooseAgain))
      }
      guard question.type == .secret, posted.texts(.answer, question.id)?.isEmpty == false else { return nil }
      return AnswerError(path: question.path, code: .required, message: screen.words.typeAgain)
    }
  }
}
