extension FieldType {
  /// A day and a time to the minute, with no time zone.
  public static let datetime = FieldType(rawValue: "datetime")
}

enum DateTimeField: FieldKind {
  static let type = FieldType.datetime
  static let options = BoundStyle.options
  static let valueType = ValueType.datetime
  static let bounds = BoundStyle(
    example: #""2026-12-25T09:30""#, tooSmall: .atOrAfter, tooLarge: .atOrBefore,
    read: { $0.date.map(Value.date) ?? $0.string.flatMap(exactly).map(Value.datetime) },
    widen: { date, isUpper in .datetime(DateTime(date, at: isUpper ? DateTime.minutesInDay - 1 : 0)) })

  static func hint(for rules: FieldRules, in wording: Wording) -> String? { wording.say(.hintDatetime) }

  /// A datetime as a result spells it, or with a space for the `T`.
  static func exactly(_ text: String) -> DateTime? {
    guard let date = CalendarDate(String(text.prefix(10))), let mark = text.dropFirst(10).first, "Tt ".contains(mark),
      let time = TimeField.minutes(in: String(text.dropFirst(11)))
    else { return nil }
    return DateTime(date, at: time)
  }

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    let text = try given.line().caseless
    if !style.isTyped, let moment = exactly(text) { return .datetime(moment) }
    guard text.utf8.count <= 200 else { throw Objection(.invalid, .notDatetime) }
    let dates = DateReader(style: style, scope: scope)
    let times = TimeReader(conventions: scope.wording.conventions, isOnDay: true)
    // The time comes last. Each place where it could begin is tried, until what is before it is a date.
    for end in text.indices.reversed() where " t日".contains(text[end]) {
      let day = String(text[end] == "t" ? text[..<end] : text[...end])
      guard let time = try times.minutes(in: String(text[end...].dropFirst())),
        let date = try DateField.only(dates.readings(of: day), for: field, in: scope)
      else { continue }
      return .datetime(DateTime(date, at: time))
    }
    throw Objection(.invalid, .notDatetime)
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    [(value.written.string ?? "").pieces(between: "T").joined(separator: " ")]
  }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}T([01][0-9]|2[0-3]):[0-5][0-9]$"]
  }
}
