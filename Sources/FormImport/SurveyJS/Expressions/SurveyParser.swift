import FormEngine

/// Reads an expression as SurveyJS does.
struct SurveyParser {
  private var rest: Substring
  private var depth = 0

  /// A long choice is written as one `iif` inside another.
  private static let deepest = 128

  /// The operators from the loosest level to the tightest. Within a level, longer spellings come first.
  private static let levels: [KeyValuePairs<String, String>] = [
    ["||": "or", "or": "or"],
    ["&&": "and", "and": "and"],
    [
      "<=": "<=", ">=": ">=", "==": "=", "!=": "!=", "<>": "!=", "=": "=", "<": "<", ">": ">", "lessorequal": "<=",
      "greaterorequal": ">=", "notequals": "!=", "notequal": "!=", "equals": "=", "equal": "=", "less": "<",
      "greater": ">",
    ],
    ["+": "+", "-": "-"],
    ["*": "*", "/": "/", "%": "%"],
    ["^": "^", "power": "^"],
    [
      "*=": "contains", "contains": "contains", "contain": "contains", "notcontains": "notcontains",
      "notcontain": "notcontains", "anyof": "anyof", "allof": "allof", "noneof": "noneof",
    ],
  ]

  /// The names that an expression reads, and the name that each starts with, in lower case.
  static func roots(in expression: FormValue) -> [String] {
    guard let source = expression.spelling, let syntax = try? parse(source) else { return [] }
    return syntax.variables.map(\.caseless).flatMap { [$0, String($0.prefix { $0 != "." && $0 != "[" })] }
  }

  static func parse(_ text: String) throws(Untranslatable) -> SurveySyntax {
    var parser = SurveyParser(rest: text[...])
    let syntax = try parser.chain(level: 0)
    guard parser.take(""), parser.rest.isEmpty else { throw parser.fault }
    return syntax
  }

  private var fault: Untranslatable {
    guard !rest.isEmpty else { return Untranslatable("has a syntax error at its end") }
    return Untranslatable("has a syntax error at '\(String(rest.prefix(40)).clipped(to: 20))'")
  }

  private mutating func take(_ word: String) -> Bool {
    rest = rest.drop(while: \.isWhitespace)
    guard rest.utf8.lazy.map({ $0.isLetter ? $0 | 0x20 : $0 }).starts(with: word.utf8) else { return false }
    rest = rest.dropFirst(word.count)
    return true
  }

  private mutating func chain(level: Int) throws(Untranslatable) -> SurveySyntax {
    guard level < Self.levels.count else { return try factor() }
    let first = try chain(level: level + 1)
    var others: [(String, SurveySyntax)] = []
    while let (_, name) = Self.levels[level].first(where: { take($0.key) }) {
      others.append((name, try chain(level: level + 1)))
    }
    return others.isEmpty ? first : .chain(first, others)
  }

  private mutating func factor() throws(Untranslatable) -> SurveySyntax {
    depth += 1
    defer { depth -= 1 }
    guard depth <= Self.deepest else { throw Untranslatable("is nested more than \(Self.deepest) levels deep") }
    // SurveyJS lets a closing parenthesis be left out, and its "!" takes all that follows.
    if take("(") {
      defer { _ = take(")") }
      return try chain(level: 0)
    }
    if take("!") || take("negate") { return .not(try chain(level: 0)) }
    if take("[") {
      let items = try sequence(until: "]")
      guard take("]") else { throw fault }
      return .list(items)
    }
    let atom = try atom()
    if take("notempty") { return .not(.empty(atom)) }
    if take("empty") { return .empty(atom) }
    return atom
  }

  private mutating func sequence(until closer: Character) throws(Untranslatable) -> [SurveySyntax] {
    var items: [SurveySyntax] = []
    guard take(""), rest.first != closer else { return items }
    repeat { items.append(try chain(level: 0)) } while take(",")
    return items
  }

  private mutating func take(while test: (Character) -> Bool) -> String {
    let taken = rest.prefix(while: test)
    rest = rest[taken.endIndex...]
    return String(taken)
  }

  private mutating func atom() throws(Untranslatable) -> SurveySyntax {
    if take("{") { return try variable() }
    if take("'") || take("\"") { return try quotedText() }
    if rest.first == "-" || rest.first?.isNumber == true { return try number() }
    return try callOrWord()
  }

  private mutating func variable() throws(Untranslatable) -> SurveySyntax {
    let name = take { $0 != "}" && $0 != "{" }
    guard !name.isEmpty, take("}") else { throw fault }
    return .variable(name.hasPrefix("#") ? String(name.dropFirst()) : name)
  }

  private mutating func quotedText() throws(Untranslatable) -> SurveySyntax {
    var text = take { $0 != "'" && $0 != "\"" }
    while text.hasSuffix("\\"), let quote = rest.popFirst() {
      text.removeLast()
      text += String(quote) + take { $0 != "'" && $0 != "\"" }
    }
    guard rest.popFirst() != nil else { throw fault }
    return .constant(FormValue(text))
  }

  private mutating func number() throws(Untranslatable) -> SurveySyntax {
    let spelling = (take("-") ? "-" : "") + take { $0.isNumber || $0 == "." }
    guard let number = ExactDecimal(spelling) else { throw fault }
    return .constant(Value.number(number).written)
  }

  private mutating func callOrWord() throws(Untranslatable) -> SurveySyntax {
    let word = take { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
    guard !word.isEmpty else { throw fault }
    if rest.first == "(", take("(") {
      defer { _ = take(")") }
      return .call(word, try sequence(until: ")"))
    }
    if let flag = Bool(word.lowercased()) { return .constant(FormValue(flag)) }
    if word == "null" || word == "undefined" { return .constant(.blank) }
    return .constant(FormValue(word))
  }
}
