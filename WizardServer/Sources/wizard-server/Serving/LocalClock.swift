import FormEngine
import FoundationEssentials
import Glibc

/// The server's time zone, from the C library, since `FoundationEssentials` knows none.
enum LocalClock {
  static func setTimeZone(_ name: String) throws {
    // The C library takes an unknown name for UTC without a word.
    guard (try? Data(contentsOf: URL(filePath: "/usr/share/zoneinfo/" + name)))?.starts(with: "TZif".utf8) == true
    else {
      throw Failure.usage("--time-zone must be a zone that tzdata has, such as Europe/Paris")
    }
    setenv("TZ", name, 1)
    tzset()
  }

  static var timeZoneName: String { String(cString: parts(of: Date()).tm_zone) }

  static var today: CalendarDate {
    let now = parts(of: Date())
    return CalendarDate(year: Int(now.tm_year) + 1900, month: Int(now.tm_mon) + 1, day: Int(now.tm_mday))!
  }

  static func utcOffset(at moment: Date) -> Int { parts(of: moment).tm_gmtoff / 60 }

  private static func parts(of moment: Date) -> tm {
    var seconds = Int(moment.timeIntervalSince1970)
    var parts = tm()
    localtime_r(&seconds, &parts)
    return parts
  }
}
