import FormEngine

/// One request as a log may hold it. Nothing in it is a client's own text, so it has no token and no answer.
///
/// ```swift
/// options.log = { print($0) }  // method=POST route=/api/drafts/*/next status=422 ms=1 error=required
/// ```
public struct RequestRecord: Sendable, CustomStringConvertible {
  /// The method, or `OTHER` if it is none of the usual ones.
  public let method: String
  /// The path below the prefix, with `*` for each part that varies. The id of a form that is served stays.
  public let route: String
  /// The status, or 499 if the client went away first.
  public let status: Int
  /// How long it took until the response was ready.
  public let duration: Duration
  /// The code of the first error, if it was refused.
  public let error: String?

  /// One line of keys and values.
  public var description: String {
    let line = "method=\(method) route=\(route) status=\(status) ms=\(Int(duration / .milliseconds(1)))"
    return line + (error.map { " error=" + $0 } ?? "")
  }
}

extension FormService {
  private static let methods: Set = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
  private static let draftRoutes: Set = [
    "next", "keep", "back", "edit", "language", "review", "losses", "submit", "files",
  ]
  private static let formRoutes: Set = ["drafts", "draft", "validate"]
  private static let pageRoutes: Set = ["steps", "review", "remove", "later", "resume", "files"]

  /// - Parameters:
  ///   - request: What was asked.
  ///   - response: It is `nil` if the client went away first.
  ///   - start: When the request came.
  func record(_ request: ServiceRequest, answeredWith response: ServiceResponse?, since start: ContinuousClock.Instant)
  {
    let record = RequestRecord(
      method: Self.methods.contains(request.method) ? request.method : "OTHER",
      route: "/" + route(of: path(of: request) ?? [""]).joined(separator: "/"), status: response?.status ?? 499,
      duration: .now - start, error: response?.errorCode)
    counters.count(record)
    options.log(record)
  }

  private func route(of path: [String]) -> [String] {
    func known(_ place: Int, among names: Set<String>) -> [String] {
      guard place < path.count else { return [] }
      guard names.contains(path[place]) else { return ["*"] }
      return [path[place]] + (path.count > place + 1 ? ["*"] : [])
    }
    func formID(at place: Int) -> String {
      forms.first { $0.id == path.dropFirst(place).first }?.id.percentEncoded ?? "*"
    }
    if path.starts(with: ["api", "drafts"]) { return ["api", "drafts", "*"] + known(3, among: Self.draftRoutes) }
    if path.starts(with: ["api", "forms"]) {
      return ["api", "forms", formID(at: 2)] + known(3, among: Self.formRoutes)
    }
    switch path.first {
    case "api": return ["api"] + known(1, among: ["openapi.json"])
    case "forms": return ["forms", formID(at: 1)] + known(2, among: Self.pageRoutes)
    default: return known(0, among: ["health", "assets"])
    }
  }
}
