import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// An HTTP request, as any server can supply it.
public struct ServiceRequest: Sendable, CustomReflectable {
  /// The method, in capitals. `HEAD` is answered as `GET`.
  public var method: String
  /// The path, with the service's prefix, and the query, both still percent-encoded.
  public var target: String
  /// The headers, with names in any letter case.
  public var headers: [String: String]
  /// The whole body.
  public var body: Data

  /// Creates a request.
  public init(method: String, target: String, headers: [String: String] = [:], body: Data = Data()) {
    self.method = method
    self.target = target
    self.headers = headers
    self.body = body
  }

  /// The header with this name, whatever its letter case.
  public subscript(header name: String) -> String? {
    headers[name] ?? headers.first { $0.key.lowercased() == name.lowercased() }?.value
  }

  /// A mirror that shows only the method, since all else may hold a token or an answer.
  public var customMirror: Mirror { Mirror(self, children: ["method": method], displayStyle: .struct) }
}

extension ServiceRequest {
  /// Decoded one by one, since a form's id may hold a slash. It is `nil` if they are not UTF-8.
  var pathSegments: [String]? {
    let path = target.utf8.prefix { $0 != UInt8(ascii: "?") }
    // A proxy may send the whole URL.
    let isWholeURL = target.hasPrefix("http://") || target.hasPrefix("https://")
    let segments = path.split(separator: UInt8(ascii: "/")).dropFirst(isWholeURL ? 2 : 0)
    let decoded = segments.compactMap { URLEncoding.decode($0) }
    return decoded.count == segments.count ? decoded : nil
  }

  func query(_ name: String) -> String? {
    URLEncoding.fields(in: target.utf8.drop { $0 != UInt8(ascii: "?") }.dropFirst())?[name]?.first
  }

  var announcedLength: Int? { self[header: "content-length"].flatMap(Int.init) }

  /// How long the body is, or is said to be.
  var bodyLength: Int { max(body.count, announcedLength ?? 0) }

  func cookie(_ name: String) -> String? {
    let pairs = (self[header: "cookie"] ?? "").split(separator: ";").map(\.withoutPadding)
    return pairs.first { $0.hasPrefix(name + "=") }.map { String($0.dropFirst(name.count + 1)) }
  }

  /// The languages that the browser accepts, the best first.
  var acceptedLanguages: [String] {
    let ranges = (self[header: "accept-language"] ?? "").split(separator: ",").map { range in
      let parts = range.split(separator: ";").map(\.withoutPadding)
      let weight = parts.dropFirst().first { $0.lowercased().hasPrefix("q=") }.flatMap { Double($0.dropFirst(2)) }
      return (tag: parts.first ?? "", weight: weight ?? 1)
    }
    return ranges.filter { $0.weight > 0 }.sorted { $0.weight > $1.weight }.map(\.tag)
  }

  /// The best of the browser's languages that the form has.
  func preferredLanguage(of form: FormDefinition) -> String {
    form.language(preferring: acceptedLanguages) ?? form.languages[0]
  }

  /// The language that its address asks for.
  var namedWords: FormWords? { query("lang").flatMap(FormWords.init) }

  /// The words for what belongs to no form.
  var builtInWords: FormWords {
    let accepted = acceptedLanguages.compactMap(FormWords.init)
    let builtIn = accepted.first { $0.language.hasPrefix($0.builtInLanguage.prefix(2)) }
    return namedWords ?? builtIn ?? .english
  }

  func require(_ methods: String...) throws {
    guard !methods.contains(method == "HEAD" ? "GET" : method) else { return }
    var refusal = Refusal(405, "method_not_allowed", "This address takes " + methods.joined(separator: " and "))
    refusal.headers["Allow"] = methods.flatMap { $0 == "GET" ? ["GET", "HEAD"] : [$0] }.joined(separator: ", ")
    throw refusal
  }
}

extension Substring {
  /// One part of a header, without the spaces around it.
  fileprivate var withoutPadding: String {
    var part = drop(while: \.isWhitespace)
    while part.last?.isWhitespace == true { part.removeLast() }
    return String(part)
  }
}
