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
    let reader = DateReader(order: scope.form.dateOrder, language: scope.wording.language)
    // A spreadsheet saves a month as one of its days.
    let months = (month(in: text, reader: reader).map { [$0] } ?? reader.readings(of: text)).map(\.startOfMonth)
    guard let month = months.first else { throw Objection(.invalid, .notMonth) }
    guard months.uniqued().count == 1 else { throw Objection(.ambiguous, .notMonth) }
    return .date(month)
  }

  /// The first day of a month that is written beside a year of four digits, in either order.
  private static func month(in text: String, reader: DateReader) -> CalendarDate? {
    guard text.utf8.count <= 80 else { return nil }
    var words = DateReader.words(in: text.caseless).filter { $0 != "年" && $0 != "月" }
    guard words.count == 2, let place = words.firstIndex(where: { $0.count == 4 && Int($0) != nil }),
      let year = Int(words.remove(at: place)), let month = Int(words[0]) ?? reader.month(named: words[0])
    else { return nil }
    return CalendarDate(year: year, month: month, day: 1)
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    [field.shape.written(value).spelling ?? ""]
  }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "pattern": "^[0-9]{4}-(0[1-9]|1[0-2])$"]
  }
}
