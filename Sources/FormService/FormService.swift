import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Serves forms as a JSON API and as web pages. It keeps no state between requests, so any server can mount it.
///
/// ```swift
/// let service = FormService(forms: [form], store: MemoryDraftStore())
/// let response = await service.respond(to: ServiceRequest(method: "POST", target: "/api/forms/vat/drafts"))
/// response.status  // 201
/// ```
public struct FormService: Sendable {
  /// What the host decides.
  public struct Options: Sendable {
    /// The path that the service is mounted under, such as `/claims`.
    public var prefix = ""
    /// The most bytes in a request's body, apart from its files.
    public var bodyLimit = 1 << 20
    /// The most bytes in one stored draft.
    public var draftSizeLimit = 8 << 20
    /// The most bytes in all the files of one draft.
    public var draftFilesLimit = 100 << 20
    /// The most drafts that may be unsubmitted at once.
    public var liveDraftLimit = 100_000
    /// How long a draft is kept after its last change.
    public var draftLifetime = Duration.seconds(30 * 86_400)
    /// Whether cookies travel only over HTTPS. Set it behind a proxy that ends TLS.
    public var usesSecureCookies = false
    /// The clock that drafts expire by.
    public var now: @Sendable () -> Date = { Date() }
    /// What `today()` gives. Without it, that is the clock's date in UTC.
    public var today: (@Sendable () -> CalendarDate)?
    /// The time of day, for an input that is `from` now. Without it, that is the clock's time in UTC.
    public var timeOfDay: (@Sendable () -> (hour: Int, minute: Int))?
    /// A form's inputs, for one request. A client can never set them.
    public var inputs: @Sendable (FormDefinition, ServiceRequest) async throws -> [String: FormValue] = { _, _ in [:] }
    /// Judges an answer that the host must verify. It is asked again on submitting.
    public var verify: @Sendable (Verification, FormDefinition, ServiceRequest) async -> Verdict = { _, _, _ in
      .unavailable
    }
    /// Told of each failure of the store or of the host's inputs. It is never given a token.
    public var report: @Sendable (any Error) -> Void = { _ in }

    /// Creates the default options.
    public init() {}
  }

  let forms: [FormDefinition]
  let store: any DraftStore
  let options: Options
  private let mount: [String]

  /// Creates a service. Of several forms with one id, it serves the first.
  public init(forms: [FormDefinition], store: any DraftStore, options: Options = Options()) {
    self.forms = forms
    self.store = store
    self.options = options
    mount = options.prefix.split(separator: "/").map(String.init)
  }

  /// Answers a request. Every failure becomes a response.
  public func respond(to request: ServiceRequest) async -> ServiceResponse {
    if let transfer = transfer(for: request) { return await transfer.respondWhole() }
    do {
      guard let path = path(of: request) else { throw Refusal.notFound }
      guard max(request.body.count, request.announcedLength ?? 0) <= options.bodyLimit else {
        throw Refusal.tooLarge(options.bodyLimit)
      }
      return try await route(request, at: path)
    } catch {
      return response(for: error, to: request)
    }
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
      refusal = Refusal(503, "unavailable", "The service is unavailable. Try again in a moment")
    }
    let path = path(of: request)
    var response = path?.first == "api" || path == ["health"] ? refusal.json : Page.refusal(refusal, root: root)
    response.headers["Allow"] = refusal.allowedMethods
    return response
  }

  private func route(_ request: ServiceRequest, at path: [String]) async throws -> ServiceResponse {
    if path.first == "api" {
      return try await JSONRoutes(service: self, request: request).respond(at: path.dropFirst())
    }
    if path.first == "forms", path.count > 1 {
      return try await PageRoutes(service: self, request: request, form: form(path[1])).respond(at: Array(path[2...]))
    }
    let response: ServiceResponse
    switch path {
    case []: response = Page.index(of: forms, for: request, root: root)
    case ["assets", "style.css"]: response = .asset(PackageResources.style_css, type: "text/css")
    case ["assets", "script.js"]: response = .asset(PackageResources.script_js, type: "text/javascript")
    case ["health"]:
      _ = try await store.draft(id: "")
      response = .json(["status": "ok"])
    default: throw Refusal.notFound
    }
    try request.require("GET")
    return response
  }

  /// The prefix as it starts a link.
  var root: String { mount.map { "/" + $0.percentEncoded }.joined() }

  func form(_ id: String) throws -> FormDefinition {
    guard let form = forms.first(where: { $0.id == id }) else {
      throw Refusal(404, "not_found", "There is no such form")
    }
    return form
  }
}
