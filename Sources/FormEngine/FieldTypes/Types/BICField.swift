extension FieldType {
  /// A bank's identifier code.
  public static let bic = FieldType(rawValue: "bic")
}

enum BICField: FieldKind {
  static let type = FieldType.bic

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    guard let code = try given.line().bankCode(after: "BIC:"), code.count == 8 || code.count == 11,
      Countries.codes.contains(String(code.dropFirst(4).prefix(2)))
    else { throw Objection(.invalid, .notBIC) }
    return .text(code)
  }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "pattern": "^[A-Z0-9]{4}[A-Z]{2}[A-Z0-9]{2}([A-Z0-9]{3})?$"]
  }

  static func samples(avoiding taken: Set<String>) -> [String]? {
    ["TESTDEFF", "TESTFRPP", "TESTGB2L"]
  }

}
