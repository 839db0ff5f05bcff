extension FieldType {
  /// A phone number with its country code.
  public static let phone = FieldType(rawValue: "phone")
}

enum PhoneField: FieldKind {
  static let type = FieldType.phone
  static let options = ["country"]
  static let autocomplete: String? = "tel"

  static func hint(for rules: FieldRules, in wording: Wording) -> String? {
    rules.phoneRegion == nil ? wording.say(.hintPhone) : nil
  }

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    var text = try given.line().caseless
    if text.hasPrefix("tel:") { text.removeFirst(4) }
    let dialled = String(scalars: text.unicodeScalars.filter { !" -.()/~ー".unicodeScalars.contains($0) })
    let region = field.rules.phoneRegion
    let exit = [region?.exitCode, "00", "+"].compactMap { $0 }.first(where: dialled.hasPrefix)
    guard let region, exit != "+" else {
      guard let exit else { throw Objection(.invalid, .notPhone) }
      return .text(try international(String(dialled.dropFirst(exit.count)), writtenAs: text))
    }
    let abroad = exit.flatMap { try? international(String(dialled.dropFirst($0.count)), writtenAs: text) }
    guard let number = abroad ?? national(dialled, in: region) else {
      let country = Countries.name(of: region.country, in: scope.wording.language) ?? region.country
      throw Objection(.invalid, .notLocalPhone, country)
    }
    return .text(number)
  }

  private static func international(_ digits: String, writtenAs text: String) throws(Objection) -> String {
    guard digits.isDigits else { throw Objection(.invalid, .notPhone) }
    guard let plan = PhonePlan.plan(of: digits) else { throw Objection(.invalid, .noCallingCode) }
    let rest = String(digits.dropFirst(plan.callingCode.count))
    let isCodeDoubled =
      text.hasPrefix("+\(plan.callingCode) \(plan.callingCode) ")
      && plan.number(dialledFromAbroad: String(rest.dropFirst(plan.callingCode.count))) != nil
      && plan.callingCode.count > 1
    if isCodeDoubled { throw Objection(.invalid, .phoneLength, plan.callingCode) }
    if let number = plan.number(dialledFromAbroad: rest) { return number }
    // People write "(0)" out of habit, even for a country that has no trunk prefix.
    if text.includes("(0)"), rest.hasPrefix("0"), let number = plan.number(dialledFromAbroad: String(rest.dropFirst()))
    {
      return number
    }
    throw Objection(.invalid, .phoneLength, plan.callingCode)
  }

  /// A spreadsheet drops the `+`, so the digits may start with the calling code. If both readings fit, neither is taken.
  private static func national(_ digits: String, in region: PhoneRegion) -> String? {
    guard digits.isDigits, let plan = PhonePlan.plan(of: region.callingCode) else { return nil }
    let atHome = plan.number(dialledAtHome: digits)
    guard digits.hasPrefix(plan.callingCode),
      let withoutPlus = plan.number(dialledFromAbroad: String(digits.dropFirst(plan.callingCode.count)))
    else { return atHome }
    return atHome == nil || atHome == withoutPlus ? withoutPlus : nil
  }

  static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard { .phone }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "pattern": "^\\+[1-9][0-9]{5,18}$"]
  }

  static func samples(avoiding taken: Set<String>) -> [String]? {
    (1...3).map { "+44207946000\($0)" }
  }

}
