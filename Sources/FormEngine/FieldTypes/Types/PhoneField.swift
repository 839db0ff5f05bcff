extension FieldType {
  /// A phone number with its country code.
  public static let phone = FieldType(rawValue: "phone")
}

enum PhoneField: FieldKind {
  static let type = FieldType.phone
  static let options = ["country"]
  static let autocomplete: String? = "tel"

  static func hint(for rules: FieldRules, in wording: Wording) -> String? {
    rules.phonePlan == nil ? wording.say(.hintPhone) : nil
  }

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    // In "+44 (0)20", the bracketed zero is dialled only from inside the country.
    let dialled = try given.line().narrowed.split(separator: "(0)").joined().utf8.filter { !" -.()/".utf8.contains($0) }
    let text = String(decoding: dialled, as: UTF8.self)
    let plan = field.rules.phonePlan
    guard let exit = [plan?.exitCode, "00", "+"].compactMap({ $0 }).first(where: text.hasPrefix) else {
      guard let plan else { throw Objection(.invalid, .notPhone) }
      return try national(text, in: plan, language: scope.wording.language)
    }
    let digits = String(text.dropFirst(exit.count))
    if let plan, digits.hasPrefix(plan.callingCode + "0") {
      return try national(String(digits.dropFirst(plan.callingCode.count)), in: plan, language: scope.wording.language)
    }
    guard (7...15).contains(digits.count), digits.utf8.allSatisfy(\.isDigit), !digits.hasPrefix("0") else {
      throw Objection(.invalid, .notPhone)
    }
    return .text("+" + digits)
  }

  private static func national(_ dialled: String, in plan: PhonePlan, language: Language) throws(Objection) -> Value {
    guard dialled.utf8.allSatisfy(\.isDigit), let digits = plan.significantDigits(of: dialled),
      (7...15).contains(plan.callingCode.count + digits.count)
    else {
      throw Objection(.invalid, .notLocalPhone, Countries.name(of: plan.country, in: language) ?? plan.country)
    }
    return .text("+" + plan.callingCode + digits)
  }

  static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard { .phone }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "pattern": "^\\+[1-9][0-9]{6,14}$"]
  }

  static func samples(avoiding taken: Set<String>) -> [String]? {
    (1...3).map { "+44207946000\($0)" }
  }

}
