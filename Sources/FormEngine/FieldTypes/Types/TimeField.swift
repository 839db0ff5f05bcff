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
    guard let minutes = minutes(in: try given.line()) else { throw Objection(.invalid, .notTime) }
    return .time(minutes)
  }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "pattern": "^([01][0-9]|2[0-3]):[0-5][0-9]$"]
  }

  /// Minutes since midnight, from `09:30`, `9.30`, `9h30`, `09:30:00.000` or `9:30 pm`.
  static func minutes(in text: String) -> Int? {
    var text = text.caseless
    if text.count(where: { $0 == ":" }) == 2, let point = text.lastIndex(of: "."),
      text[point...].dropFirst().allSatisfy({ $0 == "0" }), !text.hasSuffix(".")
    {
      text.removeSubrange(point...)
    }
    let half = ["am", "pm", "a.m.", "p.m."].first(where: text.hasSuffix)
    text = String(text.dropLast(half?.count ?? 0)).trimmed
    if text.hasSuffix("h") { text += "00" }

    let parts = text.split(omittingEmptySubsequences: false, whereSeparator: ":.h".contains).map { String($0).trimmed }
    let numbers = parts.compactMap { $0.utf8.allSatisfy(\.isDigit) ? Int($0) : nil }
    guard numbers.count == parts.count, parts.count <= 3, parts.dropFirst().allSatisfy({ $0.count == 2 }) else {
      return nil
    }
    let hour = numbers[0]
    let minute = numbers.dropFirst().first ?? 0
    let second = numbers.dropFirst(2).first ?? 0
    guard minute < 60, second == 0 else { return nil }

    guard let half else { return parts.count > 1 && hour < 24 ? hour * 60 + minute : nil }
    guard (1...12).contains(hour) else { return nil }
    return (hour % 12 + (half.hasPrefix("p") ? 12 : 0)) * 60 + minute
  }
}
