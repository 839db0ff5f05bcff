/// How a language writes numbers, amounts and dates in one region.
package final class Conventions: Sendable {
  let language: String
  /// The language's name in itself.
  let name: String
  package let decimalMark: String
  let groupMark: String
  /// The digits in each group before the last, which are two in India.
  let groupSize: Int
  /// `{0}` is the amount and `{1}` the currency's sign.
  let moneyPattern: String
  /// The region's own currency, if it has a sign for it that no other has.
  let ownCurrency: (code: String, sign: String)?
  /// `{0}` is the day, `{1}` the month in a date, `{2}` the year, `{3}` the month alone and `{4}` its number.
  let datePattern: String
  let monthPattern: String
  let months: [String]
  let monthsAlone: [String]
  /// Whether `3.4.2026` is how it writes 3 April.
  let writesDayFirstWithDots: Bool

  package static let english = Conventions(language: "en", region: nil)

  private static let shelf = Shelf<Conventions>()
  private static let sections = Shelf<[String]>()

  /// It is `nil` for a language that the tables lack. A region that they lack has the language's own conventions.
  static func of(_ tag: LanguageTag) -> Conventions? {
    guard let table = Tables.conventions(in: tag.language) else { return nil }
    var region: String?
    if tag.text != tag.language {
      let known = sections.item(for: tag.language) {
        Tables.rows(of: table).filter { $0.key == "for" }.flatMap(\.values)
      }
      region = tag.widenings.first(where: known.contains)
    }
    if tag.language == "en", region == nil { return english }
    return shelf.item(for: region ?? tag.language) { Conventions(language: tag.language, region: region) }
  }

  private init(language: String, region: String?) {
    var rows: [Tables.Row] = []
    var applies = true
    for row in Tables.rows(of: Tables.conventions(in: language) ?? "") {
      if row.key == "for" {
        guard let region else { break }
        applies = row.values.contains(region)
      } else if applies {
        rows.append(row)
      }
    }
    func list(_ key: String) -> [String] { rows.last { $0.key == key }?.values.filter { !$0.isEmpty } ?? [] }
    func text(_ key: String) -> String { list(key).first ?? "" }

    self.language = language
    name = text("name")
    decimalMark = text("decimal")
    groupMark = text("group")
    groupSize = Int(text("groupSize")) ?? 3
    moneyPattern = text("money")
    ownCurrency = list("sign").last.map { (text("sign"), $0) }
    datePattern = text("date")
    monthPattern = text("month")
    months = list("months")
    monthsAlone = list("monthsAlone").isEmpty ? months : list("monthsAlone")
    writesDayFirstWithDots = text("dotted") == "dmy"
  }
}

extension Conventions {
  package func format(_ date: CalendarDate) -> String { fill(datePattern, with: date) }

  func format(monthOf date: CalendarDate) -> String { fill(monthPattern, with: date) }

  private func fill(_ pattern: String, with date: CalendarDate) -> String {
    let month = date.month - 1
    return Wording.fill(
      pattern, with: [String(date.day), months[month], String(date.year), monthsAlone[month], String(date.month)])
  }

  /// A plain number is grouped only from five digits, since one of four is often a year.
  func format(_ number: ExactDecimal, isGrouped: Bool = true) -> String {
    let whole = number.magnitude.text().prefix { $0 != "." }
    return minus(for: number) + digits(of: number, decimals: 0, isGrouped: isGrouped && whole.count > 4)
  }

  func format(_ amount: ExactDecimal, in currency: Currency) -> String {
    let rounded = amount.rounded(to: currency.digits) ?? amount
    let digits = digits(of: rounded, decimals: currency.digits, isGrouped: true)
    var sign = currency.sign
    if let ownCurrency, ownCurrency.code == currency.code { sign = ownCurrency.sign }
    if moneyPattern.includes("{1}{0}") {
      if sign.last?.isLetter == true { sign += "\u{A0}" }
    } else if !moneyPattern.hasPrefix("{1}") {
      return Wording.fill(moneyPattern, with: [minus(for: rounded) + digits, sign])
    }
    return minus(for: rounded) + Wording.fill(moneyPattern, with: [digits, sign])
  }

  /// In text that runs right to left, a mark keeps the sign on the left of the digits.
  private func minus(for number: ExactDecimal) -> String {
    guard number.isNegative else { return "" }
    return LanguageTag(language).isRightToLeft ? "\u{200E}-" : "-"
  }

  private func digits(of number: ExactDecimal, decimals: Int, isGrouped: Bool) -> String {
    let parts = number.magnitude.text(decimals: decimals).split(separator: ".")
    var text = ""
    for (index, digit) in parts[0].enumerated() {
      let left = parts[0].count - index
      if isGrouped, index > 0, left >= 3, (left - 3) % groupSize == 0 { text += groupMark }
      text.append(digit)
    }
    return parts.count > 1 ? text + decimalMark + parts[1] : text
  }
}
