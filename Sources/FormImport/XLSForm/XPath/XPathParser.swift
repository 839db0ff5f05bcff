import FormEngine

/// Reads XPath as authors type it, with curled quotes and with no space around `and` or `or`.
struct XPathParser {
  /// From the loosest level to the tightest. Within a level, longer spellings come first.
  private static let levels = [
    ["or"], ["and"], ["!=", "="], ["<=", ">=", "<", ">"], ["+", "-"], ["*", "div", "mod"],
  ]
  /// A long choice is written as one `if` inside another.
  private static let deepest = 256

  private var rest: ArraySlice<Unicode.Scalar>
  private var depth = 0

  static func parse(_ text: String) throws(Untranslatable) -> XPath {
    // As in ODK, any run of spaces and line breaks is one space, even in quotes.
    var spaced: [Unicode.Scalar] = []
    for scalar in text.withStraightQuotes.unicodeScalars {
      if !scalar.isSpace {
        spaced.append(scalar)
      } else if spaced.last != " " {
        spaced.append(" ")
      }
    }
    var parser = XPathParser(rest: spaced[...])
    let expression = try parser.chain(level: 0)
    guard parser.next == nil else { throw parser.fault }
    return expression
  }

  private var fault: Untranslatable {
    guard !rest.isEmpty else { return Untranslatable("has a syntax error at its end") }
    return Untranslatable("has a syntax error at '\(String(scalars: rest.prefix(40)).clipped(to: 20))'")
  }

  private var next: Unicode.Scalar? { rest.first { $0 != " " } }

  private mutating func take(_ word: String) -> Bool {
    rest = rest.drop { $0 == " " }
    guard rest.first?.value == word.utf8.first.map(UInt32.init), rest.starts(with: word.unicodeScalars) else {
      return false
    }
    rest = rest.dropFirst(word.utf8.count)
    return true
  }

  private mutating func take(while test: (Unicode.Scalar) -> Bool) -> String {
    let taken = rest.prefix(while: test)
    rest = rest[taken.endIndex...]
    return String(scalars: taken)
  }

  private mutating func expect(_ word: String) throws(Untranslatable) {
    guard take(word) else { throw fault }
  }

  private mutating func chain(level: Int) throws(Untranslatable) -> XPath {
    guard level < Self.levels.count else { return try factor() }
    let first = try chain(level: level + 1)
    var others: [(symbol: String, operand: XPath)] = []
    while let symbol = Self.levels[level].first(where: { take($0) }) {
      others.append((symbol, try chain(level: level + 1)))
    }
    return others.isEmpty ? first : .chain(first, others)
  }

  private mutating func factor() throws(Untranslatable) -> XPath {
    depth += 1
    defer { depth -= 1 }
    guard depth <= Self.deepest else { throw Untranslatable("is nested more than \(Self.deepest) levels deep") }
    if take("-") { return .negative(try factor()) }
    if take("(") {
      let inner = try chain(level: 0)
      try expect(")")
      return inner
    }
    if let quote = ["'", "\""].first(where: { take($0) }) {
      let text = take { $0 != quote.unicodeScalars.first }
      try expect(quote)
      return .text(text)
    }
    if rest.drop(while: { $0 == "." }).first.map(Self.isDigit) == true { return try number() }
    if take("${") {
      let name = take { $0 != "}" }.trimmed
      try expect("}")
      return try path(from: .reference(name), after: XPath.Step(name: ".", predicates: try predicates()))
    }
    if take("/") { return try path(from: .root, after: try step()) }
    return try callOrRelativePath()
  }

  private static func isDigit(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) }

  private mutating func number() throws(Untranslatable) -> XPath {
    let whole = take(while: Self.isDigit)
    var fraction = ""
    if rest.first == ".", take(".") { fraction = take(while: Self.isDigit) }
    guard let number = ExactDecimal("0\(whole).\(fraction)0"), number.fitsInField else { throw fault }
    return .number(number)
  }

  private mutating func callOrRelativePath() throws(Untranslatable) -> XPath {
    let first = try step()
    guard first.predicates.isEmpty, !first.name.hasPrefix("."), take("(") else {
      return try path(from: .context, after: first)
    }
    var arguments: [XPath] = []
    if next != ")" {
      repeat { arguments.append(try chain(level: 0)) } while take(",")
    }
    try expect(")")
    switch (first.name, arguments.first) {
    case ("current", nil): return try path(from: .current, after: XPath.Step(name: "."))
    case ("instance", .text(let name)): return try path(from: .instance(name), after: XPath.Step(name: "."))
    default: return .call(first.name, arguments)
    }
  }

  private mutating func path(from start: XPath.Start, after first: XPath.Step) throws(Untranslatable) -> XPath {
    var steps = [first]
    while take("/") { steps.append(try step()) }
    return .path(start, steps)
  }

  private mutating func step() throws(Untranslatable) -> XPath.Step {
    if let dots = ["..", "."].first(where: { take($0) }) {
      return XPath.Step(name: dots, predicates: try predicates())
    }
    guard next.map({ $0.properties.isAlphabetic || $0 == "_" }) == true else { throw fault }
    let name = take(while: Self.continuesName)
    return XPath.Step(name: name, predicates: try predicates())
  }

  private static func continuesName(_ scalar: Unicode.Scalar) -> Bool {
    guard scalar.isASCII else { return scalar.properties.isXIDContinue }
    return scalar == "-" || scalar == "." || scalar == ":" || UInt8(scalar.value).isNameCharacter
  }

  private mutating func predicates() throws(Untranslatable) -> [XPath] {
    var predicates: [XPath] = []
    while take("[") {
      predicates.append(try chain(level: 0))
      try expect("]")
    }
    return predicates
  }
}
