extension FieldType {
  /// Yes or no.
  public static let boolean = FieldType(rawValue: "boolean")
}

enum BooleanField: FieldKind {
  static let type = FieldType.boolean
  static let valueType = ValueType.boolean
  static let options = ["mustBe"]
  static let appearances: [FormQuestion.Appearance] = [.checkbox, .dropdown, .grid]

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    if let flag = given.bool { return .boolean(flag) }
    guard let flag = scope.wording.language.boolean(try given.line().caseless) else {
      throw Objection(.invalid, .notBoolean)
    }
    return .boolean(flag)
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    [scope.formatter.unmasked(value, as: field.shape)]
  }

  static func builtInOptions(for rules: FieldRules, in language: Language) -> [FormQuestion.Option] {
    yesAndNo(in: language)
  }

  static func yesAndNo(in language: Language) -> [FormQuestion.Option] {
    [
      FormQuestion.Option(true, label: language.message(.yes)),
      FormQuestion.Option(false, label: language.message(.no)),
    ]
  }

  static func schema(for rules: FieldRules) -> FormValue {
    FormValue(members: ["type": "boolean", "const": rules.mustBe.map { FormValue($0) }])
  }

}
