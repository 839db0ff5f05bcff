extension FieldType {
  /// An exact decimal number.
  public static let number = FieldType(rawValue: "number")
}

enum NumberField: FieldKind {
  static let type = FieldType.number
  static let options = BoundStyle.options + ["decimals", "grouping"]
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
    var text = try given.line()
    let decimals = currency?.digits ?? field.rules.decimals
    let reader = NumberReader(style: style, wording: scope.wording, currency: currency, decimals: decimals)
    var mark: String { style.isTyped ? scope.wording.conventions.decimalMark : "." }
    if currency == nil, let figure = text.beforePercentSign {
      text = figure
      if !field.asksForPercent(in: scope), case .number(let percent) = reader.read(figure) {
        guard !field.isSensitive, decimals != 0, let share = percent.asShare else { throw unreadable(decimals, mark) }
        throw Objection(.invalid, .percentSign, withMark(mark, in: percent.text()), withMark(mark, in: share.text()))
      }
    }
    switch reader.read(text) {
    case .number(let number):
      return number
    case .ambiguous(let first, let second):
      guard !field.isSensitive else { throw Objection(.ambiguous, .ambiguousHidden) }
      let cents = currency?.digits ?? 0
      let spellings = [
        first.unmistakableText(decimals: first.decimals == 0 ? 0 : cents), second.unmistakableText(decimals: cents),
      ]
      throw Objection(.ambiguous, .ambiguous, withMark(mark, in: spellings[0]), withMark(mark, in: spellings[1]))
    case .tooLong:
      throw tooManyDigits
    case .invalid:
      guard let currency, decimals != 0 else { throw unreadable(decimals, mark) }
      throw Objection(.invalid, .notMoney, "19\(mark)90", currency.code)
    }
  }

  private static func unreadable(_ decimals: Int?, _ mark: String) -> Objection {
    decimals == 0 ? Objection(.invalid, .notWhole) : Objection(.invalid, .notNumber, "19\(mark)90")
  }

  private static func withMark(_ mark: String, in spelling: String) -> String {
    spelling.split(separator: ".").joined(separator: mark)
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    let plain = withMark(scope.wording.conventions.decimalMark, in: field.shape.written(value).spelling ?? "")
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
