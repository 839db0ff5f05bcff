extension FieldType {
  /// A whole number.
  public static let integer = FieldType(rawValue: "integer")
}

enum IntegerField: FieldKind {
  static let type = FieldType.integer
  static let options = BoundStyle.options
  static let valueType = ValueType.number
  static let fixedDecimals: Int? = 0

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    try NumberField.read(given, for: field, style: style, in: scope)
  }

  static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard { NumberField.keyboard(for: rules) }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "integer"]
  }

}
