import FormEngine
import Glibc

/// `FoundationEssentials` knows no time zones, so the local time comes from libc.
public struct LocalTime {
  /// The day.
  public let date: CalendarDate
  package let hour: Int
  package let minute: Int

  /// The time as 09:30.
  public var clock: String { "\(hour.padded(to: 2)):\(minute.padded(to: 2))" }

  /// The present.
  public static var now: LocalTime { LocalTime(time(nil)) }

  /// Takes seconds since 1970.
  public init(_ seconds: time_t) {
    var seconds = seconds
    var parts = tm()
    localtime_r(&seconds, &parts)
    let year = min(9999, max(1, Int(parts.tm_year) + 1900))
    date = CalendarDate(year: year, month: Int(parts.tm_mon) + 1, day: Int(parts.tm_mday)) ?? CalendarDate(ordinal: 1)!
    hour = Int(parts.tm_hour)
    minute = Int(parts.tm_min)
  }
}
