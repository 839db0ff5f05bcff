/// Reads a time of day as people write it, such as `09:30`, `0930`, `9h30`, `9:30 pm` or `下午3点半`.
struct TimeReader {
  let conventions: Conventions
  /// Whether the time goes with a date. Then "midnight" and "12 at night" could be either end of that day.
  var isOnDay = false

  private static let words = ["noon": 12, "12 noon": 12, "midday": 12, "midnight": 0, "12 midnight": 0]

  /// Minutes since midnight.
  ///
  /// - Throws: An objection to seconds, where that is all that is wrong.
  func minutes(in text: String) throws(Objection) -> Int? {
    if let minutes = Self.minutes(onClock: text) { return minutes }
    var text = Self.withoutZeroFraction(text.caseless)
    if let hour = Self.words[text] { return hour == 0 && isOnDay ? nil : hour * 60 }
    if text.hasSuffix("半") { text = text.dropLast() + "30分" }
    // The vocabulary takes these for separators, but here they would make a range or a date.
    guard !text.contains(where: "/,-()".contains), !text.hasSuffix(":"), !text.hasPrefix(":"), !text.hasPrefix("."),
      let terms = DateVocabulary.of(conventions).terms(inTime: String(text.map { $0 == ":" ? "." : $0 }))
    else { return nil }
    var numbers: [String] = []
    var period: (firstHour: Int, length: Int)?
    for term in terms {
      switch term {
      case .number(let digits): numbers.append(digits)
      case .period(let firstHour, let length) where period == nil: period = (firstHour, length)
      case .filler: continue
      default: return nil
      }
    }
    let hasUnits = terms.contains(.filler)
    let countsMinutes = text.hasSuffix("分") || text.hasSuffix("분") || text.hasSuffix("min")
    if numbers.count == 1, (3...4).contains(numbers[0].count), !countsMinutes {
      numbers = [String(numbers[0].dropLast(2)), String(numbers[0].suffix(2))]
    }
    // An hour alone needs a word with it, and "9.5" is no time unless a word says that 5 is the minutes.
    guard numbers.count > 1 || (hasUnits || period != nil) && !countsMinutes, (1...3).contains(numbers.count),
      numbers[0].count <= 2, numbers.dropFirst().allSatisfy({ $0.count == 2 || $0.count == 1 && countsMinutes })
    else { return nil }
    let values = numbers.compactMap { Int($0) } + [0, 0]
    // "13 pm" is a slip, though "下午13点" is not.
    if case .period(_, length: 12) = terms.last, !(1...12).contains(values[0]) { return nil }
    guard values[1] < 60, let hour = Self.hour(values[0], in: period) else { return nil }
    if isOnDay, hour == 0, let period, (12..<22).contains(period.firstHour) { return nil }
    guard values[2] == 0 else {
      guard text.count(where: { $0 == ":" }) == 2, values[2] < 60 else { return nil }
      throw Objection(.invalid, .hasSeconds)
    }
    return hour * 60 + values[1]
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
  private static func hour(_ said: Int, in period: (firstHour: Int, length: Int)?) -> Int? {
    guard said < 24 else { return nil }
    guard let period else { return said }
    let hours = (said > 12 ? [said] : [said % 12, said % 12 + 12]).filter {
      ($0 - period.firstHour + 24) % 24 < period.length
    }
    return hours.count == 1 ? hours[0] : nil
  }
}
