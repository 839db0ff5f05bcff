import FormEngine

/// Sums, counts and their like, over the items of a repeat.
extension XPathTranslator {
  /// The functions that take all that a path leads to.
  func callOnNodes(_ name: String, _ arguments: [XPath]) throws(Untranslatable) -> XPathValue? {
    switch (name, arguments.count) {
    case ("position", 0...1): return XPathValue(try position(of: arguments.first), .whole)
    case ("indexed-repeat", 3), ("indexed-repeat", 5), ("indexed-repeat", 7): return try indexedRepeat(arguments)
    case ("count", 1), ("count-non-empty", 1), ("sum", 1), ("min", 1), ("max", 1), ("concat", 1):
      if let value = try aggregate(name, over: arguments[0], separator: .text("")) { return value }
    case ("join", 2):
      guard case .path = arguments[1] else { break }
      if let value = try aggregate(name, over: arguments[1], separator: try value(of: arguments[0]).text.orEmpty) {
        return value
      }
    default: break
    }
    guard ["sum", "min", "max"].contains(name), !arguments.isEmpty else { return nil }
    let numbers = try arguments.map(value).map(\.number)
    if name == "max" { warnOfMaximum(of: numbers) }
    if name != "sum", numbers.allSatisfy({ $0.day != nil }) {
      return XPathValue(days: Fragment.list(numbers.map(\.date)).call(name, .date))
    }
    let exactness = numbers.map(\.exactness).max() ?? .exact
    if name == "sum", numbers.count == 1 { return XPathValue(computed: numbers[0].fragment.orZero, exactness) }
    return XPathValue(computed: Fragment.list(numbers.map(\.fragment)).call(name, .number), exactness)
  }

  private func warnOfMaximum(of values: [XPathValue]) {
    let hasFloor = values.contains { $0.fragment.number?.isNegative == false }
    let areNeverNegative = values.allSatisfy { $0.choices?.offered.contains { $0.hasPrefix("-") } == false }
    if !hasFloor, !areNeverNegative {
      warn("takes the greatest of some values; if all are below zero, ODK gives 0 in its place")
    }
  }

  /// It is `nil` if the argument is no more than one value.
  private func aggregate(_ function: String, over argument: XPath, separator: Fragment) throws(Untranslatable)
    -> XPathValue?
  {
    guard case .path(let start, let steps) = argument else { return nil }
    if case .instance(let name) = start {
      return try aggregate(function, over: try rows(ofInstance: name, steps), separator: separator)
    }
    guard var nodes = try nodes(from: start, steps) else {
      guard function.hasPrefix("count") else { return nil }
      return XPathValue(Fragment(constant: 0))
    }
    if nodes.target.type == .repeated || !nodes.target.repeats.isEmpty { warnOfReferenceInPredicate(start) }
    if let repeated = nodes.target.repeats.last, !nodes.conditions.isEmpty {
      nodes.predicates[repeated, default: []] += nodes.conditions.map { $0.reading(nodes.target, from: repeated) }
    }
    guard let items = try items(in: nodes) else {
      if function == "count" { return XPathValue(reading.relevance(of: nodes.target)).number }
      guard function.hasPrefix("count") else { return nil }
      return XPathValue(try value(ofOwn: nodes.target).fragment.isPresent).number
    }
    if nodes.target.type == .repeated {
      guard function == "count" else { throw Untranslatable("calls \(function)() on a whole repeat") }
      return count(of: items.fragment, items, isPresentCounted: .flag(true))
    }
    return aggregate(function, of: nodes.target, across: items, separator: separator)
  }

  private func aggregate(_ function: String, of target: SurveyNode, across items: Items, separator: Fragment)
    -> XPathValue
  {
    let own = cell(of: target)
    func column(_ value: Fragment) -> Fragment {
      guard items.fragment.constant == nil, value.constant?.isEmptyAnswer != true else { return Fragment("[]", .list) }
      let cells = items.fragment.member(form.column(holding: value, of: target), .list)
      return items.isSeveral ? cells : .list([cells])
    }
    let isOpen = items.includesPresent.constant != false
    switch function {
    case "count":
      let relevance = reading.relevance(of: target, within: items.repeated)
      let counted = relevance.constant == true ? items.fragment : items.fragment.call("filter", .list, relevance)
      return count(of: counted, items, isPresentCounted: relevance)
    case "count-non-empty": return count(of: column(own.fragment), items, isPresentCounted: own.fragment.isPresent)
    case "join", "concat":
      if separator.constant != "", own.fragment.mayBeAbsent {
        warn("joins answers that may be blank; ODK keeps a place for each blank, and here it has none")
      }
      let isPlain = [.text, .number, .choice, .date].contains(own.kind)
      let joined = column(isPlain ? own.fragment : own.text).call("join", .text, separator)
      guard isOpen else { return XPathValue(joined) }
      return XPathValue(
        Fragment.list([joined, own.text.only(if: items.includesPresent)]).call("join", .text, separator))
    default:
      if function == "max" { warnOfMaximum(of: [own]) }
      let isDate = own.kind == .date && function != "sum"
      let operand = isDate ? own.fragment : own.number.fragment
      var result = column(operand).call(function, operand.kind)
      if isOpen {
        result = Fragment.list([result, operand.only(if: items.includesPresent)]).call(function, operand.kind)
      }
      result.mayBeAbsent = function != "sum"
      if isDate { return XPathValue(days: result) }
      return XPathValue(computed: result, own.number.exactness)
    }
  }

  func count(of list: Fragment, _ items: Items, isPresentCounted: Fragment) -> XPathValue {
    guard items.fragment.constant == nil else { return XPathValue(Fragment(constant: 0)) }
    guard items.isSeveral else { return XPathValue(list.isPresent).number }
    let earlier = XPathValue(list.count, .whole)
    let present = Fragment.all([items.includesPresent, isPresentCounted])
    guard present.constant != false else { return earlier }
    return arithmetic(earlier, "+", XPathValue(present))
  }
}

extension XPath {
  /// A predicate on a question, as one on the item that holds it.
  fileprivate func reading(_ question: SurveyNode, from repeated: SurveyNode) -> XPath {
    let way = Step.path(to: question, from: repeated)
    return mappingPaths { start, steps in .path(start, start == .context ? way + steps : steps) }
  }
}
