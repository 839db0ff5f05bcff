/// All that is built in for one language. Each has a file in `Languages/`.
package final class Language: Sendable {
  package let tag: String
  /// The language's name in itself.
  package let name: String
  package let decimalMark: String
  let groupMark: String
  package let listSeparator: String
  /// `{0}` is the amount and `{1}` the currency's sign.
  let moneyPattern: String
  /// `{0}` is the day, `{1}` the month's name and `{2}` the year.
  let datePattern: String
  let months: [String]
  let yesWords: [String]
  let noWords: [String]
  package let message: @Sendable (Message) -> String

  init(
    tag: String, name: String, decimalMark: String, groupMark: String, listSeparator: String, moneyPattern: String,
    datePattern: String, months: [String], yesWords: [String], noWords: [String],
    message: @escaping @Sendable (Message) -> String
  ) {
    self.tag = tag
    self.name = name
    self.decimalMark = decimalMark
    self.groupMark = groupMark
    self.listSeparator = listSeparator
    self.moneyPattern = moneyPattern
    self.datePattern = datePattern
    self.months = months
    self.yesWords = yesWords
    self.noWords = noWords
    self.message = message
  }

  /// Yes or no in this language or in English, from text in lower case.
  package func boolean(_ text: String) -> Bool? {
    if yesWords.contains(text) { return true }
    if noWords.contains(text) { return false }
    return self === Self.english ? nil : Self.english.boolean(text)
  }

  package func format(_ date: CalendarDate) -> String {
    Wording.fill(datePattern, with: [String(date.day), months[date.month - 1], String(date.year)])
  }

  func format(monthOf date: CalendarDate) -> String {
    Wording.fill(message(.monthOfYear), with: [months[date.month - 1], String(date.year)])
  }

  /// A size in bytes, or to one decimal in units of 1,024. It is rounded down, so that a limit is never overstated.
  package func format(bytes: Int) -> String {
    let (unit, name): (Int, Message) =
      switch bytes {
      case ..<1024: (1, .bytes)
      case ..<(1 << 20): (1024, .kilobytes)
      default: (1 << 20, .megabytes)
      }
    let size = ExactDecimal(Int64(bytes) * 10 / Int64(unit), exponent: -1) ?? .zero
    return Wording.fill(message(name), with: [format(size, currency: nil)])
  }

  /// Plain numbers are grouped only from five digits, since one of four is often a year.
  func format(_ number: ExactDecimal, currency: Currency?) -> String {
    let rounded = currency.flatMap { number.rounded(to: $0.digits) } ?? number
    let parts = rounded.magnitude.text(decimals: currency?.digits ?? 0).split(separator: ".")
    var text = ""
    for (index, digit) in parts[0].enumerated() {
      if index > 0, (parts[0].count - index) % 3 == 0, currency != nil || parts[0].count > 4 { text += groupMark }
      text.append(digit)
    }
    if parts.count > 1 { text += decimalMark + parts[1] }
    if let currency {
      let needsSpace = currency.sign.last?.isLetter == true && moneyPattern.hasPrefix("{1}{0}")
      text = Wording.fill(moneyPattern, with: [text, currency.sign + (needsSpace ? "\u{A0}" : "")])
    }
    return (rounded.isNegative ? "-" : "") + text
  }
}
