extension FieldType {
  /// A day, with no time zone.
  public static let date = FieldType(rawValue: "date")
}

enum DateField: FieldKind {
  static let type = FieldType.date
  static let options = BoundStyle.options
  static let valueType = ValueType.date

  static let bounds = BoundStyle(example: #""2026-12-25""#, tooSmall: .onOrAfter, tooLarge: .onOrBefore) {
    $0.date.map(Value.date)
  }

  static func hint(for rules: FieldRules, in wording: Wording) -> String? { wording.say(.hintDate) }

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    let dates = try DateReader(style: style, scope: scope).readings(of: given.line())
    guard let date = try only(dates, for: field, in: scope) else { throw Objection(.invalid, .notDate) }
    return .date(date)
  }

  /// The one reading of a text, or `nil` if it has none.
  static func only(_ dates: [CalendarDate], for field: Field, in scope: Scope) throws(Objection) -> CalendarDate? {
    guard dates.count > 1 else { return dates.first }
    guard !field.isSensitive else { throw Objection(.ambiguous, .ambiguousHiddenDate) }
    let readings = dates.map { "\($0) (\(scope.wording.conventions.format($0)))" }
    throw Objection(.ambiguous, .ambiguous, readings[0], readings[1])
  }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "format": "date", "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"]
  }

}
