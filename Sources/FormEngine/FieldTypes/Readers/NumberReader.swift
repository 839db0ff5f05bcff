/// Reads a number as people write it, but only if it has one reading.
struct NumberReader {
  enum Reading {
    case number(ExactDecimal)
    case ambiguous(ExactDecimal, ExactDecimal)
    case tooLong
    case invalid
  }

  /// What the source of an answer means by a mark.
  private enum Role { case decimal, group, unknown, disputed }

  let style: AnswerStyle
  let wording: Wording
  var currency: Currency?
  var decimals: Int?

  private static let arabicDecimalMark: Unicode.Scalar = "٫"

  func read(_ given: FormValue) -> Reading {
    switch given.content {
    case .number(let spelling): Self.reading(of: spelling)
    case .text(let text): read(text)
    default: .invalid
    }
  }

  func read(_ text: String) -> Reading { Int(text).map { .number(ExactDecimal($0)) } ?? read(typed: text) }

  /// Reads a number as JSON spells it.
  static func reading(of spelling: String) -> Reading {
    if let whole = Int(spelling) { return .number(ExactDecimal(whole)) }
    guard let number = ExactDecimal(spelling), number.significantDigits <= Limits.typedDigits, number.fitsInField
    else { return .tooLong }
    return .number(number)
  }

  private func read(typed text: String) -> Reading {
    // Two cells pasted together are not one number in groups.
    guard !text.utf8.contains(where: { $0 < 32 }) else { return .invalid }
    var body = withoutCurrency(text.narrowed.trimmed)
    let sign = body.hasPrefix("-") ? "-" : ""
    if body.hasPrefix("-") || body.hasPrefix("+") { body = withoutCurrency(String(body.dropFirst()).trimmed) }
    guard currency != nil else { return read(body, sign: sign) }
    // French puts the sign where the comma would be, as in 12€50.
    if currency?.sign == "€", body.dropLast(2).hasSuffix("€") { body = body.dropLast(3) + "." + body.suffix(2) }
    // Price tags have a dash for no cents, and in Switzerland for no francs too.
    if let dash = [",-", ".-", ",--", ".--"].first(where: body.hasSuffix), body.count > dash.count {
      body = body.dropLast(dash.count - 1) + "00"
    } else if body.hasSuffix("/-") || body.hasSuffix(":-") {
      body.removeLast(2)
    }
    let reading = read(body, sign: sign)
    guard style.isTyped, sign == "-", body.utf8.first?.isDigit == false, case .number(let negative) = reading else {
      return reading
    }
    return .ambiguous(negative.magnitude, negative)
  }

  private func read(_ body: String, sign: String) -> Reading {
    var marks: [Unicode.Scalar] = []
    var groups = [""]
    for scalar in body.unicodeScalars {
      switch scalar {
      case "0"..."9":
        groups[groups.count - 1].unicodeScalars.append(scalar)
        continue
      case ".", ",", "'", " ", Self.arabicDecimalMark: marks.append(scalar)
      case "٬": marks.append("'")
      case "،": marks.append(",")
      default: return .invalid
      }
      guard marks.count <= Limits.storedDigits else { return .invalid }
      groups.append("")
    }
    return groups.last == "" ? .invalid : read(groups, between: marks, sign: sign)
  }

  private func read(_ groups: [String], between marks: [Unicode.Scalar], sign: String) -> Reading {
    guard let last = marks.last else { return Self.reading(of: sign + groups[0]) }
    func whole() -> Reading { Self.areGrouped(groups, by: marks) ? Self.reading(of: sign + groups.joined()) : .invalid }
    func fraction() -> Reading {
      guard Self.areGrouped(groups.dropLast(), by: marks.dropLast()) else { return .invalid }
      return Self.reading(of: sign + "0" + groups.dropLast().joined() + "." + groups[groups.count - 1])
    }
    if last == "'" || last == " " || marks.dropLast().contains(last) { return whole() }
    // Chinese groups by four digits, as in 10,0000.
    if groups[groups.count - 1].utf8.count > max(3, decimals ?? .max), role(of: last) == .group { return .invalid }
    guard marks.count == 1, case .number(let grouped) = whole(), case .number(let fractional) = fraction() else {
      return fraction()
    }
    return settle(between: grouped, and: fractional, markedBy: last)
  }

  /// Decides what one mark before three digits means, as in `1.500`.
  private func settle(between whole: ExactDecimal, and fraction: ExactDecimal, markedBy mark: Unicode.Scalar) -> Reading
  {
    let ambiguous = Reading.ambiguous(whole, fraction)
    let mostDecimals = decimals ?? 3
    switch role(of: mark) {
    case .group: return .number(whole)
    case .unknown: return mostDecimals < 3 ? .number(whole) : ambiguous
    case .disputed: return ambiguous
    case .decimal:
      // A person who types three decimals where there is no room for them may well mean thousands.
      let losesZeros = mostDecimals < 3 && fraction.decimals <= mostDecimals
      return style.isTyped && losesZeros ? ambiguous : .number(fraction)
    }
  }

  private func role(of mark: Unicode.Scalar) -> Role {
    if mark == Self.arabicDecimalMark { return .decimal }
    switch style {
    case .data: return mark == "." ? .decimal : .unknown
    case .decimalComma: return mark == "," ? .disputed : .unknown
    case _ where !style.isTyped || !wording.knowsConventions: return .unknown
    case _ where String(mark) == wording.conventions.decimalMark: return .decimal
    default: return String(mark) == wording.conventions.groupMark ? .group : .unknown
    }
  }

  /// Whether the groups are thousands, or lakhs as in 12,34,567.
  private static func areGrouped(_ groups: [String], by marks: [Unicode.Scalar]) -> Bool {
    guard groups.count > 1 else { return true }
    let sizes = groups.map(\.utf8.count)
    let middle = Set(sizes.dropFirst().dropLast())
    let areThousands = middle.isSubset(of: [3]) && (1...3).contains(sizes[0])
    let areLakhs = middle == [2] && (1...2).contains(sizes[0])
    return Set(marks).count == 1 && !groups[0].hasPrefix("0") && sizes.last == 3
      && (areThousands || areLakhs)
  }

  private func withoutCurrency(_ text: String) -> String {
    guard let currency, text.utf8.first?.isDigit != true || text.utf8.last?.isDigit != true else { return text }
    let spellings = currency.spellings
    var text = text.uppercased()
    if let sign = spellings.first(where: text.hasPrefix) {
      let rest = text.dropFirst(sign.count)
      // The dot in "Rs.50" may end an abbreviation.
      if sign.last?.isLetter == true, rest.hasPrefix(".") { return text }
      text = String(rest).trimmed
    }
    // After digits, K and M are thousands and millions to many.
    if let sign = spellings.first(where: text.hasSuffix), sign != "K", sign != "M" { text.removeLast(sign.count) }
    return text.trimmed
  }
}

extension ExactDecimal {
  /// The number with at least so many decimals, but never with three, which may read as a group of thousands.
  package func unmistakableText(decimals minimum: Int = 0) -> String {
    text(decimals: max(decimals, minimum) == 3 ? 4 : minimum)
  }
}
