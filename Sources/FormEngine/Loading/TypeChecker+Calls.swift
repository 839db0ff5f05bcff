extension TypeChecker {
  mutating func call(_ name: String, _ arguments: [Operand], at location: Location) -> Operand {
    guard let function = Function(rawValue: name) else {
      let suggestion = names.findings.suggest(name, from: Function.allCases.map(\.rawValue))
      return fail(.unknownName, "there is no function '\(name)'", at: location, suggestion: suggestion)
    }
    let arity = arity(of: function, given: arguments.count)
    guard arguments.count == arity else {
      let message = "\(name)() takes \(arity) argument\(arity == 1 ? "" : "s"), not \(arguments.count)"
      return fail(.typeMismatch, message, at: location)
    }
    if let block = arguments.first(where: \.isBlock) {
      return function == .has ? isAnswered(block) : refuseBlock(block)
    }
    if function.testsItems, arity == 2 { return test(arguments[0], with: function, where: arguments[1]) }
    if function == .lookup { return lookup(arguments[1], inList: arguments[0]) }
    if function == .label { return label(of: arguments[0]) }
    var result: Operand
    if let (parameters, type) = function.signature {
      // These take a datetime in place of their usual text or time.
      let takesDatetimes = [.date, .minutesBetween].contains(function) && arguments.contains { $0.type == .datetime }
      let parameters = takesDatetimes ? parameters.map { _ in .datetime } : parameters
      result = fixed(function, zip(arguments, parameters).map(require), giving: type, at: location)
    } else {
      result = [.size, .count].contains(function) ? size(of: arguments[0]) : extreme(function, of: arguments)
    }
    if arguments.contains(where: { if case .list = $0.type { true } else { false } }) {
      result.term = names.sharing(result.term)
    }
    return result
  }

  private func arity(of function: Function, given count: Int) -> Int {
    switch function {
    case .count, .any, .all: min(2, max(1, count))
    case .filter, .lookup: 2
    case .size, .label: 1
    default: function.signature?.parameters.count ?? max(1, count)
    }
  }

  func size(of operand: Operand) -> Operand {
    if operand.type == .text { return Operand(.call(.size, [operand.term]), .number, at: operand.location) }
    let list = require(operand, toBe: .list(.unconstrained))
    return Operand(.coalesce([.call(.size, [list.term]), .constant(Value(0))]), .number, at: operand.location)
  }

  private func extreme(_ function: Function, of arguments: [Operand]) -> Operand {
    let operands = arguments.count > 1 ? arguments : [require(arguments[0], toBe: .list(.unconstrained))]
    var result = merged(operands, mixing: false) { .call(function, $0) }
    if arguments.count == 1 { result.shape.type = result.type.element ?? .unconstrained }
    return result.type.isOrdered ? result : fail(.typeMismatch, "\(result.type) has no order", at: result.location)
  }

  private func fixed(_ function: Function, _ arguments: [Operand], giving type: ValueType, at location: Location)
    -> Operand
  {
    var result = Operand(.call(function, arguments.map(\.term)), type, at: location)
    guard let first = arguments.first, let last = arguments.last else { return Operand(.today, .date, at: location) }
    if last.type == .unconstrained, function != .has {
      return Operand(.constant(.absent), function == .list ? .unconstrained : type, at: location)
    }
    switch function {
    case .sum, .abs, .round, .floor, .ceil, .trunc:
      // Shown as money, an amount that was rounded to more places would be rounded again.
      let places = function == .round ? last.constant?.number?.integer ?? 0 : 0
      if let currency = first.shape.currency, places <= currency.digits { result.shape.meaning = first.shape.meaning }
    case .text, .join:
      let part = function == .join ? first.type.element ?? .unconstrained : first.type
      guard part.isChoosable || part.isOrdered else {
        return fail(
          .typeMismatch, "\(part) cannot be written as text", at: first.location,
          suggestion: "use join(list, ', ') for a list of plain values")
      }
      result.term = .call(function, arguments.map(\.term) + [.constant(Value(first.shape.currency?.digits ?? 0))])
    case .date:
      guard let text = first.constant?.text else { break }
      guard let date = CalendarDate(text) else {
        return fail(
          .invalidValue, "'\(text.clipped())' is not a date", at: first.location, suggestion: "write it as 2026-01-31")
      }
      result.term = .constant(.date(date))
    case .matches, .list:
      guard let text = last.constant?.text else {
        return fail(.typeMismatch, "\(function.rawValue)() needs a text in quotes here", at: last.location)
      }
      if function == .list { return namedList(text, at: last.location) }
      do {
        result.term = .matches(first.term, try Pattern(text))
      } catch {
        return fail(.syntax, "in this pattern, " + error.message, at: last.location)
      }
    default: break
    }
    return result
  }

  private func namedList(_ name: String, at location: Location) -> Operand {
    guard let values = names.lists.values(named: name, at: location, findings: names.findings) else {
      return Operand(.constant(.absent), .unconstrained, at: location)
    }
    return Operand(.constant(Value(list: values)), .list(ValueType(common: values)), at: location)
  }
}
