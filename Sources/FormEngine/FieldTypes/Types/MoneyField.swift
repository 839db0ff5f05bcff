extension FieldType {
  /// An amount in one currency.
  public static let money = FieldType(rawValue: "money")
}

enum MoneyField: FieldKind {
  static let type = FieldType.money
  static let options = BoundStyle.options + ["currency", "currencyFrom"]
  static let valueType = ValueType.number

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    guard let currency = try currency(of: field, in: scope) else { return .undecided }
    var amount = try NumberField.number(given, for: field, in: currency, style: style, scope: scope)
    if field.rules.currencyFrom != nil { amount.unit = currency.unit }
    return .number(amount)
  }

  /// It is `nil` while it waits for something unknown.
  static func currency(of field: Field, in scope: Scope) throws(Objection) -> Currency? {
    if let currency = field.currency(in: scope) { return currency }
    if let formula = field.rules.currencyFrom, scope.evaluate(formula.term).isUnknown { return nil }
    throw Objection(.notComputable, .noCurrency)
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    NumberField.entries(for: value, of: field, in: scope)
  }

  static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard { NumberField.keyboard(for: rules) }

  static func schema(for rules: FieldRules) -> FormValue {
    let fraction = rules.decimals == 0 ? "" : "(\\.[0-9]{1,\(rules.decimals ?? 4)})?"
    return ["type": ["string", "number"], "pattern": "^-?[0-9]+\(fraction)$"]
  }

}
