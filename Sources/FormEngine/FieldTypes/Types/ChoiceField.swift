extension FieldType {
  /// One of a list.
  public static let choice = FieldType(rawValue: "choice")
}

enum ChoiceField: FieldKind {
  static let type = FieldType.choice
  static let options = ["choices", "choicesFrom", "choicesFromHost", "itemsOf", "where"]
  static let valueType = ValueType.number
  static let selection = Selection.one
  static let appearances: [FormQuestion.Appearance] = [.scale, .dropdown, .grid]

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    if let place = field.rules.itemsOf?.place(speltAs: given, in: scope) { return place }
    guard let list = try field.choices(toRead: given, in: scope) else { return .undecided }
    if let value = list.value(speltAs: given) { return value }
    return try ChoiceReader(field: field, scope: scope, style: style, list: list).one(given)
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    [scope.formatter.unmasked(value, as: field.shape)]
  }

  static func schema(for rules: FieldRules) -> FormValue {
    if rules.itemsOf != nil { return ["type": "integer", "minimum": 1] }
    guard let choices = rules.choices?.choices, !choices.isEmpty else {
      return ["type": ["string", "number", "boolean"]]
    }
    return ["enum": FormValue(choices.map(\.value.written))]
  }

}
