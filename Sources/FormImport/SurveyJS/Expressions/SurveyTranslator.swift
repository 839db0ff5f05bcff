import FormEngine

/// Turns SurveyJS's loose expressions into our strict ones, by resolving them against the declared choices.
struct SurveyTranslator {
  /// What to do about a question that is not answered yet at this point.
  enum LaterAnswer {
    case readAsEmpty
    /// The expression cannot carry over.
    case refuse
    /// It is empty in SurveyJS too, as it is for a trigger.
    case isEmptyAnyway
    /// It only decides whether a note is shown.
    case changesOnlyLooks
    /// In a text.
    case showNothing
  }

  let context: ImportContext
  /// The question and the property being translated, for warnings.
  let owner: Subject
  /// `{item}` in `choicesVisibleIf`.
  var item: FormValue?
  var later = LaterAnswer.readAsEmpty
  /// The names of the item that a condition over a list tests.
  var tested: Symbols?

  func translate(_ syntax: SurveySyntax) throws(Untranslatable) -> Fragment {
    switch syntax {
    case .constant(let value): return Fragment(constant: value)
    case .variable(let name):
      if let item, name.caseless == "item" { return Fragment(constant: item) }
      return try resolve(name)
    case .not(let inner): return try translate(inner).truth.negated
    case .empty(let inner): return try translate(inner).isPresent.negated
    case .call(let name, let arguments): return try call(name, arguments).checkedForLength()
    case .list(let items):
      let parts = try items.map(translate)
      if parts.allSatisfy({ $0.constant != nil }) { return Fragment(constant: FormValue(parts.compactMap(\.constant))) }
      var list = Fragment.list(parts)
      list.parts = parts
      return list
    case .chain(let first, let rest):
      var result = try translate(first)
      if rest[0].0 == "and" || rest[0].0 == "or" {
        let parts = ([result] + (try rest.map(\.1).map(translate))).map(\.truth)
        return rest[0].0 == "and" ? .all(parts) : .any(parts)
      }
      for (symbol, operand) in rest {
        let right = try translate(operand)
        if ["+", "-", "*", "/", "%", "^"].contains(symbol) {
          result = try arithmetic(result, symbol, right)
        } else {
          result = try compare(result, symbol, right)
        }
        result = try result.checkedForLength()
      }
      return result
    }
  }

  /// `visibleIf` needs `true` itself, and JavaScript's `and` and `or` give one of their operands, whatever its kind.
  func isExactlyTrue(_ syntax: SurveySyntax) throws(Untranslatable) -> Fragment {
    if case .chain(let first, let rest) = syntax, rest[0].0 == "and" || rest[0].0 == "or" {
      let parts = [first] + rest.map(\.1)
      if rest[0].0 == "and" {
        return .all(try parts.dropLast().map(translate).map(\.truth) + [try isExactlyTrue(parts[parts.count - 1])])
      }
      // A constant that is not empty ends the search.
      let end = parts.firstIndex { if case .constant(let value) = $0 { value.isTruthy } else { false } }
      return .any(try parts[...(end ?? parts.count - 1)].map(isExactlyTrue))
    }
    let value = try translate(syntax)
    func isTrue(_ value: FormValue) -> Bool { value.spelling?.caseless == "true" }
    if value.kind == .boolean { return value.truth }
    if context.isInput(value) { context.retype(value, as: .boolean) }
    let verdict = value.constant.map { .flag(isTrue($0)) } ?? value.restricted(to: isTrue)
    if verdict.constant == false, value.constant?.isBlank != true {
      context.warn(
        owner,
        "has \(value.code.clipped()) as a condition, which can never be true", as: .fault)
    }
    return verdict
  }

  /// The fragment as a number, absent where it is empty or no number.
  func number(_ fragment: Fragment) throws(Untranslatable) -> Fragment {
    if let constant = fragment.constant { return Fragment(constant.looseNumber ?? .zero) }
    if fragment.kind == .number { return fragment }
    if fragment.kind == .boolean {
      return .choosing([(fragment, Fragment(constant: 1))], otherwise: Fragment(constant: 0))
    }
    guard fragment.kind == .text || fragment.kind == .choice else {
      throw Untranslatable("uses as a number something that is none")
    }
    if context.isInput(fragment) { context.retype(fragment, as: .number) }
    var number = text(fragment).call("number", .number)
    number.mayBeAbsent = true
    let flags = (fragment.domain ?? []).filter { $0.bool != nil }
    return .choosing(flags.map { (fragment.isAmong([$0]), Fragment($0.looseNumber ?? .zero)) }, otherwise: number)
  }

  func date(_ fragment: Fragment) throws(Untranslatable) -> Fragment {
    if fragment.kind == .date { return fragment }
    if fragment.kind == .datetime { return fragment.call("date", .date) }
    if let date = fragment.constant?.string.flatMap({ CalendarDate(String($0.prefix(ISOLength.date))) }) {
      return .date(date)
    }
    if fragment.constant?.isBlank == true { return .absent(.date) }
    context.retype(fragment, as: .date)
    throw Untranslatable("uses as a date something that is none")
  }

  func text(_ fragment: Fragment) -> Fragment {
    if let constant = fragment.constant { return Fragment(constant: FormValue(constant.spelling ?? "")) }
    switch fragment.kind {
    case .text: return fragment
    case .list: return fragment.call("join", .text, .text(","))
    default: return fragment.call("text", .text)
    }
  }

  private func arithmetic(_ left: Fragment, _ symbol: String, _ right: Fragment) throws(Untranslatable) -> Fragment {
    func isWords(_ fragment: Fragment) -> Bool {
      if let values = fragment.constant.map({ [$0] }) ?? fragment.domain {
        return values.contains { !$0.isBlank } && values.allSatisfy { $0.looseNumber == nil }
      }
      return fragment.kind == .text && fragment.name == nil
    }
    let areFreeTexts = [left, right].allSatisfy { $0.kind == .text && $0.constant == nil }
    if symbol == "+", isWords(left) || isWords(right) || areFreeTexts {
      if let name = left.name, !isWords(right), !isWords(left) {
        context.warn(owner, "adds {\(name)} to another text; they are joined even if both hold numbers")
      }
      return .concatenating([text(left), text(right)])
    }
    for operand in [left, right] {
      guard let name = operand.name, let word = operand.domain?.first(where: { $0.looseNumber == nil }) else {
        continue
      }
      context.warn(owner, "does arithmetic on {\(name)}, whose choice \(word.json.clipped()) counts as 0")
    }
    let a = try number(left).orZero
    let b = try number(right).orZero
    if symbol == "^" { return try a.raised(to: b) }
    return a.applying(symbol, b)
  }
}
