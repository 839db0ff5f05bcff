/// A day of the Gregorian calendar, from the year 1 to 9999, with no time zone.
///
/// ```swift
/// CalendarDate(year: 2026, month: 12, day: 25)?.description  // "2026-12-25"
/// ```
public struct CalendarDate: Hashable, Comparable, Sendable, LosslessStringConvertible {
  private let parts: (year: Int16, month: Int8, day: Int8)

  /// The year, from 1 to 9999.
  public var year: Int { Int(parts.year) }
  /// The month, from 1 to 12.
  public var month: Int { Int(parts.month) }
  /// The day of the month, from 1.
  public var day: Int { Int(parts.day) }

  /// Creates a date, or fails if the calendar has no such day.
  public init?(year: Int, month: Int, day: Int) {
    guard (1...9999).contains(year), (1...12).contains(month), (1...Self.length(of: month, in: year)).contains(day)
    else { return nil }
    parts = (Int16(year), Int8(month), Int8(day))
  }

  /// Reads a date written as `2026-12-25`.
  public init?(_ text: String) {
    guard text.utf8.count == 10 else { return nil }
    var digits = 0
    for (place, byte) in text.utf8.enumerated() {
      if place == 4 || place == 7 {
        guard byte == UInt8(ascii: "-") else { return nil }
      } else {
        guard byte.isDigit else { return nil }
        digits = digits * 10 + Int(byte - UInt8(ascii: "0"))
      }
    }
    self.init(year: digits / 10_000, month: digits / 100 % 100, day: digits % 100)
  }

  /// The date as `2026-12-25`.
  public var description: String { "\(year.padded(to: 4))-\(month.padded(to: 2))-\(day.padded(to: 2))" }

  /// Whether both are the same day.
  public static func == (a: CalendarDate, b: CalendarDate) -> Bool { a.parts == b.parts }
  /// Whether the first day comes before the second.
  public static func < (a: CalendarDate, b: CalendarDate) -> Bool { a.parts < b.parts }
  /// Hashes the day.
  public func hash(into hasher: inout Hasher) { hasher.combine(ordinal) }
}

extension CalendarDate {
  private static func length(of month: Int, in year: Int) -> Int {
    guard month == 2 else { return 30 + (month + month / 8) % 2 }
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
  }

  private static func days(before year: Int) -> Int {
    (year - 1) * 365 + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400
  }

  /// The day's number, where 0001-01-01 is 1.
  package var ordinal: Int { (1..<month).reduce(Self.days(before: year) + day) { $0 + Self.length(of: $1, in: year) } }

  package init?(ordinal: Int) {
    guard (1...Self.days(before: 10_000)).contains(ordinal) else { return nil }
    var year = ordinal / 366 + 1
    while Self.days(before: year + 1) < ordinal { year += 1 }
    var month = 1
    var day = ordinal - Self.days(before: year)
    while day > Self.length(of: month, in: year) {
      day -= Self.length(of: month, in: year)
      month += 1
    }
    self.init(year: year, month: month, day: day)
  }

  package func adding(days: Int) -> CalendarDate? { CalendarDate(ordinal: ordinal + days) }

  func adding(months: Int) -> CalendarDate? {
    let (year, index) = (year * 12 + month - 1 + months).quotientAndRemainder(dividingBy: 12)
    guard year > 0 else { return nil }
    return CalendarDate(year: year, month: index + 1, day: min(day, Self.length(of: index + 1, in: year)))
  }

  var endOfMonth: CalendarDate? { CalendarDate(year: year, month: month, day: Self.length(of: month, in: year)) }
  package var startOfMonth: CalendarDate { CalendarDate(year: year, month: month, day: 1) ?? self }

  /// Whole months, as in an age: one born on 31 January is a month old on 1 March.
  func months(until other: CalendarDate) -> Int {
    if other < self { return -other.months(until: self) }
    let begun = (other.year - year) * 12 + other.month - month
    return other.day < day ? begun - 1 : begun
  }

  /// From 1 for Monday, which the first day of the year 1 was.
  var weekday: Int { (ordinal - 1) % 7 + 1 }
}
