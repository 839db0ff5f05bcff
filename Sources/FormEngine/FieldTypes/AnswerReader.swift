/// The one way from an answer to a field's value, for prompts, files, defaults, CSV and HTTP alike.
package enum AnswerReader {
  /// Gives a field its value if it applies, and returns whether it does. A fault leaves the value unknown.
  @discardableResult
  package static func settle(_ field: Field, given: FormValue?, style: AnswerStyle, in scope: inout Scope)
    throws(AnswerError) -> Bool
  {
    guard try admit(field, in: &scope).isTrue else { return false }
    try fill(field, given: given, style: style, in: &scope)
    return true
  }

  /// Tests whether a field applies. If it does not, or that is unknown, this also gives the field its value.
  static func admit(_ field: Field, in scope: inout Scope) throws(AnswerError) -> Value {
    let verdict = field.applies(in: scope)
    if verdict.isTrue { return verdict }
    scope[field.slot] = verdict.isFalse ? .absent : .undecided
    if case .failed = verdict { throw scope.errorWording.notComputable(field) }
    return verdict
  }

  /// Gives its value to a field that applies, whatever its role. No answer means the default.
  package static func fill(_ field: Field, given: FormValue?, style: AnswerStyle, in scope: inout Scope)
    throws(AnswerError)
  {
    do throws(Objection) {
      let value = try value(of: field, given: given, style: style, in: scope)
      scope[field.slot] = value
      guard value.isPresent else { return }
      try field.enforceRules(on: value, in: scope)
    } catch {
      let error = scope.errorWording.error(for: error, to: field)
      scope[field.slot] = .undecided
      throw error
    }
  }

  @inline(__always)
  private static func value(of field: Field, given: FormValue?, style: AnswerStyle, in scope: Scope)
    throws(Objection) -> Value
  {
    switch field.role {
    case .note: .boolean(true)
    case .computed: try computed(field, in: scope)
    case .question: try answered(field, given: given, style: style, in: scope)
    }
  }

  /// What an answer means, before the field's bounds and checks are applied.
  package static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope)
    throws(Objection) -> Value
  {
    if field.isBlank(given) { return .absent }
    if case .text(let text) = given.content, text.utf8.count > Limits.textLength || !text.isPrintableASCII,
      let cleaned = try cleaning(text, for: field, in: scope)
    {
      return try field.kind.read(FormValue(cleaned), for: field, style: style, in: scope)
    }
    return try field.kind.read(given, for: field, style: style, in: scope)
  }

  /// What a long or unusual text is read as, or `nil` if it is read as it is.
  @inline(never)
  private static func cleaning(_ text: String, for field: Field, in scope: Scope) throws(Objection) -> String? {
    if text.utf8.count > Limits.textLength, field.selection != .several { try field.refuseIfFarTooLong(text) }
    if text.isPrintableASCII || field.kind.isSecret || isMeantAsSpelt(text, for: field, in: scope) { return nil }
    return text.cleaned
  }

  /// A file system knows a name only in the spelling that it was made with, and so does a list from elsewhere.
  private static func isMeantAsSpelt(_ text: String, for field: Field, in scope: Scope) -> Bool {
    if field.selection == .one { return field.offeredChoices(in: scope)?.index(of: .text(text)) != nil }
    guard field.type == .file || field.type == .path, let disk = scope.disk else { return false }
    return disk.kind(at: text) != nil || disk.kind(at: disk.path(typedAs: text.trimmed)) != nil
  }

  /// A value as text for a person to edit, which reads back as that value.
  static func entry(for value: Value, of field: Field, in scope: Scope) -> String? {
    field.kind.entries(for: value, of: field, in: scope).first {
      // A file on offer is kept as it is, and is not opened again.
      field.type == .file || (try? read(FormValue($0), for: field, style: .prompt, in: scope)) == value
    }
  }

  /// The field's default, as an answer. It is `nil` if it waits for something unknown.
  package static func defaultAnswer(of field: Field, in scope: Scope) throws(Objection) -> FormValue? {
    guard let formula = field.defaultFrom else { return field.defaultValue ?? .blank }
    let value = scope.evaluate(formula.term)
    if case .failed = value { throw .notComputable }
    return value.isUnknown ? nil : value.written
  }

  /// The value of the field's default, if that is known and can be read.
  package static func defaultValue(of field: Field, in scope: Scope) -> Value? {
    guard let answer = try? defaultAnswer(of: field, in: scope) else { return nil }
    return try? read(answer, for: field, style: .data, in: scope)
  }

  /// A field's value as far as it can be known without asking anyone.
  static func foresee(_ field: Field, applying verdict: Value, in scope: Scope) -> Value {
    if verdict.isFalse { return .absent }
    guard verdict.isTrue, field.role == .computed else { return .undecided }
    return (try? computed(field, in: scope)) ?? .undecided
  }

  @inline(__always)
  private static func answered(_ field: Field, given: FormValue?, style: AnswerStyle, in scope: Scope)
    throws(Objection) -> Value
  {
    let value: Value
    if let given {
      value = try read(given, for: field, style: style, in: scope)
    } else if let answer = try defaultAnswer(of: field, in: scope) {
      value = try read(answer, for: field, style: .data, in: scope)
    } else {
      return .undecided
    }
    guard value.isAbsent else { return value }
    switch field.needsAnswer(in: scope) {
    case .boolean(true): return try missing(field, in: scope)
    case .boolean(false): return .absent
    case .failed: throw .notComputable
    default: return .undecided
    }
  }

  /// A required question that has no answer. A look-up may yet take it away, by finding nothing.
  private static func missing(_ field: Field, in scope: Scope) throws(Objection) -> Value {
    guard let source = field.rules.hostChoices else { throw Objection(.required, .required) }
    if scope.hostRole == .assumed { return .absent }
    throw source.missingLookup(in: scope) == nil ? Objection(.required, .required) : .notLookedUp
  }

  /// The value of a computed field, from its formula or from its step's Swift code.
  package static func computed(_ field: Field, in scope: Scope) throws(Objection) -> Value {
    if let formula = field.formula { return try fit(scope.evaluate(formula.term), to: field, in: scope) }
    let reply = StepAnswers.ask(scope.form.steps[field.step], in: scope, settled: field.slot) {
      $0.compute(field.id, from: $1)
    }
    guard reply.unknown == nil else { return .undecided }
    if field.shape.type == .number, let number = reply.result.spelling.flatMap(ExactDecimal.init) {
      return try fit(.number(number), to: field, in: scope)
    }
    return try read(reply.result, for: field, style: .data, in: scope)
  }

  /// Rounds a computed number to the field's decimals, and reads a text or a choice as an answer would be.
  private static func fit(_ value: Value, to field: Field, in scope: Scope) throws(Objection) -> Value {
    if case .failed = value { throw .notComputable }
    guard value.isPresent else { return value }
    if value.text != nil || field.hasChoices || field.shape.isMonth {
      return try read(value.written, for: field, style: .data, in: scope)
    }
    guard let number = value.number else { return value }
    var currency: Currency?
    if field.rules.currencyFrom != nil {
      currency = try MoneyField.currency(of: field, in: scope)
      if currency == nil { return .undecided }
    }
    guard var rounded = (currency?.digits ?? field.rules.decimals).map(number.rounded) ?? number else {
      throw .notComputable
    }
    rounded.unit = currency?.unit ?? 0
    guard rounded.fitsInField else { throw Objection(.notComputable, .computedTooLong, String(Limits.storedDigits)) }
    return .number(rounded)
  }
}
