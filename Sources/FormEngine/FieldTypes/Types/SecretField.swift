extension FieldType {
  /// Text that is hidden, and kept exactly as typed.
  public static let secret = FieldType(rawValue: "secret")
}

enum SecretField: FieldKind {
  static let type = FieldType.secret
  static let options = TextField.options + ["confirm"]
  static let takesAnyText = true
  static let isSecret = true

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    if let text = given.string { return .text(text) }
    return .text(try given.line())
  }

  static func schema(for rules: FieldRules) -> FormValue {
    TextField.schema(for: rules)
  }

}
