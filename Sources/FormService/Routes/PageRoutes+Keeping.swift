import FormEngine

extension PageRoutes {
  /// A page's answers, before they are judged.
  struct KeptPost {
    /// The session as it was, with the choices that the answers bring about.
    var session: FormSession
    /// By their questions' ids.
    var answers: [String: FormValue]
    /// The session with the answers kept.
    var kept: FormSession
  }

  /// Keeps a page's answers, but for any that was picked from a list which the others have since replaced.
  func keeping(_ answers: [String: FormValue], of posted: PostedPage, in session: FormSession) async -> KeptPost {
    var post = KeptPost(session: session, answers: answers, kept: session)
    guard form.needsHost else {
      post.kept.keep(byID: answers)
      return post
    }
    while true {
      await visit.host(of: form).lookUp(for: &post.session, given: post.answers, style: .typed)
      post.kept = post.session
      // A look-up that finds nothing can take the whole page away.
      guard post.session.screenID == session.screenID else { return post }
      post.kept.keep(byID: post.answers)
      let stale = posted.questionsWithOtherChoices(on: post.kept.screen).filter { post.answers[$0] != nil }
      guard !stale.isEmpty else { return post }
      for id in stale { post.answers[id] = nil }
    }
  }
}
