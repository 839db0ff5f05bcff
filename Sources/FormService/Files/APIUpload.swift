import FormEngine

/// `POST /api/drafts/TOKEN/files/QUESTION`, whose body is the file. It puts the file on offer for that question.
final class APIUpload: BodyReceiver, @unchecked Sendable {
  private let routes: JSONRoutes
  private let draft: OpenDraft
  private var session: FormSession
  private var file: IncomingFile

  init(to token: String, for questionID: String, visit: Visit) async throws {
    let request = visit.request
    guard let revision = request.query("revision").flatMap(Int.init), let name = request.query("name"), !name.isEmpty
    else {
      throw Refusal.malformed("The query needs the file's 'name', and 'revision' from the last reply")
    }
    routes = JSONRoutes(visit: visit)
    draft = try await routes.open(token)
    session = try draft.session(at: revision)
    guard let question = session.screen.questions.first(where: { $0.id == questionID && $0.type == .file }) else {
      throw Refusal(404, "not_found", "The current screen has no such question for a file")
    }
    file = try IncomingFile(
      named: name, size: request.announcedLength ?? 0, for: question, in: session, of: draft, service: visit.service)
  }

  func take(_ bytes: [UInt8]) async throws -> ServiceResponse? {
    try await file.take(bytes)
    return nil
  }

  func finish() async throws -> ServiceResponse {
    var draft = draft
    let answer = try await file.complete()
    draft.files.insert(answer)
    session.keep(byID: [file.questionID: answer])
    return routes.reply(try await routes.visit.save(session, over: draft))
  }

  func cancel() async { await file.discard() }
}
