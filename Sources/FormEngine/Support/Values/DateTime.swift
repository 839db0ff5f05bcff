/// A day and a time to the minute, with no time zone.
package struct DateTime: Hashable, Comparable, Sendable, CustomStringConvertible {
  package static let minutesInDay = 1440

  package let date: CalendarDate
  /// Minutes since midnight.
  package let time: Int

  package init(_ date: CalendarDate, at time: Int) {
    self.date = date
    self.time = time
  }

  package init?(ordinal: Int) {
    guard let date = CalendarDate(ordinal: ordinal / Self.minutesInDay) else { return nil }
    self.init(date, at: ordinal % Self.minutesInDay)
  }

  /// The minute's number, on the same line as the days' ordinals.
  package var ordinal: Int { date.ordinal * Self.minutesInDay + time }

  package var description: String { "\(date)T\(Self.clock(time))" }

  package static func clock(_ minutes: Int) -> String {
    "\((minutes / 60).padded(to: 2)):\((minutes % 60).padded(to: 2))"
  }

  package static func < (a: DateTime, b: DateTime) -> Bool { (a.date, a.time) < (b.date, b.time) }
}
