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
  private var components: URLComponents? { URLComponents(string: target) }

  /// Decoded one by one, since a form's id may hold a slash.
  var pathSegments: [String]? {
    components?.percentEncodedPath.split(separator: "/").map {
      $0.contains("%") ? String(URLComponents(string: "/" + $0)?.path.dropFirst() ?? "") : String($0)
    }
  }

  func query(_ name: String) -> String? { components?.queryItems?.first { $0.name == name }?.value }

  var announcedLength: Int? { self[header: "content-length"].flatMap(Int.init) }

  func cookie(_ name: String) -> String? {
    let pairs = (self[header: "cookie"] ?? "").split(separator: ";").map(\.withoutPadding)
    return pairs.first { $0.hasPrefix(name + "=") }.map { String($0.dropFirst(name.count + 1)) }
  }

  /// What a web form posted, by name.
  func postedFields() throws -> [String: [String]] {
    let query = "?" + String(decoding: body, as: UTF8.self).replacing("+", with: "%20")
    guard let items = URLComponents(string: query, encodingInvalidCharacters: false)?.queryItems,
      items.allSatisfy({ $0.value != nil })
    else { throw Refusal(400, "malformed", "The body is not a URL-encoded form in UTF-8") }
    return Dictionary(grouping: items, by: \.name).mapValues { $0.compactMap(\.value) }
  }

  /// The first of the browser's languages that the form has.
  func preferredLanguage(of form: FormDefinition) -> String {
    let ranges = (self[header: "accept-language"] ?? "").split(separator: ",")
    let tags = ranges.map { $0.prefix { $0 != ";" }.withoutPadding }
    return form.language(preferring: tags) ?? form.languages[0]
  }

  func require(_ methods: String...) throws {
    guard !methods.contains(method == "HEAD" ? "GET" : method) else { return }
    var refusal = Refusal(405, "method_not_allowed", "This address takes " + methods.joined(separator: " and "))
    refusal.allowedMethods = methods.joined(separator: ", ")
    throw refusal
  }
}

extension String {
  /// The text as one segment of a path, spelt as a browser spells it, since a cookie's path must match to the letter.
  var percentEncoded: String {
    utf8.map { byte in
      let character = Character(Unicode.Scalar(byte))
      let isPlain = character.isASCII && (character.isLetter || character.isNumber || "-._~".contains(character))
      return isPlain ? String(character) : "%" + [byte].hex.uppercased()
    }.joined()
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
