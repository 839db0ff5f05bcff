extension FieldType {
  /// Words to read, with no answer.
  public static let note = FieldType(rawValue: "note")
}

enum NoteField: FieldKind {
  static let type = FieldType.note

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    .boolean(true)
  }

  static func schema(for rules: FieldRules) -> FormValue {
    TextField.schema(for: rules)
  }

}
