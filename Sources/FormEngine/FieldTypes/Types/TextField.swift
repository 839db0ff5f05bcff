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
    .text(suitingPattern(try given.line(), of: field))
  }

  /// Free text keeps its own digits and punctuation, unless only its plain form meets the pattern.
  static func suitingPattern(_ text: String, of field: Field) -> String {
    guard let pattern = field.rules.pattern, !text.isPrintableASCII, text.length <= field.rules.maxLength,
      !pattern.matches(text)
    else { return text }
    let plain = text.pieces(between: "\n").map(\.narrowed).joined(separator: "\n").trimmed
    // A Japanese keyboard gives the long vowel mark for the hyphen's key.
    return [plain, plain.pieces(between: "ー").joined(separator: "-")].first(where: pattern.matches) ?? text
  }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "minLength": FormValue(max(1, rules.minLength)), "maxLength": FormValue(rules.maxLength)]
  }

}
