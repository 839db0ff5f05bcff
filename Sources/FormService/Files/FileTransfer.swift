import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// An upload or a download, a piece at a time, so that a server never holds a whole file.
///
/// ```swift
/// guard let transfer = service.transfer(for: head) else { return await service.respond(to: wholeRequest) }
/// if let refusal = await transfer.begin() { return refusal }
/// for try await bytes in body {
///   if let refusal = await transfer.receive(bytes) { return refusal }
/// }
/// return await transfer.finish()  // If there is a `downloadSize`, its body is what `nextPiece()` gives.
/// ```
///
/// Call its methods one after another. If the client goes away first, call ``cancel()``.
public actor FileTransfer {
  enum Kind {
    case apiUpload(token: String, questionID: String)
    case apiDownload(token: String, sha256: String)
    case pageUpload(formID: String, screenID: String)
    case longPage(formID: String, screenID: String)
    case pageDownload(formID: String, sha256: String)
  }

  private let service: FormService
  private let request: ServiceRequest
  private let kind: Kind
  private var receiver: (any BodyReceiver)?
  private var download: Download?
  /// It is `nil` once the request has been logged.
  private var start: ContinuousClock.Instant? = .now

  init(_ kind: Kind, request: ServiceRequest, service: FormService) {
    self.kind = kind
    self.request = request
    self.service = service
  }

  /// Checks all that can be known before the body is read. A response ends the transfer.
  public func begin() async -> ServiceResponse? {
    await attempt {
      let visit = try await Visit(request, to: service)
      func pages(_ formID: String) throws -> PageRoutes { PageRoutes(visit: visit, form: try service.form(formID)) }
      switch kind {
      case .apiUpload(let token, let questionID):
        receiver = try await APIUpload(to: token, for: questionID, visit: visit)
      case .apiDownload(let token, let sha256):
        try request.require("GET", "POST")
        download = try await Download(sha256, of: visit.open(Token(token)), service: service)
      case .pageUpload(let formID, let screenID):
        let upload = try await PageUpload(to: screenID, routes: pages(formID))
        receiver = upload
        return upload.refusalOfLength
      case .longPage(let formID, let screenID):
        receiver = try await LongPage(to: screenID, routes: pages(formID))
      case .pageDownload(let formID, let sha256):
        try request.require("GET")
        download = try await Download(sha256, of: pages(formID).openDraft(), service: service)
      }
      return nil
    }
  }

  /// Takes the next bytes of the request's body. A response ends the transfer, and the rest need not be read.
  public func receive(_ bytes: Data) async -> ServiceResponse? {
    await attempt { try await receiver?.take(Array(bytes)) }
  }

  /// The response, once the whole body has been received.
  public func finish() async -> ServiceResponse {
    await attempt { try await receiver?.finish() ?? download?.response }
      ?? service.response(for: Refusal.notFound, to: request)
  }

  /// For a download, how many bytes ``nextPiece()`` will give in all.
  public var downloadSize: Int? { download?.size }

  /// The next piece of a download, or `nil` after the last. If it throws, the response must be broken off.
  public func nextPiece() async throws -> Data? {
    guard var reading = download else { return nil }
    defer { download = reading }
    return try await reading.nextPiece()
  }

  /// Removes what has been stored of a file that will not arrive whole.
  public func cancel() async { await end(with: nil) }

  private func end(with response: ServiceResponse?) async {
    await receiver?.cancel()
    receiver = nil
    if let start { service.record(request, answeredWith: response, since: start) }
    start = nil
  }

  private func attempt(_ work: () async throws -> ServiceResponse?) async -> ServiceResponse? {
    let response: ServiceResponse?
    do { response = try await work() } catch { response = service.response(for: error, to: request) }
    if let response { await end(with: response) }
    return response
  }

  /// The whole transfer at once, for a host that does not stream.
  func respondWhole() async -> ServiceResponse {
    if let refusal = await begin() { return refusal }
    for start in stride(from: request.body.startIndex, to: request.body.endIndex, by: IncomingFile.pieceSize) {
      if let refusal = await receive(request.body[start...].prefix(IncomingFile.pieceSize)) { return refusal }
    }
    var response = await finish()
    let failure = await attempt {
      while let piece = try await nextPiece() { response.body += piece }
      return nil
    }
    return failure ?? response
  }
}

/// What reads the body of one kind of upload. Only its ``FileTransfer`` touches it, one call at a time.
protocol BodyReceiver: AnyObject, Sendable {
  /// Gives a response if the rest is not to be read.
  func take(_ bytes: [UInt8]) async throws -> ServiceResponse?
  func finish() async throws -> ServiceResponse
  func cancel() async
}

extension FormService {
  /// The transfer that a request is, going by all but its body, or `nil` if it moves no file and no long page.
  ///
  /// ``respond(to:)`` serves such a request too, but with the whole file in memory.
  public func transfer(for request: ServiceRequest) -> FileTransfer? {
    // Most requests are none, and this spares them a second reading of their path.
    let isMultipart = request[header: "content-type"].flatMap(MultipartParser.init) != nil
    let namesFiles = request.target.utf8.split(separator: UInt8(ascii: "/")).contains { $0.elementsEqual("files".utf8) }
    guard isMultipart || namesFiles || request.bodyLength > options.bodyLimit,
      let path = path(of: request), let kind = kind(of: request, at: path, isMultipart: isMultipart)
    else { return nil }
    return FileTransfer(kind, request: request, service: self)
  }

  private func kind(of request: ServiceRequest, at path: [String], isMultipart: Bool) -> FileTransfer.Kind? {
    if path.count == 5, path.starts(with: ["api", "drafts"]), path[3] == "files" {
      if request.method == "POST" { return .apiUpload(token: path[2], questionID: path[4]) }
      return .apiDownload(token: path[2], sha256: path[4])
    }
    guard path.count >= 4, path[0] == "forms" else { return nil }
    if path.count == 4, path[2] == "files" { return .pageDownload(formID: path[1], sha256: path[3]) }
    guard path[2] == "steps", request.method == "POST" else { return nil }
    let screenID = path[2...].joined(separator: "/")
    if isMultipart { return .pageUpload(formID: path[1], screenID: screenID) }
    return request.bodyLength > options.bodyLimit ? .longPage(formID: path[1], screenID: screenID) : nil
  }
}
