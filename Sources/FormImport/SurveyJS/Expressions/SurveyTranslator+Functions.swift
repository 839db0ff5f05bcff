import FormEngine

extension SurveyTranslator {
  func call(_ name: String, _ syntax: [SurveySyntax]) throws(Untranslatable) -> Fragment {
    let function = name.lowercased()
    if function.hasSuffix("inarray"),
      let result = try aggregate(String(function.dropLast("inarray".count)), inArray: syntax)
    {
      return result
    }
    if function == "iif", (2...3).contains(syntax.count) { return try choose(syntax) }
    let arguments = try syntax.map(translate)
    switch (function, arguments.count) {
    case ("sum", 1...), ("min", 1...), ("max", 1...), ("avg", 1...), ("count", 1...):
      return try aggregate(function, over: try numbers(in: arguments, areCounted: function == "count"))
    case ("round", 1): return try number(arguments[0]).rounded(to: 0)
    case ("round", 2): return try number(arguments[0]).call("round", .number, try number(arguments[1]))
    case ("trunc", 1): return try number(arguments[0]).orZero.call("trunc", .number)
    case ("substring", 2):
      let whole = text(arguments[0])
      return whole.call("substring", .text, try number(arguments[1]), whole.call("size", .number))
    case ("substring", 3):
      return text(arguments[0]).call("substring", .text, try number(arguments[1]), try number(arguments[2]))
    case ("displayvalue", 1):
      if let name = arguments[0].constant?.string, let label = displayValue(of: name) { return label }
    default: if let result = try callOnDates(function, arguments) { return result }
    }
    throw Untranslatable("calls \(name.clipped())() in a way that has no counterpart here")
  }

  private func displayValue(of name: String) -> Fragment? {
    let inItem = context.isInRepeat ? context.scope.values[name.caseless] : nil
    guard let value = inItem ?? (try? resolve(name)), value.kind != .whole else { return nil }
    guard value.domain != nil, value.kind != .boolean, value.code.isIdentifier else { return text(value) }
    guard value.kind == .list else { return value.call("label", .text) }
    return value.call("label", .list).call("join", .text, .text(", "))
  }

  private func callOnDates(_ function: String, _ arguments: [Fragment]) throws(Untranslatable) -> Fragment? {
    func unit(at place: Int, or usual: String) -> String { arguments.dropFirst(place).first?.constant?.string ?? usual }
    switch (function, arguments.count) {
    case ("today", 0), ("currentdate", 0): return .today
    case ("today", 1): return Fragment.today.call("add_days", .date, try number(arguments[0]))
    case ("getdate", 1): return try date(arguments[0])
    case ("age", 1...2): return span(from: try date(arguments[0]), to: .today, in: unit(at: 1, or: "years"))
    case ("diffdays", 2): return span(from: try date(arguments[0]), to: try date(arguments[1]), in: "days")?.orZero
    case ("datediff", 2...3):
      return span(from: try date(arguments[0]), to: try date(arguments[1]), in: unit(at: 2, or: "days"))
    case ("currentyear", 0): return Fragment.today.call("year", .number)
    case ("getyear", 1): return try date(arguments[0]).call("year", .number)
    case ("year", 0...1), ("month", 0...1), ("day", 0...1), ("weekday", 0...1):
      // An empty date is today's, and the week runs from 0 for Sunday.
      let part = try date(arguments.first ?? .today).orElse(.today).call(function, .number)
      guard function == "weekday" else { return part }
      return part.applying("%", Fragment(constant: 7))
    case ("dateadd", 2...3):
      let amount = try number(arguments[1])
      let amounts = ["days": amount, "months": amount, "years": amount.applying("*", Fragment(constant: 12))]
      let unit = unit(at: 2, or: "days")
      guard let amount = amounts[unit] else { return nil }
      return try date(arguments[0]).call(unit == "days" ? "add_days" : "add_months", .date, amount)
    default: return nil
    }
  }

  /// SurveyJS counts days in either direction.
  private func span(from start: Fragment, to end: Fragment, in unit: String) -> Fragment? {
    guard ["days", "months", "years"].contains(unit) else { return nil }
    let span = start.call(unit + "_between", .number, end)
    return unit == "days" ? span.call("abs", .number) : span
  }

  /// `iif`, with each `iif` in its last argument as a further case.
  private func choose(_ arguments: [SurveySyntax]) throws(Untranslatable) -> Fragment {
    var conditions: [Fragment] = []
    var results: [Fragment] = []
    var rest = SurveySyntax.call("iif", arguments)
    while case .call(let name, let arguments) = rest, name.lowercased() == "iif", (2...3).contains(arguments.count) {
      let condition = try translate(arguments[0]).truth
      rest = condition.constant == true ? arguments[1] : arguments.dropFirst(2).first ?? .constant(.blank)
      guard condition.constant == nil else { continue }
      conditions.append(condition)
      results.append(try translate(arguments[1]))
    }
    results.append(try translate(rest))
    let branches = try inCommonKind(results)
    guard let branches, !conditions.isEmpty else { return results[results.count - 1] }
    return .choosing(Array(zip(conditions, branches)), otherwise: branches[conditions.count])
  }

  /// The results of a choice, all of one kind. It is `nil` if all of them are empty.
  private func inCommonKind(_ results: [Fragment]) throws(Untranslatable) -> [Fragment]? {
    let present = results.filter { $0.constant?.isEmptyAnswer != true }
    guard let first = present.first else { return nil }
    let kinds = Set(present.map(\.kind))
    let areNumbers =
      kinds.contains(.number) && present.allSatisfy { $0.kind == .number || $0.constant?.looseNumber != nil }
    var kind = first.kind
    if kinds.count > 1 { kind = areNumbers ? .number : .text }
    return try results.map { result throws(Untranslatable) -> Fragment in
      if result.constant?.isEmptyAnswer == true { return .absent(kind) }
      if kinds.count == 1 { return result }
      if areNumbers { return try number(result) }
      return text(result)
    }
  }
}
