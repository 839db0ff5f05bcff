extension FieldType {
  /// An amount in one currency.
  public static let money = FieldType(rawValue: "money")
}

enum MoneyField: FieldKind {
  static let type = FieldType.money
  static let options = BoundStyle.options + ["currency"]
  static let requiredOptions = ["currency"]
  static let valueType = ValueType.number

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    try NumberField.read(given, for: field, style: style, in: scope)
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    NumberField.entries(for: value, of: field, in: scope)
  }

  static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard { .decimal }

  static func schema(for rules: FieldRules) -> FormValue {
    let fraction = rules.decimals == 0 ? "" : "(\\.[0-9]{1,\(rules.decimals ?? 2)})?"
    return ["type": ["string", "number"], "pattern": "^-?[0-9]+\(fraction)$"]
  }

}
