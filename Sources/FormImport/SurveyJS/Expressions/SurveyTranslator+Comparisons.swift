import FormEngine

extension SurveyTranslator {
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
      if symbol == "=" { return variable.isPresent.negated }
      return .flag(symbol == "anyof" && right.constant != nil)
    } else if symbol == "=", variable.kind != .whole, (variable.kind == .list) != (constant.list != nil) {
      result = .flag(false)
    } else if left.constant == nil || symbol == "=" || symbol == "anyof" {
      result = try compare(variable, symbol, to: constant)
    } else if let mirrored = Fragment.mirror(of: symbol) {
      result = try compare(variable, mirrored, to: constant)
    } else if constant.list != nil, variable.kind != .list {
      result = try compare(variable, "anyof", to: constant)
    } else {
      return try compareVariables(left, symbol, right)
    }
    if result.constant == false, let name = variable.name {
      context.warn(
        owner,
        "compares {\(name)} with \(Fragment.literal(constant).clipped()), which can never be true", as: .fault)
    }
    return result
  }

  private func compare(_ variable: Fragment, _ symbol: String, to constant: FormValue) throws(Untranslatable)
    -> Fragment
  {
    let values = constant.list ?? [constant]
    if variable.kind == .list, ["=", "contains", "allof", "anyof"].contains(symbol) {
      return compare(list: variable, symbol, to: values)
    }
    if symbol == "contains" || symbol == "allof" {
      let whole = lowercased(variable)
      return .all(values.map { whole.call("contains", .boolean, .text($0.spelling?.lowercased() ?? "")) })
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
    case .time, .datetime: return variable.compared(ours, Fragment(constant: constant))
    case .boolean:
      let accepted = [true, false].filter { FormValue($0).satisfies(symbol, constant) }
      return .any(accepted.map { $0 ? variable : variable.negated })
    case .whole, .list, .file, .location: throw Untranslatable("compares a whole group of answers")
    case .text, .choice:
      if constant.string == nil, context.isInput(variable) {
        context.retype(variable, as: constant.bool == nil ? .number : .boolean)
      }
      if symbol != "=", let bound = constant.looseNumber {
        return try number(variable).compared(symbol, Fragment(bound))
      }
      let spelling = constant.spelling?.trimmed ?? ""
      let hasCase = spelling.lowercased() != spelling.uppercased()
      let subject = hasCase ? lowercased(variable) : text(variable)
      return subject.compared(ours, .text(spelling.lowercased()))
    }
  }

  private func compare(list: Fragment, _ symbol: String, to values: [FormValue]) -> Fragment {
    let tests = values.map { list.holds(anyOf: list.domain?.filter($0.looselyEquals) ?? [$0]) }
    switch symbol {
    case "=":
      let hasNoOthers = list.call("size", .number).compared("==", Fragment(constant: FormValue(values.count)))
      return .all(tests + [hasNoOthers])
    case "anyof": return .any(tests)
    default: return .all(tests)
    }
  }

  private func compareVariables(_ left: Fragment, _ symbol: String, _ right: Fragment) throws(Untranslatable)
    -> Fragment
  {
    if !right.parts.isEmpty, right.kind == .list, symbol != "=" {
      let tests = try right.parts.map { part throws(Untranslatable) in
        try includes(left, part)
      }
      return symbol == "anyof" ? .any(tests) : .all(tests)
    }
    if let domain = right.domain, left.kind == .list, symbol != "=" {
      return try compare(list: left, symbol, toAnswer: right, among: domain)
    }
    if symbol == "anyof", left.kind != .list { return containment(of: left, in: right) }
    if ["contains", "allof", "anyof"].contains(symbol) { return containment(of: right, in: left) }
    let (a, b) = try inCommonKind(left, symbol, right)
    let test = a.compared(symbol == "=" ? "==" : symbol, b)
    // Two empty values are equal in SurveyJS.
    guard symbol.hasSuffix("="), left.mayBeAbsent, right.mayBeAbsent else { return test }
    return .any([test, .all([left.isPresent.negated, right.isPresent.negated])])
  }

  /// Compares a list with an answer, by going through the choices that the answer can have.
  private func compare(list: Fragment, _ symbol: String, toAnswer answer: Fragment, among choices: [FormValue])
    throws(Untranslatable) -> Fragment
  {
    let tests = try choices.map { choice throws(Untranslatable) -> (isChosen: Fragment, isListed: Fragment) in
      let isChosen = try includes(answer, Fragment(constant: choice))
      if list.domain?.contains(where: choice.looselyEquals) == false { return (isChosen, .flag(false)) }
      return (isChosen, try compare(list, "contains", to: choice))
    }
    if symbol == "anyof" || answer.kind != .list { return .any(tests.map { .all([$0.isChosen, $0.isListed]) }) }
    return .all([list.isPresent] + tests.map { .any([$0.isChosen.negated, $0.isListed]) })
  }

  /// Whether a list holds a value, or a single answer is that value.
  private func includes(_ answer: Fragment, _ value: Fragment) throws(Untranslatable) -> Fragment {
    try compare(answer, answer.kind == .list ? "contains" : "=", value)
  }

  private func containment(of part: Fragment, in whole: Fragment) -> Fragment {
    if whole.kind == .list { return part.compared("in", whole) }
    return lowercased(whole).call("contains", .boolean, lowercased(part))
  }

  /// Both sides as the kind that SurveyJS compares them in.
  private func inCommonKind(_ left: Fragment, _ symbol: String, _ right: Fragment) throws(Untranslatable)
    -> (Fragment, Fragment)
  {
    let kinds = [left.kind, right.kind]
    if kinds.contains(.date) { return (try date(left), try date(right)) }
    let ordersNumbers = symbol != "=" && !kinds.contains(.time) && !kinds.contains(.datetime)
    if kinds.contains(.number) || ordersNumbers { return (try number(left), try number(right)) }
    let areTexts = left.kind != right.kind || left.kind == .text || left.kind == .choice
    if areTexts { return (lowercased(left), lowercased(right)) }
    return (left, right)
  }

  private func lowercased(_ fragment: Fragment) -> Fragment { text(fragment).call("lower", .text) }
}
