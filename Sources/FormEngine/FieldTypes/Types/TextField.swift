extension FieldType {
  /// A line of text, trimmed.
  public static let text = FieldType(rawValue: "text")
}

enum TextField: FieldKind {
  static let type = FieldType.text
  static let options = ["minLength", "maxLength", "pattern", "patternMessage"]
  static let takesAnyText = true

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    .text(try given.line())
  }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "minLength": FormValue(max(1, rules.minLength)), "maxLength": FormValue(rules.maxLength)]
  }

}
