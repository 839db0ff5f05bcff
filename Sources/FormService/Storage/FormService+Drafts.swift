import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// The life of a draft, which is the same behind the JSON routes and the pages.
extension FormService {
  /// The host's date and inputs for one request. If the form refuses them, the fault is the host's.
  func context(of form: FormDefinition, language: String, for request: ServiceRequest) async throws -> FormContext {
    guard let today = options.today?() ?? CalendarDate(options.now().formatted(.iso8601.year().month().day())) else {
      throw HostFailure(description: "the clock is out of range")
    }
    var context = FormContext(today: today, language: language, inputs: try await options.inputs(form, request))
    let minutes = Int(options.now().timeIntervalSince1970 / 60)
    let time = options.timeOfDay?() ?? (hour: minutes / 60 % 24, minute: minutes % 60)
    context.generateInputs(for: form, hour: time.hour, minute: time.minute)
    do { _ = try form.cover(context: context) } catch {
      throw HostFailure(description: "the inputs of '\(form.id)' are refused: \(error)")
    }
    return context
  }

  func start(_ form: FormDefinition, language: String, for request: ServiceRequest) async throws -> OpenDraft {
    let session = try FormSession(form, context: await context(of: form, language: language, for: request))
    let draft = OpenDraft(token: Token(), formID: form.id, language: language, revision: 1, state: .live(session))
    try await store.removeExpired(at: options.now())
    guard try await store.insert(stored(draft, content: draft.content), liveLimit: options.liveDraftLimit) else {
      throw Refusal(429, "too_many_drafts", "Too many forms are being filled in just now. Try again later")
    }
    return draft
  }

  func unexpired(_ token: Token?) async throws -> StoredDraft? {
    guard let token, let stored = try await store.draft(id: token.storeID) else { return nil }
    return stored.expiry > options.now() ? stored : nil
  }

  /// Replays a stored draft through today's form and inputs.
  func open(_ token: Token?, for request: ServiceRequest) async throws -> OpenDraft? {
    guard let token, let stored = try await unexpired(token) else {
      return nil
    }
    guard let content = try? FormValue(utf8: stored.content.utf8, limit: OpenDraft.largestContent),
      content["service"].int == OpenDraft.format, let formID = content["form"].string,
      let language = content["language"].string
    else { throw HostFailure(description: "a stored draft is damaged, or was made by a newer version") }
    let state: OpenDraft.State
    if let screen = content.member("submitted") {
      state = .submitted(screen)
    } else {
      let form = try form(formID)
      let context = try await context(of: form, language: language, for: request)
      state = .live(try FormSession(form, context: context, draft: FormDraft(document: content["draft"])))
    }
    return OpenDraft(
      token: token, formID: formID, language: language, revision: stored.revision, state: state,
      files: content.storedFiles)
  }

  /// Stores the next revision, or throws ``Refusal/stale`` if another request has done so first.
  func save(_ draft: OpenDraft, as state: OpenDraft.State, result: FormResult? = nil) async throws -> OpenDraft {
    var next = draft
    next.revision = draft.revision + 1
    next.state = state
    let content = next.content
    next.files = result?.answers.files ?? content.storedFiles
    if result == nil, !next.files.isSubset(of: draft.files) { throw refusalOfForgedFile(in: draft) }
    guard try await store.replace(stored(next, content: content), ifAt: draft.revision, result: result?.json) else {
      throw Refusal.stale
    }
    if next.files != draft.files || result != nil { await removeUnneededFiles(of: next) }
    return next
  }

  private func refusalOfForgedFile(in draft: OpenDraft) -> AnswerErrors {
    let questions = draft.session?.screen.questions.filter { $0.type == .file } ?? []
    let message = "A file must be uploaded to this draft, and cannot be given as an object"
    return AnswerErrors([
      AnswerError(path: questions.count == 1 ? questions[0].path : "", code: .invalid, message: message)
    ])
  }

  /// The change is stored already, so a failure here is only reported.
  private func removeUnneededFiles(of draft: OpenDraft) async {
    do {
      try await (store as? any FileStore)?.removeFiles(
        ofDraft: draft.token.storeID, before: draft.revision, keeping: draft.fileDigests)
    } catch {
      options.report(error)
    }
  }

  /// Checks everything again and stores the result, once however often it is asked.
  func submit(_ draft: OpenDraft, at revision: Int, for request: ServiceRequest) async throws -> OpenDraft {
    guard var session = draft.session else { return draft }
    guard revision == draft.revision else { throw Refusal.stale }
    let form = try form(draft.formID)
    let result = try session.finish(verdicts: await verdicts(on: session.unverified, in: form, for: request))
    var screen = session.screen.document
    screen.set("result", to: result.removingSecrets(of: form).document)
    do {
      return try await save(draft, as: .submitted(screen), result: result)
    } catch let refusal as Refusal {
      guard let winner = try await open(draft.token, for: request), winner.session == nil else { throw refusal }
      return winner
    }
  }

  func verdicts(on verifications: [Verification], in form: FormDefinition, for request: ServiceRequest) async
    -> [Verification: Verdict]
  {
    var verdicts: [Verification: Verdict] = [:]
    for verification in verifications { verdicts[verification] = await options.verify(verification, form, request) }
    return verdicts
  }

  private func stored(_ draft: OpenDraft, content: FormValue) throws -> StoredDraft {
    let content = content.json
    guard content.utf8.count <= min(options.draftSizeLimit, OpenDraft.largestContent) else {
      throw Refusal(
        413, "too_large", "The answers together are larger than the limit of \(options.draftSizeLimit) bytes")
    }
    let expiry = options.now().timeIntervalSince1970.rounded(.down) + Double(options.draftLifetime.components.seconds)
    return StoredDraft(
      id: draft.token.storeID, revision: draft.revision, content: content, expiry: Date(timeIntervalSince1970: expiry))
  }
}
