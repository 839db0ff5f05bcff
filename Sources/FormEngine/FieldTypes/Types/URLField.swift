extension FieldType {
  /// A web address.
  public static let url = FieldType(rawValue: "url")
}

enum URLField: FieldKind {
  static let type = FieldType.url
  static let autocomplete: String? = "url"

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    var text = try given.line().withoutUnseenEnds
    // With a full-width colon or slash, the whole of it came from an input method.
    if text.contains(where: "：／".contains), text.narrowed.isPrintableASCII { text = text.narrowed }
    guard let address = address(in: text) else {
      throw Objection(.invalid, .notURL)
    }
    return .text(address)
  }

  private static func address(in text: String) -> String? {
    guard !text.unicodeScalars.contains(where: \.properties.isWhitespace) else { return nil }
    let start = text.utf8.prefix { $0.isLetter || $0.isDigit || "+.-".utf8.contains($0) }
    let hasScheme = text.utf8.dropFirst(start.count).starts(with: "://".utf8)
    let scheme = hasScheme ? String(decoding: start, as: UTF8.self) : "https"
    let rest = text.unicodeScalars.dropFirst(hasScheme ? start.count + 3 : 0)
    let authority = rest.prefix { !"/?#".unicodeScalars.contains($0) }
    let user = authority.lastIndex(of: "@").map { String(authority[...$0]) } ?? ""
    let (host, port) = hostAndPort(in: String(authority.dropFirst(user.length)))
    let isSchemeDoubled = host.hasPrefix("http") && port == ":"
    guard isReal(scheme: scheme.lowercased()), isPort(port), !isSchemeDoubled else { return nil }
    if hasScheme {
      guard host.hasPrefix("[") && host.hasSuffix("]") || host.isHostName(allowsUnderscore: true) else { return nil }
    } else {
      // Only what is plainly a site gets a scheme, and an e-mail address is none.
      guard user.isEmpty, host.isDomain, host.unicodeScalars.reversed().prefix(2).allSatisfy(\.isLetterOfDomain) else {
        return nil
      }
    }
    return scheme + "://" + user + host + port + String(rest.dropFirst(authority.count))
  }

  /// The port keeps its colon.
  private static func hostAndPort(in text: String) -> (host: String, port: String) {
    let scalars = text.unicodeScalars
    let colon = scalars[(scalars.lastIndex(of: "]") ?? scalars.startIndex)...].firstIndex(of: ":") ?? scalars.endIndex
    return (String(scalars[..<colon]).withPlainLabels, String(scalars[colon...]).narrowed)
  }

  private static func isPort(_ text: String) -> Bool {
    let digits = String(text.dropFirst())
    return digits.isEmpty || digits.isDigits && UInt16(digits) != nil
  }

  /// Any scheme will do but one that a browser runs, or a slip for `http`.
  private static func isReal(scheme: String) -> Bool {
    if scheme == "http" || scheme == "https" { return true }
    guard scheme.utf8.first?.isLetter == true, !["javascript", "vbscript", "data", "blob"].contains(scheme) else {
      return false
    }
    let isJumbled = scheme.hasPrefix("h") && scheme.allSatisfy("htps".contains)
    return !isJumbled && !scheme.isOneSlip(from: "http") && !scheme.isOneSlip(from: "https")
  }

  static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard { .url }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "format": "iri"]
  }

  static func samples(avoiding taken: Set<String>) -> [String]? {
    (1...3).map { "https://example.com/\($0)" }
  }

}

extension Unicode.Scalar {
  fileprivate var isLetterOfDomain: Bool { isPartOfWord && properties.numericType != .decimal }
}
