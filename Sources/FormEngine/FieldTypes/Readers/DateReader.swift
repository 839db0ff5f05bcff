/// Reads a date as people write it, but only if it has one reading.
struct DateReader {
  /// What a text names, in the order in which it was written.
  private struct Parts {
    var numbers: [String] = []
    /// The months that a name can stand for.
    var months: [Int]?
    var weekday: Int?
  }

  let style: AnswerStyle
  let scope: Scope

  private var conventions: Conventions { scope.wording.conventions }

  /// No date if the text is not one, and several if it is ambiguous.
  ///
  /// - Throws: An objection to the year or the weekday, where that is all that is wrong.
  func readings(of text: String) throws(Objection) -> [CalendarDate] {
    if let date = CalendarDate(text) { return try inGregorianCalendar([date]) }
    let text = Self.withoutMidnight(text.caseless)
    guard var parts = parts(of: text) else { return [] }
    if parts.months == nil, parts.numbers.count == 1, let digits = parts.numbers.first, digits.count == 8 {
      parts.numbers = [digits.prefix(4), digits.dropFirst(4).prefix(2), digits.suffix(2)].map(String.init)
    }
    guard parts.numbers.count == (parts.months == nil ? 3 : 2) else { return [] }
    if parts.numbers.allSatisfy({ $0.count <= 2 }) { throw Objection(.invalid, .shortYear) }
    let dates = dates(in: parts, order: order(of: text))
    let onWeekday = dates.filter { $0.weekday == parts.weekday ?? $0.weekday }
    if onWeekday.isEmpty, !dates.isEmpty { throw Objection(.invalid, .wrongWeekday) }
    return try inGregorianCalendar(onWeekday)
  }

  /// The first days of the months that a text can name, beside a year in either order.
  func months(in text: String) throws(Objection) -> [CalendarDate] {
    guard var parts = parts(of: text.caseless), parts.numbers.count == (parts.months == nil ? 2 : 1) else { return [] }
    guard let place = parts.numbers.firstIndex(where: { $0.count == 4 }) else {
      if parts.numbers.allSatisfy({ $0.count <= 2 }) { throw Objection(.invalid, .shortYear) }
      return []
    }
    let year = Int(parts.numbers.remove(at: place)) ?? 0
    let months = parts.months ?? parts.numbers.compactMap { Int($0) }
    return try inGregorianCalendar(months.compactMap { CalendarDate(year: year, month: $0, day: 1) })
  }

  /// Spreadsheets and databases append midnight to a date.
  private static func withoutMidnight(_ text: String) -> String {
    let spellings = ["00:00:00.000z", "00:00:00.000", "00:00:00z", "00:00:00", "0:00:00", "00:00", "0:00"]
    guard let midnight = spellings.first(where: { text.hasSuffix(" " + $0) || text.hasSuffix("t" + $0) }) else {
      return text
    }
    return String(text.dropLast(midnight.count + 1))
  }

  private func parts(of text: String) -> Parts? {
    guard let terms = DateVocabulary.of(conventions).terms(inDate: text) else { return nil }
    var parts = Parts()
    for term in terms {
      switch term {
      case .number(let digits): parts.numbers.append(digits)
      case .month(let months) where parts.months == nil: parts.months = months
      case .weekday(let day) where parts.weekday == nil: parts.weekday = day
      case .filler: continue
      default: return nil
      }
    }
    return parts
  }

  /// The form's order, or else that of a language which puts dots after its days. Where they differ, there is none.
  private func order(of text: String) -> CompiledForm.DateOrder? {
    guard style.isTyped, scope.wording.knowsConventions, conventions.writesDayFirstWithDots,
      text.contains("."), !text.contains("/")
    else { return scope.form.dateOrder }
    return scope.form.dateOrder == .mdy ? nil : .dmy
  }

  private func dates(in parts: Parts, order: CompiledForm.DateOrder?) -> [CalendarDate] {
    let numbers = parts.numbers
    func date(year: String, month: Int?, day: String) -> CalendarDate? {
      guard year.count == 4, day.count <= 2, let year = Int(year), let month, let day = Int(day) else { return nil }
      return CalendarDate(year: year, month: month, day: day)
    }
    if let months = parts.months {
      return months.compactMap {
        date(year: numbers[0], month: $0, day: numbers[1]) ?? date(year: numbers[1], month: $0, day: numbers[0])
      }
    }
    if let date = date(year: numbers[0], month: Int(numbers[1]), day: numbers[2]) { return [date] }
    let dayFirst = date(year: numbers[2], month: Int(numbers[1]), day: numbers[0])
    let monthFirst = date(year: numbers[2], month: Int(numbers[0]), day: numbers[1])
    guard let dayFirst, let monthFirst else { return [dayFirst, monthFirst].compactMap { $0 } }
    switch order {
    case .dmy: return [dayFirst]
    case .mdy: return [monthFirst]
    case nil: return [dayFirst, monthFirst].uniqued()
    }
  }

  /// Where people also count years in another calendar, a year of our time in that one is not taken as Gregorian.
  private func inGregorianCalendar(_ dates: [CalendarDate]) throws(Objection) -> [CalendarDate] {
    guard style.isTyped, let year = dates.first?.year else { return dates }
    let isOfOtherEra =
      switch conventions.language {
      case "th", "km": (2400..<2700).contains(year)
      case "ar", "fa", "ps", "ur": (1300..<1500).contains(year)
      case "ne": (2060..<2200).contains(year)
      case "zh", "ja": year < 200
      default: false
      }
    if isOfOtherEra { throw Objection(.invalid, .otherCalendar) }
    return dates
  }
}
