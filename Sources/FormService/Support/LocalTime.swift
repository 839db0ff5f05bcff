import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A moment as the clocks of some place show it.
struct LocalTime {
  /// The offsets that places have, in minutes.
  static let offsets = -12 * 60...14 * 60

  let date: CalendarDate
  let hour: Int
  let minute: Int
  private let utcOffset: Int

  init(_ moment: Date, utcOffset: Int) throws {
    let shifted = moment + Double(utcOffset) * 60
    guard let date = CalendarDate(shifted.formatted(.iso8601.year().month().day())) else {
      throw HostFailure(description: "the clock is out of range")
    }
    let minutes = Int(shifted.timeIntervalSince1970 / 60)
    self.date = date
    self.utcOffset = utcOffset
    hour = minutes / 60 % 24
    minute = minutes % 60
  }

  /// Such as "25 December 2026 (09:30 UTC+01:00)".
  func text(in words: FormWords) -> String {
    let sign = utcOffset < 0 ? "−" : "+"
    let zone = utcOffset == 0 ? "UTC" : "UTC" + sign + Self.clock(abs(utcOffset))
    let time = "(\(Self.clock(hour * 60 + minute)) \(zone))"
    // Among words that run right to left, the time must keep its own order.
    return words.text(of: date) + " " + (words.isRightToLeft ? "\u{2066}\(time)\u{2069}" : time)
  }

  private static func clock(_ minutes: Int) -> String {
    [minutes / 60, minutes % 60].map { ($0 < 10 ? "0" : "") + String($0) }.joined(separator: ":")
  }
}
