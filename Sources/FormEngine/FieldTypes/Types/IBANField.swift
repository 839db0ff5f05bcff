extension FieldType {
  /// An international bank account number.
  public static let iban = FieldType(rawValue: "iban")
}

enum IBANField: FieldKind {
  static let type = FieldType.iban

  private static let lengths = Dictionary(
    uniqueKeysWithValues: Tables.words(of: Tables.ibanLengths).map {
      (String($0.prefix(2)), Int($0.dropFirst(2)) ?? 0)
    })

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    guard let code = try given.line().bankCode(after: "IBAN"), let length = lengths[String(code.prefix(2))],
      code.utf8.dropFirst(2).prefix(2).allSatisfy(\.isDigit)
    else { throw Objection(.invalid, .notIBAN) }
    guard code.count == length else { throw Objection(.invalid, .ibanLength, String(length)) }
    // 00, 01 and 99 leave the same remainders as 97, 98 and 02, but are never given out.
    let hasRealDigits = !["00", "01", "99"].contains(code.dropFirst(2).prefix(2))
    guard hasRealDigits, remainder(of: code) == 1 else { throw Objection(.invalid, .ibanChecksum) }
    return .text(code)
  }

  /// The remainder of ISO 7064's mod 97, which is 1 for a sound IBAN.
  private static func remainder(of code: String) -> Int {
    var remainder = 0
    for byte in Array(code.utf8.dropFirst(4)) + code.utf8.prefix(4) {
      if byte.isDigit {
        remainder = (remainder * 10 + Int(byte - UInt8(ascii: "0"))) % 97
      } else {
        remainder = (remainder * 100 + Int(byte - UInt8(ascii: "A")) + 10) % 97
      }
    }
    return remainder
  }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "string", "pattern": "^[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}$"]
  }

  static func samples(avoiding taken: Set<String>) -> [String]? {
    (1...3).map { number in
      let account = number.padded(to: 18)
      return "DE" + (98 - remainder(of: "DE00" + account)).padded(to: 2) + account
    }
  }

}
