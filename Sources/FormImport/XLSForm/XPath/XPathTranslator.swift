import FormEngine

/// Turns XPath's loose expressions into our strict ones, with the meaning that ODK gives them.
struct XPathTranslator {
  /// What a bare name or `.` is read from.
  enum Focus {
    case question
    /// An item of a repeat that a predicate tests.
    case item(of: SurveyNode)
    /// A row of choices or of a file that a filter tests, and its place from 1.
    case row(Table.Row, place: Int)
  }

  /// This counts the calculates that are read on the way too, since the stack must hold them all.
  static let deepest = 128

  let reading: Reading
  /// The question whose cell this is.
  let node: SurveyNode
  var subject: Subject
  var focus = Focus.question
  /// The answer that a constraint is checking.
  var answer: XPathValue?
  /// Whether every answer is still blank, as it is when ODK works out a default.
  var isAtOpening = false
  /// The repeats whose items the predicates around are testing.
  var tested: [SurveyNode] = []
  /// Whether this is inside a predicate on a repeat.
  var isInPredicate = false

  init(_ column: String, of node: SurveyNode, in reading: Reading) {
    self.reading = reading
    self.node = node
    subject = node.subject(in: column)
  }

  var form: XLSFormWriter { reading.form }

  func warn(_ cause: String, as kind: ImportWarning.Kind = .change) { reading.warn(subject, cause, as: kind) }

  func value(of expression: XPath) throws(Untranslatable) -> XPathValue {
    try descend()
    defer { ascend() }
    let value = try unlimitedValue(of: expression)
    try value.fragment.checkedForLength()
    return value
  }

  func condition(_ expression: XPath) throws(Untranslatable) -> Fragment {
    guard case .call("if", _) = expression else { return try value(of: expression).truth }
    try descend()
    defer { ascend() }
    guard let (cases, otherwise) = try branches(of: expression) else { return try value(of: expression).truth }
    // Each branch is a condition, whatever kind the others are.
    let results = try cases.map { each throws(Untranslatable) in (each.condition, try condition(each.result)) }
    let last = try condition(otherwise)
    if results.count == 1, results[0].1.constant == true, last.constant == false { return results[0].0 }
    return .choosing(results, otherwise: last)
  }

  private func descend() throws(Untranslatable) {
    guard form.depth < Self.deepest else { throw Untranslatable("is nested too deeply") }
    guard reading.stepsLeft > 0 else { throw Untranslatable("takes too long to work out") }
    reading.stepsLeft -= 1
    form.depth += 1
  }

  private func ascend() {
    assert(form.depth > 0, "each ascent follows a descent")
    form.depth -= 1
  }

  private func unlimitedValue(of expression: XPath) throws(Untranslatable) -> XPathValue {
    switch expression {
    case .number(let number): return XPathValue(Fragment(number))
    case .text(let text): return XPathValue(.text(text))
    case .negative(let inner): return arithmetic(XPathValue(Fragment(constant: 0)), "-", try value(of: inner))
    case .path(let start, let steps): return try firstValue(from: start, steps)
    case .call(let name, let arguments):
      guard let (cases, otherwise) = try branches(of: expression) else { return try call(name, arguments) }
      let results = try (cases.map(\.result) + [otherwise]).map(value)
      return Self.merging(results) { .choosing(Array(zip(cases.map(\.condition), $0)), otherwise: $0[cases.count]) }
    case .chain(let first, let rest) where rest[0].symbol == "and" || rest[0].symbol == "or":
      let parts = try ([first] + rest.map(\.operand)).map(condition)
      return XPathValue(rest[0].symbol == "and" ? .all(parts) : .any(parts))
    case .chain(let first, let rest):
      var result = try value(of: first)
      for (symbol, operand) in rest {
        let right = try value(of: operand)
        if "=!<>".contains(symbol.prefix(1)) {
          result = XPathValue(compare(result, symbol, right))
        } else {
          result = arithmetic(result, symbol, right)
        }
        try result.fragment.checkedForLength()
      }
      return result
    }
  }

  /// An `if`, with each `if` in its last argument as a further case.
  private func branches(of expression: XPath) throws(Untranslatable)
    -> (cases: [(condition: Fragment, result: XPath)], otherwise: XPath)?
  {
    var cases: [(condition: Fragment, result: XPath)] = []
    var rest = expression
    while case .call("if", let arguments) = rest, arguments.count == 3 {
      cases.append((try condition(arguments[0]), arguments[1]))
      rest = arguments[2]
    }
    guard !cases.isEmpty else { return nil }
    return (cases, rest)
  }

  /// One of several values, which are first given one kind. Values that have no other kind in common are texts.
  static func merging(_ values: [XPathValue], into merge: ([Fragment]) -> Fragment) -> XPathValue {
    let present = values.filter { !$0.isBlank }
    let kinds = Set(present.map(\.kind))
    func merged(as kind: Fragment.Kind, _ convert: (XPathValue) -> Fragment) -> Fragment {
      merge(values.map { $0.isBlank ? .absent(kind) : convert($0) })
    }
    let areNumbers = present.allSatisfy { value in
      value.kind == .number || value.constantText.flatMap(XPathValue.number(speltAs:)) != nil
    }
    if !present.isEmpty, areNumbers {
      var result = XPathValue(merged(as: .number, \.number.fragment), present.map(\.number.exactness).max() ?? .exact)
      result.isSpelt = present.allSatisfy { !$0.isNumber }
      if present.allSatisfy({ $0.day != nil }) { result.day = merged(as: .date, \.date) }
      return result
    }
    if let kind = kinds.first, kinds.count == 1, kind != .list, kind != .choice, kind != .text {
      return XPathValue(merged(as: kind, \.fragment))
    }
    if kinds == [.number, .boolean] { return XPathValue(merged(as: .number, \.number.fragment)) }
    if kinds == [.date, .datetime] { return XPathValue(merged(as: .date, \.date)) }
    // A number stays one in ODK, so arithmetic on a blank is stored as a blank, and not as the text NaN.
    let texts = values.map { value in
      var stored = value
      stored.isNaNWhenAbsent = false
      return stored.text
    }
    return XPathValue(merge(texts))
  }

  func arithmetic(_ left: XPathValue, _ symbol: String, _ right: XPathValue) -> XPathValue {
    let a = left.number
    let b = right.number
    if a.isBlank || b.isBlank { return XPathValue(computed: .absent(.number), .whole) }
    if symbol == "-", let start = b.day, let end = a.day {
      return XPathValue(computed: start.call("days_between", .number, end), .whole)
    }
    if symbol == "div", b.fragment.number ?? .zero == .zero {
      warn("may divide by zero; that gives a blank, where ODK has Infinity")
    }
    var exactness = max(a.exactness, b.exactness)
    if exactness >= .quotient {
      exactness = .drifting
    } else if symbol == "div" {
      exactness = .quotient
    }
    let ours = ["div": "/", "mod": "%"][symbol] ?? symbol
    var result = XPathValue(computed: a.fragment.applying(ours, b.fragment), exactness)
    if exactness == .whole, symbol == "+" || symbol == "-", let day = a.day {
      let days = symbol == "+" ? b.fragment : Fragment(constant: 0).applying("-", b.fragment)
      result.day = day.call("add_days", .date, days)
    }
    return result
  }
}
