import FormEngine

/// Turns SurveyJS's loose expressions into our strict ones, by resolving them against the declared choices.
struct SurveyTranslator {
  let context: ImportContext
  /// The question and the property being translated, for warnings.
  let owner: String
  /// `{item}` in `choicesVisibleIf`.
  var item: FormValue?
  /// Whether a later question reads as empty. Otherwise reading one makes the expression untranslatable.
  var toleratesLater = true

  func translate(_ syntax: SurveySyntax) throws(Untranslatable) -> Fragment {
    switch syntax {
    case .constant(let value): return Fragment(constant: value)
    case .variable(let name):
      if let item, name.caseless == "item" { return Fragment(constant: item) }
      return try context.resolve(name, for: owner, toleratesLater: toleratesLater)
    case .not(let inner): return try translate(inner).truth.negated
    case .empty(let inner): return try translate(inner).isPresent.negated
    case .call(let name, let arguments): return try call(name, arguments)
    case .list(let items):
      let parts = try items.map(translate)
      if parts.allSatisfy({ $0.constant != nil }) { return Fragment(constant: FormValue(parts.compactMap(\.constant))) }
      var list = Fragment("[" + parts.map(\.code).joined(separator: ", ") + "]", .list)
      list.parts = parts
      return list
    case .chain(let first, let rest):
      var result = try translate(first)
      if rest[0].0 == "and" || rest[0].0 == "or" {
        let parts = ([result] + (try rest.map(\.1).map(translate))).map(\.truth)
        return rest[0].0 == "and" ? .all(parts) : .any(parts)
      }
      for (symbol, operand) in rest {
        result =
          symbol.count == 1 && "+-*/%^".contains(symbol)
          ? try arithmetic(result, symbol, translate(operand)) : try compare(result, symbol, translate(operand))
        guard result.code.utf8.count < 100_000 else { throw Untranslatable("is too long") }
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
        "has \(value.code.clipped()) as a condition, which can never be true: a fault in the survey, kept as it is")
    }
    return verdict
  }

  /// The fragment as a number, absent where it is empty or no number.
  func number(_ fragment: Fragment) throws(Untranslatable) -> Fragment {
    if let constant = fragment.constant {
      return Fragment(constant: Value.number(constant.looseNumber ?? .zero).written)
    }
    if fragment.kind == .number { return fragment }
    if let domain = fragment.domain, fragment.kind != .list {
      let cases = domain.compactMap { value in
        value.looseNumber.map { "\(fragment.code(within: .fallback)) == \(Fragment.literal(value)) ? \($0.text())" }
      }
      return Fragment((cases + ["min([])"]).joined(separator: " : "), .number, .choice, mayBeAbsent: true)
    }
    if fragment.kind == .boolean { return Fragment("\(fragment.code(within: .or)) ? 1 : 0", .number, .choice) }
    context.retype(fragment, as: .number)
    throw Untranslatable("uses as a number something that is none")
  }

  func date(_ fragment: Fragment) throws(Untranslatable) -> Fragment {
    if fragment.kind == .date { return fragment }
    if let date = fragment.constant?.string.flatMap({ CalendarDate(String($0.prefix(10))) }) {
      return Fragment("date('\(date)')", .date)
    }
    if fragment.constant?.isBlank == true { return Fragment("min([])", .date, mayBeAbsent: true) }
    context.retype(fragment, as: .date)
    throw Untranslatable("uses as a date something that is none")
  }

  func text(_ fragment: Fragment) -> Fragment {
    if let constant = fragment.constant { return Fragment(constant: FormValue(constant.spelling ?? "")) }
    switch fragment.kind {
    case .text: return fragment
    case .list: return fragment.call("join", .text, "','")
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
      return Fragment(
        "\(text(left).orElse("''").code(within: .sum)) + \(text(right).orElse("''").code(within: .product))", .text,
        .sum)
    }
    for operand in [left, right] {
      guard let name = operand.name, let word = operand.domain?.first(where: { $0.looseNumber == nil }) else {
        continue
      }
      context.warn(owner, "does arithmetic on {\(name)}, whose choice \(word.json.clipped()) counts as 0")
    }
    let a = try number(left).orElse("0")
    let b = try number(right).orElse("0")
    switch symbol {
    case "+", "-": return Fragment("\(a.code(within: .sum)) \(symbol) \(b.code(within: .product))", .number, .sum)
    case "*": return Fragment("\(a.code(within: .product)) * \(b.code(within: .atom))", .number, .product)
    case "^":
      guard let power = b.constant?.int, (1...8).contains(power) else {
        throw Untranslatable("raises to a power other than 1 to 8")
      }
      return Fragment(Array(repeating: a.code(within: .atom), count: power).joined(separator: " * "), .number, .product)
    default:
      let quotient = Fragment("\(a.code(within: .product)) / \(b.code(within: .atom))", .number, .product)
      let result =
        symbol == "/"
        ? quotient
        : Fragment(
          "\(a.code(within: .sum)) - \(truncated(quotient).code(within: .atom)) * \(b.code(within: .atom))", .number,
          .sum)
      // SurveyJS gives nothing for a division by zero.
      if b.constant?.isTruthy == true { return result }
      return Fragment(
        "\(b.code(within: .fallback)) == 0 ? min([]) : \(result.code)", .number, .choice, mayBeAbsent: true)
    }
  }

  /// The number without its fraction.
  func truncated(_ number: Fragment) -> Fragment {
    let value = number.code(within: .sum)
    let nearest = "round(\(number.code), 0)"
    return Fragment(
      "abs(\(nearest)) <= abs(\(value)) ? \(nearest) : \(nearest) - (\(value) > 0 ? 1 : -1)", .number, .choice)
  }
}
