/// Works out terms. It needs the slots and today's date, and knows nothing of the form.
package struct Evaluator: Sendable {
  package var slots: Slots
  package let today: CalendarDate
  // These two are optional because a scope is often copied, and an empty collection costs more to copy than `nil`.
  /// The values of the shared terms that have been worked out, by number.
  var shared: [Int: Value]?
  /// The items that conditions are testing, the innermost last.
  var tested: [Value]?
  /// What `label()` needs beyond the slots. The evaluator only carries it.
  var attachment: (any AnyObject & Sendable)?

  init(slots: Slots, today: CalendarDate) {
    self.slots = slots
    self.today = today
  }

  /// A term as a condition: true, false, unknown or failed. What is absent is false.
  package func truth(of term: Term) -> Value {
    let value = evaluate(term)
    return value.isAbsent ? .boolean(false) : value
  }

  package func evaluate(_ term: Term) -> Value {
    switch term {
    case .constant(let value): return value
    case .slot(let slot): return slots[slot]
    case .today: return .date(today)
    case .compare(let comparison, let left, let right): return Self.compare(evaluate(left), comparison, evaluate(right))
    case .all(let terms): return junction(of: terms, settledBy: false)
    case .any(let terms): return junction(of: terms, settledBy: true)
    case .not(let operand):
      let value = truth(of: operand)
      return value.isPresent ? .boolean(!value.isTrue) : value
    case .coalesce(let terms): return firstPresent(in: terms)
    case .arithmetic(let first, let rest): return arithmetic(first, rest)
    case .choose(let cases, let otherwise): return choose(cases, otherwise)
    case .call(let function, let terms): return call(function, terms)
    case .shared(let term, let number): return shared?[number] ?? evaluate(term)
    case .tested(let depth): return tested?.dropLast(depth).last ?? .undecided
    case .filter(let list, let condition): return filter(evaluate(list), where: condition)
    case .exists(let list, let condition): return exists(in: evaluate(list), where: condition)
    case .list, .column, .element, .lookup, .matches, .part, .concatenated, .chosen, .itemised, .label:
      return select(term)
    }
  }

  /// The failure or the unknown that keeps these values from being combined.
  static func obstacle(in values: some Sequence<Value>) -> Value? {
    var unknown: Value?
    for value in values {
      if case .failed = value { return value }
      if value.isUnknown { unknown = unknown?.alsoWaiting(for: value) ?? value }
    }
    return unknown
  }

  private func junction(of terms: [Term], settledBy decisive: Bool) -> Value {
    Self.junction(of: terms, settledBy: decisive, truth: truth)
  }

  @inline(__always)
  static func junction<Part>(of parts: [Part], settledBy decisive: Bool, truth: (Part) -> Value) -> Value {
    var result = Value.boolean(!decisive)
    for part in parts {
      let value = truth(part)
      switch value {
      case .boolean(decisive): return value
      case .failed: return result.isUnknown ? .undecided : value
      default: result = result.alsoWaiting(for: value)
      }
    }
    return result
  }

  private func firstPresent(in terms: [Term]) -> Value {
    var unknown = Value.absent
    for term in terms {
      let value = evaluate(term)
      if value.isUnknown {
        unknown = unknown.alsoWaiting(for: value)
      } else if !value.isAbsent {
        return unknown.isUnknown ? unknown : value
      }
    }
    return unknown
  }

  private func choose(_ cases: [(condition: Term, result: Term)], _ otherwise: Term) -> Value {
    var unknown = Value.absent
    var chosen = otherwise
    for (condition, result) in cases {
      let verdict = truth(of: condition)
      if verdict.isUnknown { unknown = unknown.alsoWaiting(for: verdict).alsoWaiting(for: evaluate(result)) }
      if case .failed = verdict { return unknown.isUnknown ? unknown : verdict }
      if verdict.isTrue {
        chosen = result
        break
      }
    }
    return unknown.isUnknown ? unknown.alsoWaiting(for: evaluate(chosen)) : evaluate(chosen)
  }

  package static func compare(_ left: Value, _ comparison: Term.Comparison, _ right: Value) -> Value {
    guard left.isPresent, right.isPresent else {
      if left == .failed || right == .failed { return .failed }
      return left.isAbsent || right.isAbsent ? .boolean(comparison == .unequal) : left.alsoWaiting(for: right)
    }
    switch comparison {
    case .equal: return .boolean(areSame(left, right))
    case .unequal: return .boolean(!areSame(left, right))
    case .less: return .boolean(left.precedes(right))
    case .greater: return .boolean(right.precedes(left))
    case .atMost: return .boolean(!right.precedes(left))
    case .atLeast: return .boolean(!left.precedes(right))
    case .within: return .boolean(right.elements.contains(left))
    }
  }

  /// Lists are equal in any order, since a multiple choice has none that its author could rely on.
  private static func areSame(_ left: Value, _ right: Value) -> Bool {
    switch (left, right) {
    case (.text(let a), .text(let b)): a == b
    case (.list(let a), .list(let b)):
      Dictionary(a.map { ($0, 1) }, uniquingKeysWith: +) == Dictionary(b.map { ($0, 1) }, uniquingKeysWith: +)
    default: left == right
    }
  }

  private func arithmetic(_ first: Term, _ rest: [(Term.Operator, Term)]) -> Value {
    var result = evaluate(first)
    for (sign, term) in rest { result.apply(sign, evaluate(term)) }
    return result
  }

  private func call(_ function: Function, _ terms: [Term]) -> Value {
    let arguments = terms.map(evaluate)
    guard let obstacle = Self.obstacle(in: arguments) else { return function.apply(to: arguments) }
    return obstacle.isUnknown && arguments.contains(where: \.isAbsent) ? .absent : obstacle
  }

}
