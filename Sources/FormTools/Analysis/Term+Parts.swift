import FormEngine

extension Term {
  /// This term and all those inside it.
  var subterms: [Term] { [self] + operands.flatMap(\.subterms) }

  var slots: [Int] { subterms.compactMap { if case .slot(let slot) = $0 { slot } else { nil } } }

  var divisors: [Term] {
    subterms.flatMap {
      if case .arithmetic(_, let rest) = $0 {
        rest.filter { $0.0 == .divide || $0.0 == .remainder }.map(\.1)
      } else {
        [Term]()
      }
    }
  }

  /// The field and the literals, if this compares one with the other.
  var literalTest: (slot: Int, literals: [Value], isEquality: Bool)? {
    switch self {
    case .compare(let comparison, .slot(let slot), .constant(let literal)),
      .compare(let comparison, .constant(let literal), .slot(let slot)):
      let isList = !literal.elements.isEmpty
      if isList { return (slot, literal.elements, isEquality: comparison == .within) }
      return (slot, [literal], isEquality: [.within, .equal, .unequal].contains(comparison))
    default: return nil
    }
  }
}
