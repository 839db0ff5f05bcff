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
      return symbol == "=" ? variable.isPresent.negated : .flag(symbol == "anyof" && right.constant != nil)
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
            "contains", .boolean, .text($0.spelling?.lowercased() ?? ""))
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
    case .time, .datetime: return variable.compared(ours, Fragment(constant: constant))
    case .boolean:
      return .any(
        [true, false].filter { FormValue($0).satisfies(symbol, constant) }.map { $0 ? variable : variable.negated })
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
      return (hasCase ? text(variable).call("lower", .text) : text(variable)).compared(
        ours, Fragment(constant: FormValue(spelling.lowercased())))
    }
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
        : text(whole).call("lower", .text).call("contains", .boolean, text(part).call("lower", .text))
    }
    var a = left
    var b = right
    let kinds = [left.kind, right.kind]
    if kinds.contains(.date) {
      a = try date(left)
      b = try date(right)
    } else if kinds.contains(.number) || symbol != "=" && !kinds.contains(.time) && !kinds.contains(.datetime) {
      a = try number(left)
      b = try number(right)
    } else if left.kind != right.kind || left.kind == .text || left.kind == .choice {
      a = text(left).call("lower", .text)
      b = text(right).call("lower", .text)
    }
    let test = a.compared(symbol == "=" ? "==" : symbol, b)
    // Two empty values are equal in SurveyJS.
    return symbol.hasSuffix("=") && left.mayBeAbsent && right.mayBeAbsent
      ? .any([test, .all([left.isPresent.negated, right.isPresent.negated])]) : test
  }
}
