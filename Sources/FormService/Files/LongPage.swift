import FormEngine

/// A posted page that is past the usual limit on a body. Its draft is opened first, to see what room its questions need.
final class LongPage: BodyReceiver, @unchecked Sendable {
  private let routes: PageRoutes
  private let screenID: String
  private let draft: OpenDraft?
  private let limit: Int
  private var body: [UInt8] = []

  init(to screenID: String, routes: PageRoutes) async throws {
    self.routes = routes
    self.screenID = screenID
    draft = try await routes.openDraft()
    limit = routes.textLimit(of: draft?.session?.turned(to: screenID))
    guard routes.request.bodyLength <= limit else { throw Refusal.tooLarge(limit) }
  }

  func take(_ bytes: [UInt8]) throws -> ServiceResponse? {
    guard body.count + bytes.count <= limit else { throw Refusal.tooLarge(limit) }
    body += bytes
    return nil
  }

  func finish() async throws -> ServiceResponse {
    try await routes.respond(to: PostedPage(body: body), on: screenID, of: draft)
  }

  func cancel() { body = [] }
}
