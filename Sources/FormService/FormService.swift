import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Serves forms as a JSON API and as web pages. It keeps no draft between requests, so any server can mount it.
///
/// ```swift
/// let service = FormService(forms: [form], store: MemoryDraftStore())
/// let response = await service.respond(to: ServiceRequest(method: "POST", target: "/api/forms/vat/drafts"))
/// response.status  // 201
/// ```
public struct FormService: Sendable {
  let forms: [FormDefinition]
  let store: any DraftStore
  let options: Options
  let site: Site
  let counters = Counters()
  private let mount: [String]

  /// Creates a service. Of several forms with one id, it serves the first.
  public init(forms: [FormDefinition], store: any DraftStore, options: Options = Options()) {
    self.forms = forms
    self.store = store
    self.options = options
    mount = options.prefix.split(separator: "/").map(String.init)
    site = Site(root: mount.map { "/" + $0.percentEncoded }.joined(), branding: options.branding)
  }

  /// Answers a request. Every failure becomes a response.
  public func respond(to request: ServiceRequest) async -> ServiceResponse {
    if let transfer = transfer(for: request) { return await transfer.respondWhole() }
    let start = ContinuousClock.now
    let response = await respondInOnePiece(to: request)
    record(request, answeredWith: response, since: start)
    return response
  }

  private func respondInOnePiece(to request: ServiceRequest) async -> ServiceResponse {
    do {
      guard let path = path(of: request) else { throw Refusal.notFound }
      guard request.bodyLength <= options.bodyLimit else {
        throw Refusal.tooLarge(options.bodyLimit)
      }
      return try await route(request, at: path)
    } catch {
      return response(for: error, to: request)
    }
  }

  /// Removes the drafts, and erases the results, that have outlived their time. Call it now and then.
  public func removeExpired() async throws {
    try await store.removeExpired(at: options.now())
    guard let lifetime = options.resultLifetime else { return }
    guard let store = store as? any ResultStore else {
      throw HostFailure(description: "the store cannot erase results")
    }
    try await store.eraseResults(before: options.now() - Double(lifetime.components.seconds))
  }

  /// The path below the prefix.
  func path(of request: ServiceRequest) -> [String]? {
    request.pathSegments.flatMap { $0.starts(with: mount) ? Array($0.dropFirst(mount.count)) : nil }
  }

  func response(for error: any Error, to request: ServiceRequest) -> ServiceResponse {
    let refusal: Refusal
    switch error {
    case let known as Refusal:
      refusal = known
    case let invalid as AnswerErrors:
      refusal = Refusal(status: 422, errors: invalid.errors)
    default:
      options.report(error)
      refusal = Refusal(503, "unavailable", saying: .unavailable)
    }
    let path = path(of: request)
    let words = refusal.words ?? request.builtInWords
    var response: ServiceResponse
    if path?.first == "api" || path == ["health"] {
      response = refusal.json(in: words)
    } else {
      response = Page.refusal(refusal, in: words, site: site).response(status: refusal.status)
    }
    response.headers.merge(refusal.headers) { $1 }
    response.errorCode = refusal.errors(in: words).first?.code.rawValue
    return response
  }

  private func route(_ request: ServiceRequest, at path: [String]) async throws -> ServiceResponse {
    switch path.first {
    case "api" where path == ["api", "openapi.json"]:
      try request.require("GET")
      return try openAPIDocument()
    case "api":
      return try await JSONRoutes(visit: Visit(request, to: self)).respond(at: path.dropFirst())
    case "forms" where path.count > 1:
      return try await PageRoutes(visit: Visit(request, to: self), form: form(path[1])).respond(at: Array(path[2...]))
    case "assets":
      guard let asset = site.asset(at: path.dropFirst().joined(separator: "/")) else { throw Refusal.notFound }
      try request.require("GET")
      return asset
    case "health" where path.count == 1:
      try request.require("GET")
      try await checkStore()
      return .json(["status": "ok"])
    case nil:
      _ = try await owner(of: request)
      try request.require("GET")
      return Page.index(of: forms, for: request, site: site).response()
    default:
      throw Refusal.notFound
    }
  }

  /// Reads and writes. The probe has expired already, so it is swept away if it cannot be removed here.
  private func checkStore() async throws {
    let probe = StoredDraft(id: Token().storeID, revision: 1, content: "{}", expiry: Date(timeIntervalSince1970: 0))
    _ = try await store.draft(id: probe.id)
    if try await store.insert(probe, liveLimit: options.liveDraftLimit) { try await store.remove(id: probe.id) }
  }

  private func openAPIDocument() throws -> ServiceResponse {
    var document = try FormValue(json: Assets.openAPI)
    document.set("servers", to: [["url": FormValue(site.root.isEmpty ? "/" : site.root)]])
    document.set(["components", "parameters", "form", "schema", "enum"], to: FormValue(forms.map { FormValue($0.id) }))
    return .json(document)
  }

  func owner(of request: ServiceRequest) async throws -> String? {
    guard let identify = options.owner else { return nil }
    guard let name = try await identify(request), !name.isEmpty else {
      var refusal = Refusal(401, "unauthenticated", saying: .signIn)
      refusal.headers["WWW-Authenticate"] = "Bearer"
      throw refusal
    }
    return SHA256.hex(of: name)
  }

  func form(_ id: String) throws -> FormDefinition {
    guard let form = forms.first(where: { $0.id == id }) else {
      throw Refusal(404, "not_found", saying: .noSuchForm)
    }
    return form
  }
}
