extension FieldType {
  /// Any number of a list.
  public static let multichoice = FieldType(rawValue: "multichoice")
}

enum MultichoiceField: FieldKind {
  static let type = FieldType.multichoice
  static let options = ChoiceField.options + BoundStyle.options
  static let valueType = ValueType.number
  static let selection = Selection.several
  static let appearances: [FormQuestion.Appearance] = [.checkbox, .dropdown, .grid]
  static let bounds = BoundStyle(example: "2", tooSmall: .chooseAtLeast, tooLarge: .chooseAtMost) {
    $0.int.map(Value.init)
  }

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    guard let list = try field.choices(toRead: given, in: scope) else { return .undecided }
    return try ChoiceReader(field: field, scope: scope, style: style, list: list).several(given)
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    [scope.formatter.unmasked(value, as: field.shape)]
  }

  static func schema(for rules: FieldRules) -> FormValue {
    FormValue(members: [
      "type": "array", "items": ChoiceField.schema(for: rules), "uniqueItems": true, "minItems": rules.min?.written,
      "maxItems": rules.max?.written,
    ])
  }

}
