/// A checked expression, with names resolved to slots. Chains are flat, so that depth stays within the nesting limit.
package indirect enum Term: Sendable {
  package enum Comparison: String, Sendable {
    case equal = "==", unequal = "!=", less = "<", atMost = "<=", greater = ">", atLeast = ">=", within = "in"
  }

  package enum Operator: String, Sendable {
    case add = "+", subtract = "-", multiply = "*", divide = "/", remainder = "%"
  }

  case constant(Value)
  case slot(Int)
  case today
  case list([Term])
  case not(Term)
  case all([Term])
  case any([Term])
  case compare(Comparison, Term, Term)
  case coalesce([Term])
  case arithmetic(Term, [(Operator, Term)])
  case choose([(condition: Term, result: Term)], otherwise: Term)
  case call(Function, [Term])
  /// `receipts.amount`: one field of every item.
  case column(Term, Int)
  /// `receipts[0]`, and the field of an item by its position.
  case element(Term, Term)
  /// `country.minimum`: a choice's data.
  case lookup(Term, [Value: Value])
  case matches(Term, Pattern)
  /// `scan.size`: a part of a file or a location, or of each in a list.
  case part(Term, String)
  /// `people.jobs`: lists of items, as one.
  case concatenated(Term)
  /// `payee.name`: the item of a list at a place from 1, or those at several.
  case chosen(from: Term, at: Term)
  /// A multiple choice's values as items of one column, for an `each` step's `where` to test.
  case itemised(Term)
  /// The items of a list for which a condition holds.
  case filter(Term, where: Term)
  /// Whether a condition holds for some item of a list.
  case exists(Term, where: Term)
  /// The item that a condition is testing. Its depth is 0 for the innermost condition.
  case tested(depth: Int)
  /// `label(x)`, with the terms that the label may insert.
  case label(Term, inserting: [Term], by: @Sendable (Value, Evaluator) -> Value)
  /// A part that is the same for every item of a repeat, and the number under which it is kept once worked out.
  case shared(Term, number: Int)

  package var operands: [Term] {
    switch self {
    case .constant, .slot, .today, .tested: []
    case .list(let terms), .all(let terms), .any(let terms), .coalesce(let terms), .call(_, let terms): terms
    case .not(let term), .column(let term, _), .lookup(let term, _), .matches(let term, _), .part(let term, _),
      .concatenated(let term), .itemised(let term), .shared(let term, _):
      [term]
    case .compare(_, let left, let right), .element(let left, let right), .chosen(let left, let right),
      .filter(let left, let right), .exists(let left, let right):
      [left, right]
    case .arithmetic(let first, let rest): [first] + rest.map(\.1)
    case .choose(let cases, let otherwise): cases.flatMap { [$0.condition, $0.result] } + [otherwise]
    case .label(let term, let inserted, _): [term] + inserted
    }
  }

  func readsSlot(where matches: (Int) -> Bool) -> Bool {
    if case .slot(let slot) = self { return matches(slot) }
    return operands.contains { $0.readsSlot(where: matches) }
  }

  /// Whether it reads an item that a condition around it is testing.
  func readsTestedItem(beyond conditions: Int = 0) -> Bool {
    switch self {
    case .tested(let depth): depth >= conditions
    case .filter(let list, let condition), .exists(let list, let condition):
      list.readsTestedItem(beyond: conditions) || condition.readsTestedItem(beyond: conditions + 1)
    default: operands.contains { $0.readsTestedItem(beyond: conditions) }
    }
  }
}
