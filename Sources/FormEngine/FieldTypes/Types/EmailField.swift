extension FieldType {
  /// An e-mail address.
  public static let email = FieldType(rawValue: "email")
}

enum EmailField: FieldKind {
  static let type = FieldType.email
  static let autocomplete: String? = "email"

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    let text = try given.line()
    let parts = text.narrowed.unicodeScalars.split(separator: "@", omittingEmptySubsequences: false).map { String($0) }
    guard parts.count == 2, text.utf8.count <= 254, isMailbox(parts[0]), parts[1].isHostName, parts[1].contains(".")
    else { throw Objection(.invalid, .notEmail) }
    return .text(parts[0] + "@" + parts[1].lowercased())
  }

  private static func isMailbox(_ name: String) -> Bool {
    name.unicodeScalars.split(separator: ".", omittingEmptySubsequences: false).allSatisfy { word in
      !word.isEmpty && word.allSatisfy { $0.isLetterOrDigit || "!#$%&'*+-/=?^_`{|}~".unicodeScalars.contains($0) }
    }
  }

  static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard { .email }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "format": "idn-email"]
  }

  static func samples(avoiding taken: Set<String>) -> [String]? {
    (1...3).map { "name\($0)@example.com" }
  }

}
