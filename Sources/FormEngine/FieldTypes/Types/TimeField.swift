extension FieldType {
  /// A time of day, to the minute.
  public static let time = FieldType(rawValue: "time")
}

enum TimeField: FieldKind {
  static let type = FieldType.time
  static let options = BoundStyle.options
  static let valueType = ValueType.time

  static let bounds = BoundStyle(example: #""09:30""#, tooSmall: .atOrAfter, tooLarge: .atOrBefore) {
    $0.string.flatMap(minutes).map(Value.time)
  }

  static func hint(for rules: FieldRules, in wording: Wording) -> String? { wording.say(.hintTime) }

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    let reader = TimeReader(conventions: scope.wording.conventions)
    guard let minutes = try reader.minutes(in: given.line()) else { throw Objection(.invalid, .notTime) }
    return .time(minutes)
  }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "pattern": "^([01][0-9]|2[0-3]):[0-5][0-9]$"]
  }

  /// Minutes since midnight, from a time in a form file.
  static func minutes(in text: String) -> Int? { try? TimeReader(conventions: .english).minutes(in: text) }
}
