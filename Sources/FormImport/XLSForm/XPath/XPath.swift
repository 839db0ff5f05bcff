import FormEngine

/// An expression in XLSForm's part of XPath.
indirect enum XPath {
  enum Start: Equatable {
    /// `${name}`.
    case reference(String)
    case root
    /// The question itself, or in a predicate what is being tested.
    case context
    /// `current()`: the question itself, even in a predicate.
    case current
    case instance(String)
  }

  struct Step {
    /// A name, `.` or `..`.
    let name: String
    var predicates: [XPath] = []
  }

  case number(ExactDecimal)
  case text(String)
  case call(String, [XPath])
  case negative(XPath)
  /// Operands joined from the left by operators of one level.
  case chain(XPath, [(symbol: String, operand: XPath)])
  case path(Start, [Step])

  /// The operands of an `and`, or else the expression itself.
  var conjuncts: [XPath] {
    guard case .chain(let first, let rest) = self, rest[0].symbol == "and" else { return [self] }
    return ([first] + rest.map(\.operand)).flatMap(\.conjuncts)
  }

  /// The two sides and the operator, if there are just two.
  var binary: (left: XPath, symbol: String, right: XPath)? {
    guard case .chain(let first, let rest) = self, rest.count == 1 else { return nil }
    return (first, rest[0].symbol, rest[0].operand)
  }

  /// The column that a bare name reads in a filter.
  var column: String? {
    guard case .path(.context, let steps) = self, let name = steps.last?.name, name != ".", name != "..",
      steps.dropLast().allSatisfy({ $0.name == "." })
    else { return nil }
    return name
  }

  /// The columns that it reads of the row that a filter tests. The row's place is the column `position()`.
  var columns: [String] {
    switch self {
    case .number, .text: []
    case .call("position", let arguments) where arguments.isEmpty: ["position()"]
    case .call(_, let arguments): arguments.flatMap(\.columns)
    case .negative(let inner): inner.columns
    case .chain(let first, let rest): first.columns + rest.flatMap(\.operand.columns)
    case .path: column.map { [$0] } ?? []
    }
  }

  /// The expression with each path replaced, but for those inside predicates.
  func mappingPaths(_ replace: (Start, [Step]) -> XPath) -> XPath {
    switch self {
    case .number, .text: self
    case .call(let name, let arguments): .call(name, arguments.map { $0.mappingPaths(replace) })
    case .negative(let inner): .negative(inner.mappingPaths(replace))
    case .chain(let first, let rest):
      .chain(first.mappingPaths(replace), rest.map { ($0.symbol, $0.operand.mappingPaths(replace)) })
    case .path(let start, let steps): replace(start, steps)
    }
  }

  /// Whether it is `.` or the question's own `${name}`.
  func isJust(_ name: String) -> Bool {
    guard case .path(let start, let steps) = self else { return false }
    return [.context, .current, .reference(name)].contains(start)
      && steps.allSatisfy { $0.name == "." && $0.predicates.isEmpty }
  }
}
