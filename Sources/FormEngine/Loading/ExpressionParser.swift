/// Parses an expression, handing each piece to the type checker as it goes.
struct ExpressionParser {
  private var lexer: Lexer
  private var checker: TypeChecker
  private var depth = 0

  private enum Level: Int { case or, and, comparison, fallback, sum, product }

  /// Compiles the expression that starts at `start` and runs to `closer`, reporting its faults.
  static func compile(
    _ bytes: [UInt8], from start: Int = 0, until closer: Lexer.Token = .end, expecting type: ValueType,
    testing item: ItemNames? = nil, at origin: Location, names: Names
  ) -> (formula: Formula, end: Int)? {
    var parser = ExpressionParser(lexer: Lexer(bytes, from: start, origin: origin), checker: TypeChecker(names: names))
    if let item { parser.checker.tested = [TypeChecker.Tested(item: item, isInSight: true)] }
    do throws(Finding) {
      try parser.lexer.advance()
      var result = parser.checker.require(try parser.expression(), toBe: type)
      if case .block = result.type { result = parser.checker.refuseBlock(result) }
      guard parser.lexer.token == closer else { throw parser.expected(closer == .end ? "an operator" : "'}}'") }
      result.shape.secrecy = parser.checker.secrecy
      let source = String(decoding: bytes[start..<parser.lexer.tokenStart], as: UTF8.self)
      let formula = Formula(
        result.term, source: source, location: origin, shape: result.shape, reads: parser.checker.reads)
      return (formula, parser.lexer.index)
    } catch {
      names.findings.add(error)
      return nil
    }
  }

  private func expected(_ what: String) -> Finding {
    var suggestion: String?
    if case .name(let word) = lexer.token {
      suggestion = ["and": "&&", "or": "||"][word.lowercased()].map { "did you mean '\($0)'?" }
    }
    let message = "expected \(what)" + (lexer.token == .end ? ", but the expression ends here" : "")
    return Finding(.syntax, message, at: lexer.location, suggestion: suggestion)
  }

  private mutating func take(_ symbol: String) throws(Finding) -> Bool {
    guard case .symbol(symbol) = lexer.token else { return false }
    try lexer.advance()
    return true
  }

  private mutating func expect(_ symbol: String) throws(Finding) {
    guard try take(symbol) else { throw expected("'\(symbol)'") }
  }

  private mutating func descend() throws(Finding) {
    depth += 1
    guard depth <= Limits.nesting else {
      throw Finding(.limit, "this is nested deeper than the limit of \(Limits.nesting) levels", at: lexer.location)
    }
  }

  private mutating func nested() throws(Finding) -> Operand {
    try descend()
    defer { depth -= 1 }
    return try expression()
  }

  private mutating func expression() throws(Finding) -> Operand {
    var cases: [(Operand, Operand)] = []
    var last = try binary(from: 0)
    while try take("?") {
      cases.append((last, try nested()))
      try expect(":")
      last = try binary(from: 0)
    }
    return cases.isEmpty ? last : checker.choose(cases, otherwise: last)
  }

  private var nextOperator: (symbol: String, level: Level)? {
    guard case .symbol(let symbol) = lexer.token else { return nil }
    switch symbol {
    case "||": return (symbol, .or)
    case "&&": return (symbol, .and)
    case "==", "!=", "<", "<=", ">", ">=", "in": return (symbol, .comparison)
    case "??": return (symbol, .fallback)
    case "+", "-": return (symbol, .sum)
    case "*", "/", "%": return (symbol, .product)
    default: return nil
    }
  }

  private mutating func binary(from loosest: Int) throws(Finding) -> Operand {
    var left = try unary()
    while let level = nextOperator?.level, level.rawValue >= loosest {
      var rest: [(symbol: String, operand: Operand)] = []
      let outer = depth
      while let next = nextOperator, next.level == level {
        if level == .comparison, !rest.isEmpty { try descend() }
        try lexer.advance()
        rest.append((next.symbol, try binary(from: level.rawValue + 1)))
      }
      depth = outer
      left = combine(left, rest, at: level)
    }
    return left
  }

  private func combine(_ first: Operand, _ rest: [(symbol: String, operand: Operand)], at level: Level) -> Operand {
    switch level {
    case .or: checker.logic([first] + rest.map(\.operand), joinedBy: Term.any)
    case .and: checker.logic([first] + rest.map(\.operand), joinedBy: Term.all)
    case .fallback: checker.coalesce([first] + rest.map(\.operand))
    case .comparison: rest.reduce(first) { checker.compare($0, Term.Comparison(rawValue: $1.symbol)!, $1.operand) }
    case .sum, .product: checker.arithmetic(first, rest.map { (Term.Operator(rawValue: $0.symbol)!, $0.operand) })
    }
  }

  private mutating func unary() throws(Finding) -> Operand {
    let location = lexer.location
    let outer = depth
    defer { depth = outer }
    if case .symbol(let symbol) = lexer.token, symbol == "!" || symbol == "-" {
      try lexer.advance()
      try descend()
      let operand = try unary()
      return symbol == "!" ? checker.logic([operand]) { .not($0[0]) } : checker.negate(operand, at: location)
    }
    var operand = try primary()
    while true {
      if try take(".") {
        try descend()
        guard case .name(let name) = lexer.token else { throw expected("a name after '.'") }
        operand = checker.member(name, of: operand, at: lexer.location)
        try lexer.advance()
      } else if try take("[") {
        try descend()
        let index = try expression()
        try expect("]")
        operand = checker.element(of: operand, at: index)
      } else {
        return operand
      }
    }
  }

  private mutating func primary() throws(Finding) -> Operand {
    let location = lexer.location
    switch lexer.token {
    case .literal(let value):
      try lexer.advance()
      return Operand(.constant(value), ValueType(of: value), at: location)
    case .name(let name):
      try lexer.advance()
      guard try take("(") else { return checker.name(name, at: location) }
      let arguments = try operands(until: ")", testingItems: Function(rawValue: name)?.testsItems == true)
      return checker.call(name, arguments, at: location)
    default:
      if try take("[") {
        let elements = try operands(until: "]")
        return checker.list(elements, at: location)
      }
      guard try take("(") else { throw expected("a value") }
      let inner = try nested()
      try expect(")")
      return inner
    }
  }

  /// - Parameter testingItems: Whether those after the first are conditions on its items.
  private mutating func operands(until closer: String, testingItems: Bool = false) throws(Finding) -> [Operand] {
    var operands: [Operand] = []
    let outer = checker.tested.count
    defer { checker.tested.removeSubrange(outer...) }
    repeat {
      if try take(closer) { return operands }
      if testingItems, operands.count == 1 { checker.beginTesting(operands[0]) }
      operands.append(try nested())
    } while try take(",")
    try expect(closer)
    return operands
  }
}
