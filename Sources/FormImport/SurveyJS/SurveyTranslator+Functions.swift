import FormEngine

extension SurveyTranslator {
  func call(_ name: String, _ syntax: [SurveySyntax]) throws(Untranslatable) -> Fragment {
    let function = name.lowercased()
    if function.hasSuffix("inarray"), syntax.count == 2, case .variable(let list) = syntax[0],
      let column = try translate(syntax[1]).constant?.string
    {
      if function != "countinarray", var first = context.lookUp("\(list)[0].\(column)".caseless), first.kind == .text {
        first.name = "row." + column
        _ = try number(first)
      }
      let name = String(function.dropLast(7))
      if let cells = context.cells(of: list, in: column) { return try aggregate(name, over: cells) }
      return try aggregate(
        name, over: try context.resolve("\(list)[].\(column)", for: owner, toleratesLater: toleratesLater))
    }
    let arguments = try syntax.map(translate)
    let today = Fragment("today()", .date)
    switch (function, arguments.count) {
    case ("iif", 2...3):
      return try choose(
        arguments[0].truth, arguments[1], arguments.count > 2 ? arguments[2] : Fragment(constant: .blank))
    case ("sum", 1...), ("min", 1...), ("max", 1...), ("avg", 1...), ("count", 1...):
      if arguments.count == 1, arguments[0].kind == .list, arguments[0].constant == nil, arguments[0].parts.isEmpty {
        return try aggregate(function, over: arguments[0])
      }
      let parts = arguments.flatMap {
        $0.constant?.list?.map(Fragment.init(constant:)) ?? ($0.parts.isEmpty ? [$0] : $0.parts)
      }
      return try aggregate(
        function, over: Fragment("[" + (try parts.map(number)).map(\.code).joined(separator: ", ") + "]", .list))
    case ("round", 1...2):
      return try number(arguments[0]).call("round", .number, arguments.count > 1 ? try number(arguments[1]).code : "0")
    case ("trunc", 1): return truncated(try number(arguments[0]).orElse("0"))
    case ("today", 0), ("currentdate", 0): return today
    case ("today", 1): return today.call("add_days", .date, try number(arguments[0]).code)
    case ("getdate", 1): return try date(arguments[0])
    case ("age", 1): return try date(arguments[0]).call("years_between", .number, today.code)
    case ("currentyear", 0), ("year", 0...1), ("getyear", 1):
      let day = try date(arguments.first ?? today)
      return Fragment("years_between(date('0001-01-01'), \(day.code)) + 1", .number, .sum, mayBeAbsent: day.mayBeAbsent)
    case ("diffdays", 2):
      return try date(arguments[0]).call("days_between", .number, try date(arguments[1]).code).call("abs", .number)
        .orElse("0")
    case ("datediff", 2...3) where ["days", "years"].contains(arguments.dropFirst(2).first?.constant?.string ?? "days"):
      return try date(arguments[0]).call(
        arguments.last?.constant?.string == "years" ? "years_between" : "days_between", .number,
        try date(arguments[1]).code)
    case ("dateadd", 2...3)
    where ["days", "months", "years"].contains(arguments.dropFirst(2).first?.constant?.string ?? "days"):
      let unit = arguments.dropFirst(2).first?.constant?.string ?? "days"
      let amount = try number(arguments[1])
      return try date(arguments[0]).call(
        unit == "days" ? "add_days" : "add_months", .date,
        amount.code(within: .product) + (unit == "years" ? " * 12" : ""))
    default: throw Untranslatable("calls \(name.clipped())() in a way that has no counterpart here")
    }
  }

  private func aggregate(_ function: String, over list: Fragment) throws(Untranslatable) -> Fragment {
    if list.constant != nil { return Fragment(constant: function == "min" || function == "max" ? .blank : 0) }
    var numbers = list.code
    if function != "count", let domain = list.domain, domain.contains(where: { $0.string != nil }) {
      let present = domain.compactMap { value in
        value.looseNumber.map { "\(Fragment.literal(value)) in \(list.code) ? \($0.text()) : min([])" }
      }
      guard list.name?.includes("[]") != true else { throw Untranslatable("adds up choices that are texts") }
      numbers = "[" + present.joined(separator: ", ") + "]"
    }
    switch function {
    case "sum": return Fragment("sum(\(numbers))", .number)
    case "count": return Fragment("size(\(numbers))", .number)
    case "min", "max": return Fragment("\(function)(\(numbers))", .number, mayBeAbsent: true)
    case "avg": return Fragment("sum(\(numbers)) / max(1, size(\(numbers)))", .number, .product)
    default: throw Untranslatable("calls \(function)InArray(), which has no counterpart here")
    }
  }

  private func choose(_ condition: Fragment, _ first: Fragment, _ second: Fragment) throws(Untranslatable) -> Fragment {
    if let verdict = condition.constant { return verdict.isTruthy ? first : second }
    let present = [first, second].filter { $0.constant?.isEmptyAnswer != true }
    let kinds = Set(present.map(\.kind))
    let branches = try [first, second].map { branch throws(Untranslatable) -> Fragment in
      if branch.constant?.isEmptyAnswer == true { return Fragment("min([])", .text) }
      if kinds.count == 1 { return branch }
      return kinds.contains(.number) && present.allSatisfy({ $0.kind == .number || $0.constant?.looseNumber != nil })
        ? try number(branch) : text(branch)
    }
    let kind = zip([first, second], branches).first { $0.0.constant?.isEmptyAnswer != true }?.1.kind ?? .text
    let code = "\(condition.code(within: .or)) ? \(branches[0].code(within: .or)) : \(branches[1].code)"
    return Fragment(code, kind, .choice, mayBeAbsent: present.count < 2 || branches.contains(where: \.mayBeAbsent))
  }
}
