extension FieldType {
  /// A month of a year.
  public static let month = FieldType(rawValue: "month")
}

enum MonthField: FieldKind {
  static let type = FieldType.month
  static let options = BoundStyle.options
  static let valueType = ValueType.date
  static let meaning = Shape.Meaning.month
  static let bounds = BoundStyle(
    example: #""2026-12""#, tooSmall: .atOrAfter, tooLarge: .atOrBefore,
    read: { ($0.date ?? $0.string.flatMap { CalendarDate($0 + "-01") }).map(Value.date) },
    widen: { date, _ in .date(date.startOfMonth) })

  static func hint(for rules: FieldRules, in wording: Wording) -> String? { wording.say(.hintMonth) }

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    let text = try given.line()
    let reader = DateReader(style: style, scope: scope)
    var months = try reader.months(in: text)
    // A spreadsheet saves a month as one of its days.
    if months.isEmpty { months = try reader.readings(of: text).map(\.startOfMonth) }
    guard let month = months.first else { throw Objection(.invalid, .notMonth) }
    guard let other = months.first(where: { $0 != month }) else { return .date(month) }
    guard !field.isSensitive else { throw Objection(.ambiguous, .notMonth) }
    throw Objection(
      .ambiguous, .ambiguous, String(month.description.dropLast(3)), String(other.description.dropLast(3)))
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    [field.shape.written(value).spelling ?? ""]
  }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "pattern": "^[0-9]{4}-(0[1-9]|1[0-2])$"]
  }
}
