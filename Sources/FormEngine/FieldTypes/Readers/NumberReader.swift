/// Reads a number as people write it, but only if it has one reading.
struct NumberReader {
  enum Reading {
    case number(ExactDecimal)
    case ambiguous(whole: ExactDecimal, fraction: ExactDecimal)
    case tooLong
    case invalid
  }

  let style: AnswerStyle
  let language: Language
  var currency: Currency?
  var decimals: Int?

  func read(_ given: FormValue) -> Reading {
    switch given.content {
    case .number(let spelling): Self.reading(of: spelling)
    case .text(let text): read(text)
    default: .invalid
    }
  }

  func read(_ text: String) -> Reading { Int(text).map { .number(ExactDecimal($0)) } ?? read(typed: text.narrowed) }

  /// Reads a number as JSON spells it.
  static func reading(of spelling: String) -> Reading {
    if let whole = Int(spelling) { return .number(ExactDecimal(whole)) }
    guard let number = ExactDecimal(spelling), number.significantDigits <= Limits.typedDigits, number.fitsInField
    else { return .tooLong }
    return .number(number)
  }

  private func read(typed text: String) -> Reading {
    var body = withoutCurrency(text)
    let sign = body.hasPrefix("-") ? "-" : ""
    if body.hasPrefix("-") || body.hasPrefix("+") { body = withoutCurrency(String(body.dropFirst())) }
    let marks = body.utf8.filter { !$0.isDigit }
    let groups = body.utf8.split(omittingEmptySubsequences: false) { !$0.isDigit }.map {
      String(decoding: $0, as: UTF8.self)
    }
    guard marks.allSatisfy(".,' ".utf8.contains), groups[groups.count - 1] != "" else { return .invalid }
    guard let last = marks.last else { return Self.reading(of: sign + body) }
    func whole() -> Reading { Self.areGrouped(groups, by: marks) ? Self.reading(of: sign + groups.joined()) : .invalid }
    func fraction() -> Reading {
      guard Self.areGrouped(groups.dropLast(), by: marks.dropLast()) else { return .invalid }
      return Self.reading(of: sign + "0" + groups.dropLast().joined() + "." + groups[groups.count - 1])
    }
    if !".,".utf8.contains(last) || marks.dropLast().contains(last) { return whole() }
    guard marks.count == 1, case .number(let grouped) = whole(), case .number(let fractional) = fraction() else {
      return fraction()
    }
    let mark = String(Unicode.Scalar(last))
    if style != .eitherMark, mark == (style.isTyped ? language.decimalMark : ".") { return .number(fractional) }
    if style.isTyped && mark == language.groupMark || decimals ?? 3 < 3 { return .number(grouped) }
    return .ambiguous(whole: grouped, fraction: fractional)
  }

  /// Whether the groups are thousands, or lakhs as in 12,34,567.
  private static func areGrouped(_ groups: [String], by marks: [UInt8]) -> Bool {
    guard groups.count > 1 else { return true }
    let sizes = groups.map(\.utf8.count)
    let middle = Set(sizes.dropFirst().dropLast())
    let areThousands = middle.isSubset(of: [3]) && (1...3).contains(sizes[0])
    let areLakhs = middle == [2] && (1...2).contains(sizes[0])
    return Set(marks).count == 1 && !groups[0].hasPrefix("0") && sizes.last == 3
      && (areThousands || areLakhs)
  }

  private func withoutCurrency(_ text: String) -> String {
    let text = text.trimmed.uppercased()
    for sign in currency?.spellings ?? [] {
      if text.hasPrefix(sign) { return String(text.dropFirst(sign.count)).trimmed }
      if text.hasSuffix(sign) { return String(text.dropLast(sign.count)).trimmed }
    }
    return text
  }
}
