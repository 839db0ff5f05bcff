extension Scope {
  /// The one way from an answer to a value, for prompts, files, defaults, CSV and HTTP alike.
  func read(_ given: FormValue, for field: Field, style: AnswerStyle) throws(Objection) -> Value {
    let kind = field.kind
    if field.isBlank(given) { return .absent }
    if kind == .secret, let text = given.string { return .text(text) }
    if kind.hasChoices {
      guard let list = field.offeredChoices(in: self) else { return .undecided }
      let reader = ChoiceReader(field: field, scope: self, style: style, list: list)
      return kind == .choice ? try reader.one(given) : try reader.several(given)
    }
    guard let text = given.spelling?.trimmed else { throw Objection(.invalid, .singleValue) }
    func require(_ canonical: String?, _ message: Message) throws(Objection) -> Value {
      guard let canonical else { throw Objection(.invalid, message) }
      return .text(canonical)
    }
    switch kind {
    case .text, .secret, .note, .choice, .multichoice: return .text(text)
    case .multiline:
      return .text(text.utf8.contains(13) ? String(text.map { $0 == "\r\n" || $0 == "\r" ? "\n" : $0 }) : text)
    case .integer, .number, .money: return .number(try number(given, for: field, style: style))
    case .boolean:
      guard let flag = given.bool ?? wording.language.boolean(text.caseless) else {
        throw Objection(.invalid, .notBoolean)
      }
      return .boolean(flag)
    case .date: return .date(try date(text, for: field))
    case .time:
      guard let minutes = TimeReader.read(text) else { throw Objection(.invalid, .notTime) }
      return .time(minutes)
    case .country: return .text(try country(text, for: field, style: style))
    case .email: return try require(ContactReaders.email(text), .notEmail)
    case .phone: return try require(ContactReaders.phone(text), .notPhone)
    case .url: return try require(ContactReaders.url(text), .notURL)
    case .bic: return try require(ContactReaders.bic(text), .notBIC)
    case .iban: return .text(try iban(text, for: field))
    }
  }

  private func number(_ given: FormValue, for field: Field, style: AnswerStyle) throws(Objection) -> ExactDecimal {
    let currency = field.rules.currency
    let decimals = field.rules.decimals
    // In a language that is not built in, nothing says which mark is the decimal one.
    let style = style.isTyped && !wording.isBuiltIn ? .eitherMark : style
    var mark: String { style.isTyped ? wording.language.decimalMark : "." }
    switch NumberReader(style: style, language: wording.language, currency: currency, decimals: decimals).read(given) {
    case .number(let number):
      guard let decimals, number.decimals > decimals else { return number }
      throw Objection(.invalid, decimals == 0 ? .notWhole : .tooManyDecimals, String(decimals))
    case .ambiguous(let whole, let fraction):
      // Three decimals would be as ambiguous as before.
      let spelling = fraction.text(decimals: fraction.decimals == 3 ? 4 : 0)
      throw ambiguity(between: [whole.text(), spelling.split(separator: ".").joined(separator: mark)], in: field)
    case .tooLong: throw Objection(.tooLarge, .tooManyDigits, String(Limits.typedDigits))
    case .invalid:
      guard decimals != 0 else { throw Objection(.invalid, .notWhole) }
      throw Objection(.invalid, currency == nil ? .notNumber : .notMoney, "19\(mark)90", currency?.code ?? "")
    }
  }

  private func date(_ text: String, for field: Field) throws(Objection) -> CalendarDate {
    let dates = DateReader(order: form.dateOrder, language: wording.language).readings(of: text)
    guard let date = dates.first else { throw Objection(.invalid, .notDate) }
    guard dates.count == 1 else {
      throw ambiguity(between: dates.map { "\($0) (\(wording.language.format($0)))" }, in: field)
    }
    return date
  }

  private func ambiguity(between readings: [String], in field: Field) -> Objection {
    field.isSensitive
      ? Objection(.ambiguous, field.kind == .date ? .ambiguousHiddenDate : .ambiguousHidden)
      : Objection(.ambiguous, .ambiguous, readings[0], readings[1])
  }

  private func country(_ text: String, for field: Field, style: AnswerStyle) throws(Objection) -> String {
    if let code = Countries.code(named: text, in: wording.language) { return code }
    let countries = Countries.all(in: wording.language)
    let typed = text.folded
    let begun = typed.isEmpty ? [] : countries.filter { $0.name.folded.hasPrefix(typed) }
    if style == .prompt, begun.count == 1 { return begun[0].code }
    if !field.isSensitive {
      let matches = begun.isEmpty && typed.count > 3 ? countries.filter { $0.name.folded.includes(typed) } : begun
      if style == .prompt, (2...8).contains(matches.count) {
        throw Objection(.ambiguous, .ambiguousChoice, matches.map(\.name).joined(separator: ", "))
      }
      if let near = matches.count == 1 ? matches[0].name : text.nearest(in: countries.map(\.name)) {
        throw Objection(.notAChoice, .nearChoice, near)
      }
    }
    throw Objection(.notAChoice, .notCountry)
  }

  private func iban(_ text: String, for field: Field) throws(Objection) -> String {
    guard let code = ContactReaders.compacted(text), let length = ContactReaders.ibanLengths[String(code.prefix(2))],
      code.utf8.dropFirst(2).prefix(2).allSatisfy(\.isDigit)
    else { throw Objection(.invalid, .notIBAN) }
    guard code.count == length else { throw Objection(.invalid, .ibanLength, String(length)) }
    guard ContactReaders.ibanRemainder(code) == 1 else { throw Objection(.invalid, .ibanChecksum) }
    return code
  }
}
