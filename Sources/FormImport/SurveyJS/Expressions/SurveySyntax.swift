import FormEngine

/// An expression in SurveyJS's language.
indirect enum SurveySyntax {
  case constant(FormValue)
  case variable(String)
  case list([SurveySyntax])
  case call(String, [SurveySyntax])
  case not(SurveySyntax)
  case empty(SurveySyntax)
  /// Operands joined from the left by operators of one level, each under its canonical name.
  case chain(SurveySyntax, [(String, SurveySyntax)])

  var variables: [String] {
    switch self {
    case .constant: []
    case .variable(let name): [name]
    case .list(let items), .call(_, let items): items.flatMap(\.variables)
    case .not(let inner), .empty(let inner): inner.variables
    case .chain(let first, let rest): first.variables + rest.flatMap(\.1.variables)
    }
  }

  /// It is false if the condition plainly needs an answer.
  var mayHoldWhenEmpty: Bool {
    switch self {
    case .not(.empty), .variable: false
    case .chain(let first, let rest) where rest[0].0 == "and": ([first] + rest.map(\.1)).allSatisfy(\.mayHoldWhenEmpty)
    case .chain(let first, let rest) where rest[0].0 == "or":
      ([first] + rest.map(\.1)).contains(where: \.mayHoldWhenEmpty)
    case .chain(.variable, let rest): !["=", ">", ">=", "<", "<=", "contains", "anyof", "allof"].contains(rest[0].0)
    default: true
    }
  }
}
