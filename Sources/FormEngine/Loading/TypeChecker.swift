/// Types the operators and names of an expression. After a fault it goes on, so that one run finds them all.
struct TypeChecker {
  let names: Names
  var reads: [Int] = []
  /// The items that the conditions around this point are testing, the innermost last.
  var tested: [Tested] = []
  var secrecy = Secrecy.none

  init(names: Names) { self.names = names }

  @discardableResult
  func fail(_ code: FormProblem.Code, _ message: String, at location: Location, suggestion: String? = nil) -> Operand {
    names.findings.add(code, message, at: location, suggestion: suggestion)
    return Operand(.constant(.absent), .unconstrained, at: location)
  }

  func require(_ operand: Operand, toBe type: ValueType) -> Operand {
    let operand = coerced(operand, toward: type)
    let unified = operand.type.unified(with: type)
    if type == .unconstrained || unified == type || (unified != nil && type.element == .unconstrained) {
      return operand
    }
    return fail(
      .typeMismatch, "expected \(type), but this is \(operand.type)", at: operand.location,
      suggestion: advice(operand.type, type))
  }

  private func advice(_ found: ValueType, _ wanted: ValueType) -> String? {
    switch (found, wanted) {
    case (_, .boolean): "compare it with something, or test it with has(…)"
    case (.text, .date): "write a date as date('2026-01-31')"
    case (.text, .number): "turn it into a number with number(…)"
    case (.datetime, .date), (.date, .datetime): "take a datetime's day with date(…)"
    case (.list, _): "test a list with: value in list"
    case (_, .text): "turn it into text with text(…)"
    default: nil
    }
  }

  /// Times and datetimes have no literal of their own, so `'09:30'` is a time wherever one is wanted.
  private func coerced(_ operand: Operand, toward type: ValueType) -> Operand {
    if case .list(let element) = type, [.time, .datetime].contains(element), !operand.elements.isEmpty {
      return list(operand.elements.map { coerced($0, toward: element) }, at: operand.location)
    }
    guard let text = operand.constant?.text else { return operand }
    let value: Value? =
      switch type {
      case .time: TimeField.minutes(in: text).map(Value.time)
      case .datetime: DateTimeField.exactly(text).map(Value.datetime)
      default: nil
      }
    return value.map { Operand(.constant($0), type, at: operand.location) } ?? operand
  }

  /// The operands' common type, and their meaning if those that are not literals share it.
  func merged(_ operands: [Operand], mixing: Bool = true, into term: ([Term]) -> Term) -> Operand {
    if let block = operands.first(where: \.isBlock) { return refuseBlock(block) }
    var type = ValueType.unconstrained
    let clock = operands.map(\.type).first { $0 == .time || $0 == .datetime }
    let operands = operands.map { coerced($0, toward: clock ?? .unconstrained) }
    for operand in operands {
      if let unified = type.unified(with: operand.type) {
        type = unified
      } else if mixing, type.isChoosable, operand.type.isChoosable {
        type = .mixed
      } else {
        return require(operand, toBe: type)
      }
    }
    var meaning = operands.first { $0.shape.isMoney }?.shape.meaning
    if meaning == nil, operands.contains(where: \.shape.isUngrouped) { meaning = .ungrouped }
    if operands.allSatisfy(\.shape.isMonth) { meaning = .month }
    return Operand(term(operands.map(\.term)), type, meaning: meaning ?? .plain, at: operands[0].location)
  }

  func element(of list: Operand, at index: Operand) -> Operand {
    let list = require(list, toBe: .list(.unconstrained))
    let term = Term.element(list.term, require(index, toBe: .number).term)
    var element = Operand(term, list.type.element ?? .unconstrained, meaning: list.shape.meaning, at: list.location)
    element.isInSight = list.isInSight
    return element
  }

  func list(_ elements: [Operand], at location: Location) -> Operand {
    guard !elements.isEmpty else { return Operand(.constant(.absent), .list(.unconstrained), at: location) }
    if let nested = elements.first(where: { if case .list = $0.type { true } else { false } }) {
      return fail(.typeMismatch, "a list cannot hold lists", at: nested.location)
    }
    let merged = merged(elements) { terms in
      let constants = terms.compactMap { if case .constant(let value) = $0, value.isPresent { value } else { nil } }
      return constants.count == terms.count ? .constant(.list(constants)) : .list(terms)
    }
    var list = Operand(merged.term, .list(merged.type), meaning: merged.shape.meaning, at: location)
    list.elements = elements
    return list
  }

