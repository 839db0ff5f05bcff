import FormEngine

/// What a cell's format says of its number. A workbook stores dates, times and percentages all as plain numbers.
enum NumberFormat: Equatable {
  case plain
  /// The text around each digit that is always shown, as in `00000` or `"INV-"0000`.
  case code(between: [String])
  case fixed(decimals: Int)
  case amount(sign: String)
  case percentage
  case date, time, dateAndTime
  /// Hours that go on past 24.
  case duration

  /// The formats that ECMA-376 gives numbers to. Those from 27 on are East Asian and Thai.
  init(builtIn id: Int) {
    switch id {
    case 2: self = .fixed(decimals: 2)
    case 9, 10, 67, 68: self = .percentage
    case 14...17, 27...31, 36, 50...54, 57, 58, 71...74, 81: self = .date
    case 18...21, 32...35, 45, 47, 55, 56, 75, 76, 78, 80: self = .time
    case 22, 77: self = .dateAndTime
    case 46, 79: self = .duration
    default: self = .plain
    }
  }

  init(code: String) {
    let (marks, texts, brackets) = Self.firstSection(of: code)
    let bracketedSign = brackets.first { $0.hasPrefix("$") }?.dropFirst().prefix { $0 != "-" }
    let sign = bracketedSign.map(String.init) ?? texts.joined().filter(\.isCurrencySymbol)
    let hasTime = marks.contains { "hs".contains($0) }
    if brackets.contains(where: { !$0.isEmpty && $0.lowercased().allSatisfy("hms".contains) }) {
      self = .duration
    } else if marks.contains(where: "yd".contains) || marks.contains("m") && !hasTime {
      self = hasTime ? .dateAndTime : .date
    } else if hasTime {
      self = .time
    } else if marks.contains("%") {
      self = .percentage
    } else if !sign.isEmpty {
      self = .amount(sign: sign)
    } else if marks.contains("0"), marks.allSatisfy("0+-() ".contains), texts != ["", ""] {
      self = .code(between: texts)
    } else if marks.hasPrefix("0."), marks.dropFirst(2).allSatisfy({ $0 == "0" }) {
      self = .fixed(decimals: min(Limits.typedDigits, marks.count - 2))
    } else {
      self = .plain
    }
  }

  /// The format for positive numbers: its marks in lower case, all that it shows between its zeros, and its brackets.
  private static func firstSection(of code: String) -> (marks: String, texts: [String], brackets: [String]) {
    var marks = ""
    var texts = [""]
    var brackets: [String] = []
    var rest = code[...]
    func take(through closer: Character) -> String {
      let text = rest.prefix { $0 != closer }
      rest = rest.dropFirst(text.count + 1)
      return String(text)
    }
    while let character = rest.popFirst(), character != ";" {
      switch character {
      case "\"": texts[texts.count - 1] += take(through: "\"")
      case "[": brackets.append(take(through: "]"))
      case "\\": texts[texts.count - 1] += rest.popFirst().map(String.init) ?? ""
      case "_", "*": rest = rest.dropFirst()
      case "0":
        marks.append(character)
        texts.append("")
      default:
        marks += character.lowercased()
        texts[texts.count - 1].append(character)
      }
    }
    return (marks, texts, brackets)
  }

  /// The cell that has this format and this number.
  ///
  /// - Parameter countsFrom1904: Whether the workbook's day 0 is 1 January 1904, as on old Macs.
  func cell(holding spelling: String, countsFrom1904: Bool) -> TableCell {
    guard let number = Self.number(spelling) else { return .fault("a number that cannot be read") }
    switch self {
    case .plain: return .number(number)
    case .code(let texts): return .number(number, shown: Self.digits(of: number, between: texts))
    case .fixed(let decimals): return .number(number, shown: number.text(decimals: decimals))
    case .amount(let sign): return .amount(number, sign: sign)
    case .percentage: return number.multiplied(by: ExactDecimal(100)).map(TableCell.percentage) ?? .number(number)
    case .date, .time, .dateAndTime, .duration:
      return moment(number, countsFrom1904: countsFrom1904) ?? .fault("a date that does not exist")
    }
  }

  /// A binary fraction is written with 17 digits, as 0.30000000000000004. A spreadsheet shows, and means, 15.
  private static func number(_ spelling: String) -> ExactDecimal? {
    if let whole = Int(spelling) { return ExactDecimal(whole) }
    // Swift's spelling of a Double is one that JSON has too, which ".5" and "1E+015" are not.
    guard let binary = Double(spelling), binary.isFinite, let number = ExactDecimal(binary.description) else {
      return nil
    }
    let excess = number.significantDigits - TableColumn.spreadsheetDigits
    return excess > 0 && number.decimals > 0 ? number.rounded(to: max(0, number.decimals - excess)) : number
  }

  /// Digits that have no zero to stand on go before the first.
  private static func digits(of number: ExactDecimal, between texts: [String]) -> String? {
    guard let whole = number.integer, whole >= 0 else { return nil }
    let digits = whole.padded(to: texts.count - 1)
    let placed = zip(digits.suffix(texts.count - 1), texts.dropFirst()).map { String($0) + $1 }
    return texts[0] + digits.dropLast(texts.count - 1) + placed.joined()
  }

  private func moment(_ serial: ExactDecimal, countsFrom1904: Bool) -> TableCell? {
    let secondsInDay = 86_400
    guard let total = serial.multiplied(by: ExactDecimal(secondsInDay))?.rounded(to: 0)?.integer,
      total.magnitude < 4_000_000 * secondsInDay
    else { return nil }
    let seconds = (total % secondsInDay + secondsInDay) % secondsInDay
    let days = (total - seconds) / secondsInDay
    if self == .duration { return total < 0 ? nil : .text(Self.clock(total)) }
    if self == .time, days == 0 { return .text(Self.clock(seconds)) }
    guard let date = Self.date(days, countsFrom1904: countsFrom1904) else { return nil }
    let whole = "\(date) \(Self.clock(seconds))"
    switch self {
    case .date: return .moment(shown: date.description, whole: seconds == 0 ? date.description : whole)
    case .time: return .moment(shown: Self.clock(seconds), whole: whole)
    default: return .moment(shown: whole, whole: whole)
    }
  }

  private static func date(_ days: Int, countsFrom1904: Bool) -> CalendarDate? {
    if countsFrom1904 { return CalendarDate("1904-01-01")?.adding(days: days) }
    // Excel's day 60 is 29 February 1900, which never was, and its day 0 stands for an empty cell.
    guard days != 0, days != 60 else { return nil }
    return CalendarDate("1899-12-30")?.adding(days: (1..<60).contains(days) ? days + 1 : days)
  }

  private static func clock(_ seconds: Int) -> String {
    let time = DateTime.clock(seconds / 60)
    return seconds % 60 == 0 ? time : time + ":" + (seconds % 60).padded(to: 2)
  }
}
