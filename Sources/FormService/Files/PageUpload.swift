import FormEngine

/// A page that is posted with files. They go to the store as they come, and the page is then handled as any other.
final class PageUpload: BodyReceiver, @unchecked Sendable {
  private enum Part {
    case text(name: String, bytes: [UInt8])
    case file
    /// A file that is refused, or an empty file control.
    case unwanted
  }

  private let routes: PageRoutes
  private let screenID: String
  private let draft: OpenDraft?
  private let session: FormSession?
  private let questions: [FormQuestion]
  private let textLimit: Int
  private var parser: MultipartParser
  private var part = Part.unwanted
  private var file: IncomingFile?
  private var posted = PostedPage(fields: [:])
  private var received = (all: 0, text: 0)

  init(to screenID: String, routes: PageRoutes) async throws {
    guard let parser = routes.request[header: "content-type"].flatMap(MultipartParser.init) else {
      throw Refusal.notFound
    }
    self.parser = parser
    self.screenID = screenID
    self.routes = routes
    draft = try await routes.openDraft()
    session = draft?.session?.turned(to: screenID)
    questions = session?.screen.questions.filter { $0.type == .file } ?? []
    textLimit = routes.textLimit(of: session)
  }

  /// A file that is a little too large is read past, so that what was typed after it is not lost. Beyond this, none is.
  private var mostBytes: Int {
    let files = questions.reduce(0) { $0 + ($1.maxBytes ?? 0) }
    return 2 * min(files, routes.visit.options.draftFilesLimit) + textLimit
  }

  var refusalOfLength: ServiceResponse? {
    guard max(received.all, routes.request.announcedLength ?? 0) > mostBytes else { return nil }
    guard let draft, let session else { return routes.redirect(to: draft, because: .outdated) }
    let message = session.cover.words.say(.filesTooLarge)
    let errors = questions.count == 1 ? questions.compactMap(session.refusalOfOversizeFile) : []
    return routes.page(
      session, of: draft, errors: errors.isEmpty ? [AnswerError(code: .tooLarge, message: message)] : errors,
      status: 413)
  }

  func take(_ bytes: [UInt8]) async throws -> ServiceResponse? {
    received.all += bytes.count
    if let refusal = refusalOfLength { return refusal }
    let events: [MultipartParser.Event]
    do { events = try parser.take(bytes) } catch {
      throw Refusal.malformed("The body cannot be read: " + error.reason)
    }
    for event in events {
      do {
        try await handle(event)
      } catch let refusal as Refusal where !refusal.answerErrors.isEmpty {
        // The rest of the page is still worth keeping.
        await cancel()
        part = .unwanted
        posted.fileErrors += refusal.answerErrors
      }
    }
    return nil
  }

  private func handle(_ event: MultipartParser.Event) async throws {
    switch (event, part) {
    case (.part(let name, let fileName), _):
      try count(text: name.utf8.count + 1)
      try begin(name, fileName: fileName)
    case (.bytes(let bytes), .text(let name, var earlier)):
      try count(text: bytes.count)
      part = .unwanted
      earlier += bytes
      part = .text(name: name, bytes: earlier)
    case (.endOfPart, .text(let name, let bytes)):
      guard let text = String(validating: bytes, as: UTF8.self) else {
        throw Refusal.malformed("The body is not in UTF-8")
      }
      posted.fields[name, default: []].append(text)
    case (.bytes(let bytes), .file):
      try await file?.take(bytes)
    case (.endOfPart, .file):
      guard let id = file?.questionID else { return }
      posted.files[id] = try await file?.complete()
    case (_, .unwanted):
      break
    }
  }

  private func begin(_ name: String, fileName: String?) throws {
    part = fileName == nil ? .text(name: name, bytes: []) : .unwanted
    guard let fileName, !fileName.isEmpty, let draft, let session,
      let question = questions.first(where: { Control.answer.name(for: $0.id) == name && posted.files[$0.id] == nil })
    else { return }
    // A page has its proof before its questions, so nothing of a forged post is stored.
    try routes.requireProof(in: posted, for: draft)
    file = try IncomingFile(
      named: fileName.replacing("%22", with: "\""), size: 0, for: question, in: session, of: draft,
      service: routes.visit.service)
    part = .file
  }

  private func count(text bytes: Int) throws {
    received.text += bytes
    guard received.text <= textLimit else { throw Refusal.tooLarge(textLimit) }
  }

  func finish() async throws -> ServiceResponse {
    guard parser.isComplete else { throw Refusal.malformed("The body was cut short") }
    var draft = draft
    draft?.files.formUnion(posted.files.values)
    return try await routes.respond(to: posted, on: screenID, of: draft)
  }

  func cancel() async {
    await file?.discard()
    file = nil
  }
}
