extension FieldType {
  /// An e-mail address.
  public static let email = FieldType(rawValue: "email")
}

enum EmailField: FieldKind {
  static let type = FieldType.email
  static let autocomplete: String? = "email"

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    let address = address(in: try given.line())
    let parts = address.unicodeScalars.split(omittingEmptySubsequences: false) { $0 == "@" || $0 == "＠" }
    guard parts.count == 2, address.utf8.count <= 254 else { throw Objection(.invalid, .notEmail) }
    let mailbox = String(parts[0]).withPlainLabels
    let domain = String(parts[1]).withPlainLabels.lowercased()
    guard isMailbox(mailbox), domain.isDomain else { throw Objection(.invalid, .notEmail) }
    return .text(mailbox + "@" + domain)
  }

  /// The address alone, from a link or from `Ana <ana@example.org>` as a mail program copies it.
  private static func address(in text: String) -> String {
    if text.utf8.starts(with: "mailto:".utf8), !text.contains(where: "?%".contains) { return String(text.dropFirst(7)) }
    guard text.utf8.last == UInt8(ascii: ">") else { return text }
    let pieces = text.pieces(between: "<")
    return pieces.count == 2 && !pieces[0].contains("@") ? String(pieces[1].dropLast()) : text
  }

  private static func isMailbox(_ name: String) -> Bool {
    name.unicodeScalars.split(separator: ".", omittingEmptySubsequences: false).allSatisfy { word in
      !word.isEmpty && word.allSatisfy { $0.isPartOfWord || "!#$%&'*+-/=?^_`{|}~".unicodeScalars.contains($0) }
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
