extension FieldType {
  /// Several lines of text.
  public static let multiline = FieldType(rawValue: "multiline")
}

enum MultilineField: FieldKind {
  static let type = FieldType.multiline
  static let options = TextField.options
  static let takesAnyText = true
  static let longestText = Limits.multilineLength

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    var text = try given.line()
    if text.utf8.contains(UInt8(ascii: "\r")) { text = String(text.map { $0 == "\r\n" || $0 == "\r" ? "\n" : $0 }) }
    return .text(TextField.suitingPattern(text, of: field))
  }

  static func schema(for rules: FieldRules) -> FormValue {
    TextField.schema(for: rules)
  }

}
