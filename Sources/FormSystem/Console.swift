import FormEngine
import Glibc

/// The three standard streams. Standard output carries the result and nothing else.
enum Console {
  static var isInputTerminal: Bool { isatty(STDIN_FILENO) == 1 }
  static var isOutputTerminal: Bool { isatty(STDOUT_FILENO) == 1 }
  static var isErrorTerminal: Bool { isatty(STDERR_FILENO) == 1 }

  /// Prints a line on standard error, with control characters made harmless.
  static func report(_ text: String) {
    if !text.isEmpty { send(text.printable + "\n") }
  }

  /// Sends text to standard error as it is, escape sequences included.
  static func send(_ text: String) { try? Files.write(Array(text.utf8), to: STDERR_FILENO) }

  static func write(report: FormValue) throws {
    try write(line: isOutputTerminal ? JSONWriter.indented(report, width: 100) : report.json)
  }

  static func write(line: String) throws { try OutputFile(path: nil).write(Array((line + "\n").utf8)) }
}

enum Environment {

  static subscript(name: String) -> String? { getenv(name).map { String(cString: $0) } }

  /// The first of these variables that is set and not empty.
  static func setting(_ names: String...) -> String? { names.lazy.compactMap { self[$0] }.first { !$0.isEmpty } }

  static func locale(for category: String) -> String { setting("LC_ALL", category, "LANG") ?? "C" }
}

/// `FoundationEssentials` knows no time zones, so the local time comes from libc.
struct LocalTime {
  let date: CalendarDate
  let hour: Int
  let minute: Int

  var clock: String { "\(hour.padded(to: 2)):\(minute.padded(to: 2))" }

  static var now: LocalTime { LocalTime(time(nil)) }

  init(_ seconds: time_t) {
    var seconds = seconds
    var parts = tm()
    localtime_r(&seconds, &parts)
    let year = min(9999, max(1, Int(parts.tm_year) + 1900))
    date = CalendarDate(year: year, month: Int(parts.tm_mon) + 1, day: Int(parts.tm_mday)) ?? CalendarDate(ordinal: 1)!
    hour = Int(parts.tm_hour)
    minute = Int(parts.tm_min)
  }
}
