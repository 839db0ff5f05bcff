extension FieldType {
  /// An exact decimal number.
  public static let number = FieldType(rawValue: "number")
}

enum NumberField: FieldKind {
  static let type = FieldType.number
  static let options = BoundStyle.options + ["decimals"]
  static let valueType = ValueType.number

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    .number(try number(given, for: field, in: nil, style: style, scope: scope))
  }

  static func number(_ given: FormValue, for field: Field, in currency: Currency?, style: AnswerStyle, scope: Scope)
    throws(Objection) -> ExactDecimal
  {
    let number: ExactDecimal
    if case .number(let spelling) = given.content {
      number = try writtenNumber(spelling)
    } else {
      number = try typedNumber(given, for: field, in: currency, style: style, scope: scope)
    }
    guard let decimals = currency?.digits ?? field.rules.decimals, number.decimals > decimals else { return number }
    throw Objection(.invalid, decimals == 0 ? .notWhole : .tooManyDecimals, String(decimals))
  }

  private static func writtenNumber(_ spelling: String) throws(Objection) -> ExactDecimal {
    guard case .number(let number) = NumberReader.reading(of: spelling) else { throw tooManyDigits }
    return number
  }

  private static var tooManyDigits: Objection { Objection(.tooLarge, .tooManyDigits, String(Limits.typedDigits)) }

  private static func typedNumber(
    _ given: FormValue, for field: Field, in currency: Currency?, style: AnswerStyle, scope: Scope
  )
    throws(Objection) -> ExactDecimal
  {
    let text = try given.line()
    let decimals = currency?.digits ?? field.rules.decimals
    // In a language that is not built in, nothing says which mark is the decimal one.
    let style = style.isTyped && !scope.wording.isBuiltIn ? .eitherMark : style
    let language = scope.wording.language
    let mark = style.isTyped ? language.decimalMark : "."
    switch NumberReader(style: style, language: language, currency: currency, decimals: decimals).read(text) {
    case .number(let number):
      return number
    case .ambiguous(let whole, let fraction):
      guard !field.isSensitive else { throw Objection(.ambiguous, .ambiguousHidden) }
      // Three decimals would be as ambiguous as before.
      let spelling = fraction.text(decimals: fraction.decimals == 3 ? 4 : 0)
      throw Objection(.ambiguous, .ambiguous, whole.text(), withMark(mark, in: spelling))
    case .tooLong:
      throw tooManyDigits
    case .invalid:
      guard decimals != 0 else { throw Objection(.invalid, .notWhole) }
      throw Objection(.invalid, currency == nil ? .notNumber : .notMoney, "19\(mark)90", currency?.code ?? "")
    }
  }

  private static func withMark(_ mark: String, in spelling: String) -> String {
    spelling.split(separator: ".").joined(separator: mark)
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    let plain = withMark(scope.wording.language.decimalMark, in: field.shape.written(value).spelling ?? "")
    // Three decimals may read as a group of thousands, and four cannot.
    return [plain, plain + "0"]
  }

  /// A phone's number pad has no minus sign.
  static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard {
    rules.min?.number?.isNegative == false ? .decimal : .text
  }

  static func schema(for rules: FieldRules) -> FormValue {
    ["type": "number"]
  }

}
