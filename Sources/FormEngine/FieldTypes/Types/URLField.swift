extension FieldType {
  /// A web address.
  public static let url = FieldType(rawValue: "url")
}

enum URLField: FieldKind {
  static let type = FieldType.url
  static let autocomplete: String? = "url"

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    let text = try given.line()
    guard isURL(text) else { throw Objection(.invalid, .notURL) }
    return .text(text)
  }

  private static func isURL(_ text: String) -> Bool {
    let scheme = text.utf8.prefix { $0.isLetter || $0.isDigit || "+.-".utf8.contains($0) }
    let rest = text.unicodeScalars.dropFirst(scheme.count)
    guard scheme.first?.isLetter == true, rest.starts(with: "://".unicodeScalars),
      !rest.contains(where: { $0.properties.isWhitespace || $0.properties.generalCategory == .control })
    else { return false }

    let authority = rest.dropFirst(3).prefix { !"/?#".unicodeScalars.contains($0) }
    guard let address = authority.split(separator: "@", omittingEmptySubsequences: false).last else { return false }
    if address.first == "[" { return address.contains("]") }
    let host = address.prefix { $0 != ":" }
    let port = address[host.endIndex...].dropFirst()
    return String(host).isHostName && port.allSatisfy(ScalarSet.digit.contains)
  }

  static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard { .url }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "format": "iri"]
  }

  static func samples(avoiding taken: Set<String>) -> [String]? {
    (1...3).map { "https://example.com/\($0)" }
  }

}
