/// Reads a time of day as people write it, such as `09:30`, `0930`, `9h30`, `9:30 pm` or `下午3点半`.
struct TimeReader {
  private typealias Period = (firstHour: Int, length: Int)

  /// What a text says, before the period has settled its hour.
  private struct Clock {
    let hour: Int
    let minute: Int
    let second: Int
    let period: Period?
  }

  let conventions: Conventions
  /// Whether the time goes with a date. Then "midnight" and "12 at night" could be either end of that day.
  var isOnDay = false

  private static let words = ["noon": 12, "12 noon": 12, "midday": 12, "midnight": 0, "12 midnight": 0]

  /// Minutes since midnight.
  ///
  /// - Throws: An objection to seconds, where that is all that is wrong.
  func minutes(in text: String) throws(Objection) -> Int? {
    if let minutes = Self.minutes(onClock: text) { return minutes }
    let text = Self.withoutZeroFraction(text.caseless)
    if let hour = Self.words[text] { return hour == 0 && isOnDay ? nil : hour * 60 }
    guard let clock = clock(in: text), let hour = Self.hour(clock.hour, in: clock.period) else { return nil }
    let isMidnightOfEvening = hour == 0 && (12..<22).contains(clock.period?.firstHour ?? 0)
    if isOnDay, isMidnightOfEvening { return nil }
    if clock.second == 0 { return hour * 60 + clock.minute }
    guard text.count(where: { $0 == ":" }) == 2 else { return nil }
    throw Objection(.invalid, .hasSeconds)
  }

  private func clock(in text: String) -> Clock? {
    let text = text.hasSuffix("半") ? text.dropLast() + "30分" : text
    guard let terms = terms(in: text) else { return nil }
    var figures: [String] = []
    var period: Period?
    for term in terms {
      switch term {
      case .number(let digits): figures.append(digits)
      case .period(let firstHour, let length) where period == nil: period = (firstHour, length)
      case .filler: continue
      default: return nil
      }
    }
    let endsInMinutes = ["分", "분", "min"].contains(where: text.hasSuffix)
    guard let numbers = Self.numbers(in: figures, hasWords: terms.count > figures.count, endsInMinutes: endsInMinutes),
      numbers[1] < 60, numbers[2] < 60
    else { return nil }
    // "13 pm" is a slip, though "下午13点" is not.
    if case .period(_, length: 12) = terms.last, !(1...12).contains(numbers[0]) { return nil }
    return Clock(hour: numbers[0], minute: numbers[1], second: numbers[2], period: period)
  }

  private func terms(in text: String) -> [DateVocabulary.Term]? {
    // The vocabulary takes these for separators, but here they would make a range or a date.
    guard !text.contains(where: "/,-()".contains), !text.hasSuffix(":"), !text.hasPrefix(":"), !text.hasPrefix(".")
    else { return nil }
    return DateVocabulary.of(conventions).terms(inTime: String(text.map { $0 == ":" ? "." : $0 }))
  }

  /// The hour, the minute and the second.
  private static func numbers(in figures: [String], hasWords: Bool, endsInMinutes: Bool) -> [Int]? {
    guard let first = figures.first, figures.count <= 3, let hour = Int(first) else { return nil }
    if figures.count == 1 {
      if endsInMinutes { return nil }
      if (3...4).contains(first.count) { return [hour / 100, hour % 100, 0] }
      // An hour alone needs a word with it, as in "9 pm".
      return hasWords && first.count <= 2 ? [hour, 0, 0] : nil
    }
    // "9.5" is no time, unless a word says that 5 is the minutes.
    let widths = endsInMinutes ? 1...2 : 2...2
    guard first.count <= 2, figures.dropFirst().allSatisfy({ widths.contains($0.count) }) else { return nil }
    return Array((figures.compactMap { Int($0) } + [0]).prefix(3))
  }

  /// A time as a result spells it.
  private static func minutes(onClock text: String) -> Int? {
    let parts = text.utf8.split(separator: UInt8(ascii: ":"), omittingEmptySubsequences: false)
    guard parts.map(\.count) == [2, 2], parts.joined().allSatisfy(\.isDigit) else { return nil }
    let numbers = parts.map { $0.reduce(0) { $0 * 10 + Int($1 - 48) } }
    return numbers[0] < 24 && numbers[1] < 60 ? numbers[0] * 60 + numbers[1] : nil
  }

  private static func withoutZeroFraction(_ text: String) -> String {
    guard text.count(where: { $0 == ":" }) == 2, let point = text.lastIndex(of: "."), !text.hasSuffix("."),
      text[point...].dropFirst().allSatisfy({ $0 == "0" })
    else { return text }
    return String(text[..<point])
  }

  /// The one hour of the day that fits both the clock and the period.
  private static func hour(_ said: Int, in period: Period?) -> Int? {
    guard said < 24 else { return nil }
    guard let period else { return said }
    let hours = (said > 12 ? [said] : [said % 12, said % 12 + 12]).filter {
      ($0 - period.firstHour + 24) % 24 < period.length
    }
    return hours.count == 1 ? hours[0] : nil
  }
}
