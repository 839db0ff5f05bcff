extension FieldType {
  /// A whole number.
  public static let integer = FieldType(rawValue: "integer")
}

enum IntegerField: FieldKind {
  static let type = FieldType.integer
  static let options = BoundStyle.options + ["grouping"]
  static let valueType = ValueType.number
  static let fixedDecimals: Int? = 0
  static let appearances: [FormQuestion.Appearance] = [.scale]

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    try NumberField.read(given, for: field, style: style, in: scope)
  }

  /// Only a scale has options, and only between fixed bounds that are near enough.
  static func builtInOptions(for rules: FieldRules, in language: Language) -> [FormQuestion.Option] {
    guard rules.appearance == .scale, let least = rules.min?.number?.integer, let most = rules.max?.number?.integer,
      (0...20).contains(most - least)
    else { return [] }
    return (least...most).map { FormQuestion.Option(FormValue($0), label: String($0)) }
  }

  static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard { NumberField.keyboard(for: rules) }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "integer"]
  }

}
