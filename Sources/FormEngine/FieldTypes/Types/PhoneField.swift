extension FieldType {
  /// A phone number with its country code.
  public static let phone = FieldType(rawValue: "phone")
}

enum PhoneField: FieldKind {
  static let type = FieldType.phone
  static let hint: Message? = .hintPhone

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    // In "+44 (0)20", the bracketed zero is dialled only from inside the country.
    let dialled = try given.line().narrowed.split(separator: "(0)").joined().utf8.filter { !" -.()/".utf8.contains($0) }
    guard let exit = ["00", "+"].first(where: { dialled.starts(with: $0.utf8) }) else {
      throw Objection(.invalid, .notPhone)
    }
    let digits = dialled.dropFirst(exit.count)
    guard (7...15).contains(digits.count), digits.allSatisfy(\.isDigit), digits.first != UInt8(ascii: "0") else {
      throw Objection(.invalid, .notPhone)
    }
    return .text("+" + String(decoding: digits, as: UTF8.self))
  }

  static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard { .phone }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "pattern": "^\\+[1-9][0-9]{6,14}$"]
  }

  static func samples(avoiding taken: Set<String>) -> [String]? {
    (1...3).map { "+44207946000\($0)" }
  }

}
