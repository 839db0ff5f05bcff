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
  /// A part that is the same for every item of a repeat, and the slot where it is kept once worked out.
  case shared(Term, slot: Int)

  package var operands: [Term] {
    switch self {
    case .constant, .slot, .today: []
    case .list(let terms), .all(let terms), .any(let terms), .coalesce(let terms), .call(_, let terms): terms
    case .not(let term), .column(let term, _), .lookup(let term, _), .matches(let term, _), .part(let term, _),
      .shared(let term, _):
      [term]
    case .compare(_, let left, let right), .element(let left, let right): [left, right]
    case .arithmetic(let first, let rest): [first] + rest.map(\.1)
    case .choose(let cases, let otherwise): cases.flatMap { [$0.condition, $0.result] } + [otherwise]
    }
  }

  func reads(from slot: Int) -> Bool {
    if case .slot(let read) = self { return read >= slot }
    return operands.contains { $0.reads(from: slot) }
  }
}