  func logic(_ operands: [Operand], joinedBy term: ([Term]) -> Term) -> Operand {
    Operand(term(operands.map { require($0, toBe: .boolean).term }), .boolean, at: operands[0].location)
  }

  func coalesce(_ operands: [Operand]) -> Operand { merged(operands, into: Term.coalesce) }

  func choose(_ cases: [(Operand, Operand)], otherwise: Operand) -> Operand {
    let conditions = cases.map { require($0.0, toBe: .boolean).term }
    return merged(cases.map(\.1) + [otherwise]) { .choose(Array(zip(conditions, $0)), otherwise: $0[cases.count]) }
  }

  func negate(_ operand: Operand, at location: Location) -> Operand {
    if let number = operand.constant?.number {
      return Operand(.constant(.number(number.negated)), .number, at: location)
    }
    return arithmetic(Operand(.constant(Value(0)), .number, at: location), [(.subtract, operand)])
  }

  func arithmetic(_ first: Operand, _ rest: [(Term.Operator, Operand)]) -> Operand {
    let joinsText =
      rest.allSatisfy { $0.0 == .add }
      && (first.type == .text || first.type == .unconstrained && rest[0].1.type == .text)
    let type: ValueType = joinsText ? .text : .number
    if first.type == .date {
      return fail(
        .typeMismatch, "a date takes no arithmetic", at: first.location,
        suggestion: "use add_days, add_months or days_between")
    }
    var currency = first.shape.currency
    for (sign, operand) in rest {
      guard let other = operand.shape.currency else { continue }
      currency = sign == .divide ? nil : other
    }
    let term = Term.arithmetic(require(first, toBe: type).term, rest.map { ($0.0, require($0.1, toBe: type).term) })
    return Operand(term, type, meaning: currency.map(Shape.Meaning.money) ?? .plain, at: first.location)
  }

  func compare(_ left: Operand, _ comparison: Term.Comparison, _ right: Operand) -> Operand {
    if let block = [left, right].first(where: \.isBlock) { return refuseBlock(block) }
    let isMembership = comparison == .within
    let right = coerced(right, toward: isMembership ? .list(left.type) : left.type)
    let other = isMembership ? right.type.element : right.type
    guard let other else {
      return fail(
        .typeMismatch, "'in' needs a list, but this is \(right.type)", at: right.location,
        suggestion: right.type == .text ? "use contains(text, part)" : nil)
    }
    let left = coerced(left, toward: other)
    let isOrdering = !isMembership && comparison != .equal && comparison != .unequal
    if !isOrdering, !(isOffered(right, by: left) && isOffered(left, by: right)) {
      return Operand(.constant(.absent), .boolean, at: left.location)
    }
    guard let type = left.type.unified(with: other) else {
      let hint =
        left.type == .text && other.element == nil ? advice(.text, other) : advice(other, left.type)
      return fail(.typeMismatch, "\(left.type) cannot be compared with \(other)", at: right.location, suggestion: hint)
    }
    if isOrdering, !type.isOrdered { return fail(.typeMismatch, "\(type) has no order", at: left.location) }
    return Operand(.compare(comparison, left.term, right.term), .boolean, at: left.location)
  }

  /// Reports each literal that the choice on the other side never takes.
  private func isOffered(_ literal: Operand, by choice: Operand) -> Bool {
    if !literal.elements.isEmpty { return !literal.elements.map { isOffered($0, by: choice) }.contains(false) }
    guard let value = literal.constant, let spelling = value.written.spelling else { return true }
    let suggestion: String?
    switch choice.shape.meaning {
    case .choice(let list) where !list.mayHold(value):
      let spellings = list.choices.compactMap(\.value.written.spelling)
      suggestion =
        spellings.contains(spelling)
        ? "check the quotes: text never equals a number or true or false"
        : names.findings.suggest(spelling, from: spellings)
    case .code(let codes) where !codes.contains(spelling):
      suggestion = codes.suggestion(for: spelling)
    default: return true
    }
    fail(.notAChoice, "'\(spelling.clipped())' is not one of the choices", at: literal.location, suggestion: suggestion)
    return false
  }
}
