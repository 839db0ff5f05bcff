import FormEngine

/// A state that a search tries to bring about at one statement.
struct Goal {
  enum Moment {
    /// On reaching the statement; for a field, before its own condition is tested.
    case before
    /// Once the step or field is known to apply.
    case applying
    /// Once the field has its value, or the step has been left.
    case after
  }

  let statement: Int
  let moment: Moment
  /// Whether the value or the step's checks may be refused, for a scenario that expects an error.
  var forgives = false
  /// Whether the answer may be a choice that is not on offer, for a scenario that expects it to be refused.
  var takesUnoffered = false
  /// Whether the search ends the moment that the goal is met, without finishing the statement.
  var stops = false
  /// What must hold, unless it is a fault to hunt for.
  private(set) var term: Term?
  /// The slots that it reads, and the literals that it compares each with.
  var reads: [Int] = []
  private(set) var literals: [Int: [Value]] = [:]
  /// Gives `nil` if the goal is met, and otherwise why not.
  var obstacle: (Knowledge) -> Explanation? = { _ in nil }

  init(at statement: Int, _ moment: Moment, forgives: Bool = false, stops: Bool = false, where term: Term? = nil) {
    self.statement = statement
    self.moment = moment
    self.forgives = forgives
    self.stops = stops
    guard let term else { return }
    self.term = term
    obstacle = { $0.scope.truth(of: term).isTrue ? nil : $0.explain([term]) }
    reads = term.slots.uniqued()
    for test in term.subterms.compactMap(\.literalTest) { literals[test.slot, default: []] += test.literals }
  }

  /// A fault to hunt for.
  init(at statement: Int, _ moment: Moment, obstacle: @escaping (Knowledge) -> Explanation?) {
    self.statement = statement
    self.moment = moment
    self.obstacle = obstacle
    forgives = true
    stops = true
  }
}

/// Something that a search has seen happen.
enum Milestone: Hashable {
  /// The step or field at this statement applied.
  case applied(Int)
  /// The field at this statement held a valid value, or the step was left.
  case passed(Int)
  case offered(Int, choice: Int)
}
