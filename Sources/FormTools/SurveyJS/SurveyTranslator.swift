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
    return fragment.kind == .text
      ? fragment : fragment.kind == .list ? fragment.call("join", .text, "','") : fragment.call("text", .text)
  }

  private func arithmetic(_ left: Fragment, _ symbol: String, _ right: Fragment) throws(Untranslatable) -> Fragment {
    func isWords(_ fragment: Fragment) -> Bool {
      if let values = fragment.constant.map({ [$0] }) ?? fragment.domain {
        return values.contains { !$0.isBlank && $0.looseNumber == nil }
      }
      return fragment.kind == .text && fragment.name == nil
    }
    if symbol == "+",
      isWords(left) || isWords(right)
        || left.kind == .text && right.kind == .text && left.constant == nil && right.constant == nil
    {
      return Fragment(
        "\(text(left).orElse("''").code(within: .sum)) + \(text(right).orElse("''").code(within: .product))", .text,
        .sum)
    }
    let (a, b) = (try number(left).orElse("0"), try number(right).orElse("0"))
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
    let (value, nearest) = (number.code(within: .sum), "round(\(number.code), 0)")
    return Fragment(
      "abs(\(nearest)) <= abs(\(value)) ? \(nearest) : \(nearest) - (\(value) > 0 ? 1 : -1)", .number, .choice)
  }

  func compare(_ left: Fragment, _ symbol: String, _ right: Fragment) throws(Untranslatable) -> Fragment {
    if let opposite = ["!=": "=", "notcontains": "contains", "noneof": "anyof"][symbol] {
      return try compare(left, opposite, right).negated
    }
    if let a = left.constant, let b = right.constant { return .flag(a.satisfies(symbol, b)) }
    guard let constant = left.constant ?? right.constant else { return try compareVariables(left, symbol, right) }
    let variable = left.constant == nil ? left : right
    let result: Fragment
    if variable.domain != nil, variable.kind != .list {
      result = variable.restricted {
        left.constant == nil ? $0.satisfies(symbol, constant) : constant.satisfies(symbol, $0)
      }
    } else if constant.isEmptyAnswer {
      return symbol == "=" ? variable.isPresent.negated : .flag(symbol == "anyof" && right.constant != nil)
    } else if left.constant == nil || symbol == "=" || symbol == "anyof" {
      result = try compare(variable, symbol, to: constant)
    } else if let mirrored = ["<": ">", ">": "<", "<=": ">=", ">=": "<="][symbol] {
      result = try compare(variable, mirrored, to: constant)
    } else if constant.list != nil, variable.kind != .list {
      result = try compare(variable, "anyof", to: constant)
    } else {
      return try compareVariables(left, symbol, right)
    }
    if result.constant == false, let name = variable.name {
      context.warn(
        owner,
        "compares {\(name)} with \(Fragment.literal(constant).clipped()), which can never be true: a fault in the survey, kept as it is"
      )
    }
    return result
  }

  private func compare(_ variable: Fragment, _ symbol: String, to constant: FormValue) throws(Untranslatable)
    -> Fragment
  {
    let values = constant.list ?? [constant]
    if variable.kind == .list, ["=", "contains", "allof", "anyof"].contains(symbol) {
      let tests = values.map { value in
        Fragment.any(
          (variable.domain?.filter(value.looselyEquals) ?? [value]).map {
            Fragment(constant: $0).compared("in", variable)
          })
      }
      if symbol == "=" {
        return .all(
          tests + [variable.call("size", .number).compared("==", Fragment(constant: FormValue(values.count)))])
      }
      return symbol == "anyof" ? .any(tests) : .all(tests)
    }
    if symbol == "contains" || symbol == "allof" {
      return .all(
        values.map {
          text(variable).call("lower", .text).call(
            "contains", .boolean, Fragment.literal(FormValue($0.spelling?.lowercased() ?? "")))
        })
    }
    if constant.list != nil || symbol == "anyof" {
      return .any(try values.map { value throws(Untranslatable) in try compare(variable, "=", to: value) })
    }
    let ours = symbol == "=" ? "==" : symbol
    switch variable.kind {
    case .number:
      return constant.looseNumber.map { variable.compared(ours, Fragment(constant: Value.number($0).written)) }
        ?? .flag(false)
    case .date: return (try? date(Fragment(constant: constant))).map { variable.compared(ours, $0) } ?? .flag(false)
    case .time: return variable.compared(ours, Fragment(constant: constant))
    case .boolean:
      return .any(
        [true, false].filter { FormValue($0).satisfies(symbol, constant) }.map { $0 ? variable : variable.negated })
    case .whole, .list: throw Untranslatable("compares a whole group of answers")
    case .text, .choice:
      if constant.string == nil, context.isInput(variable) {
        context.retype(variable, as: constant.bool == nil ? .number : .boolean)
      }
      if symbol != "=", let number = constant.looseNumber { return try compare(text: variable, symbol, with: number) }
      let spelling = constant.spelling?.trimmed ?? ""
      let hasCase = spelling.lowercased() != spelling.uppercased()
      return (hasCase ? text(variable).call("lower", .text) : text(variable)).compared(
        ours, Fragment(constant: FormValue(spelling.lowercased())))
    }
  }

  /// SurveyJS reads a text as a number where it can. A pattern can say the same of a bound that is a whole number.
  private func compare(text: Fragment, _ symbol: String, with bound: ExactDecimal) throws(Untranslatable) -> Fragment {
    guard let whole = bound.integer, whole >= 0 else {
      return try number(text).compared(symbol, Fragment(constant: Value.number(bound).written))
    }
    let digits = String(whole).compactMap(\.wholeNumberValue)
    let sameLength = digits.indices.filter { digits[$0] < 9 }.map {
      "\(String(whole).prefix($0))[\(digits[$0] + 1)-9]\\d{\(digits.count - $0 - 1)}"
    }
    let above =
      "((" + (["[1-9]\\d{\(digits.count),}"] + sameLength).joined(separator: "|")
      + ")(\\.\\d+)?|\(whole)\\.\\d*[1-9]\\d*)"
    func matches(_ pattern: String) -> Fragment { self.text(text).call("matches", .boolean, "'\(pattern)'") }
    let reaches = matches(symbol == ">" || symbol == "<=" ? "0*" + above : "0*(\(above)|\(whole)(\\.0+)?)")
    return symbol.hasPrefix(">") ? reaches : .all([matches("-?\\d+(\\.\\d+)?"), reaches.negated])
  }

  private func compareVariables(_ left: Fragment, _ symbol: String, _ right: Fragment) throws(Untranslatable)
    -> Fragment
  {
    if !right.parts.isEmpty, right.kind == .list, symbol != "=" {
      let tests = try right.parts.map { part throws(Untranslatable) in
        try compare(left, left.kind == .list ? "contains" : "=", part)
      }
      return symbol == "anyof" ? .any(tests) : .all(tests)
    }
    if let domain = right.domain, left.kind == .list, symbol != "=" {
      let pairs = try domain.map { value throws(Untranslatable) in
        (
          try compare(right, right.kind == .list ? "contains" : "=", Fragment(constant: value)),
          (left.domain?.contains(where: value.looselyEquals) ?? true)
            ? try compare(left, "contains", to: value) : .flag(false)
        )
      }
      return symbol == "anyof" || right.kind != .list
        ? .any(pairs.map { .all([$0, $1]) }) : .all([left.isPresent] + pairs.map { .any([$0.negated, $1]) })
    }
    if ["contains", "allof", "anyof"].contains(symbol) {
      let (whole, part) = symbol == "anyof" && left.kind != .list ? (right, left) : (left, right)
      return whole.kind == .list
        ? part.compared("in", whole)
        : text(whole).call("lower", .text).call("contains", .boolean, text(part).call("lower", .text).code)
    }
    var (a, b) = (left, right)
    let kinds = [left.kind, right.kind]
    if kinds.contains(.date) {
      (a, b) = (try date(left), try date(right))
    } else if kinds.contains(.number) || symbol != "=" && !kinds.contains(.time) {
      (a, b) = (try number(left), try number(right))
    } else if left.kind != right.kind || left.kind == .text || left.kind == .choice {
      (a, b) = (text(left).call("lower", .text), text(right).call("lower", .text))
    }
    let test = a.compared(symbol == "=" ? "==" : symbol, b)
    // Two empty values are equal in SurveyJS.
    return symbol.hasSuffix("=") && left.mayBeAbsent && right.mayBeAbsent
      ? .any([test, .all([left.isPresent.negated, right.isPresent.negated])]) : test
  }
}
