/// Compiles the subset of RE2's syntax that `docs/format.md` describes.
struct PatternParser {
  private typealias Program = [Pattern.Instruction]

  private let source: String.UnicodeScalarView
  private var rest: Substring.UnicodeScalarView
  private var ignoresCase = false
  private var dotMatchesNewline = false

  init(_ text: String) {
    source = text.unicodeScalars
    rest = text[...].unicodeScalars
  }

  mutating func program() throws(PatternError) -> [Pattern.Instruction] {
    try limit(source.count)
    let program = try alternatives(depth: 0)
    guard rest.isEmpty else { throw fault("this ')' has no '('") }
    return program
  }

  private func fault(_ message: String) -> PatternError {
    PatternError(message: message, offset: Substring(source[..<rest.startIndex]).utf8.count)
  }

  private func limit(_ size: Int) throws(PatternError) {
    if size > Limits.patternSteps { throw fault("the pattern is past the limit of \(Limits.patternSteps) steps") }
  }

  private mutating func take(_ text: String) -> Bool {
    guard rest.starts(with: text.unicodeScalars) else { return false }
    rest.removeFirst(text.unicodeScalars.count)
    return true
  }

  private mutating func take(while test: (Unicode.Scalar) -> Bool) -> String {
    let taken = rest.prefix(while: test)
    rest = rest[taken.endIndex...]
    return String(taken)
  }

  private mutating func alternatives(depth: Int) throws(PatternError) -> Program {
    guard depth <= Limits.nesting else { throw fault("groups are nested past the limit of \(Limits.nesting) levels") }
    var branches: [Program] = []
    var size = -2
    repeat {
      var branch: Program = []
      while let next = rest.first, next != "|", next != ")" {
        branch += try repeated(try atom(depth: depth))
        try limit(size + 2 + branch.count)
      }
      size += branch.count + 2
      branches.append(branch)
    } while take("|")
    var program: Program = []
    for branch in branches.dropLast() {
      program += [.split(1, branch.count + 2)] + branch
      program.append(.jump(size - program.count))
    }
    return program + branches[branches.count - 1]
  }

  private mutating func repeated(_ atom: Program) throws(PatternError) -> Program {
    guard let (least, most) = try quantifier() else { return atom }
    _ = take("?")  // Laziness changes nothing when the whole text must match.
    try limit(atom.count * max(1, most ?? least))
    var program = Program(repeatElement(atom, count: least).joined())
    guard let most else {
      if least > 0 { return program + [.split(-atom.count, 1)] }
      return [.split(1, atom.count + 2)] + atom + [.jump(-atom.count - 1)]
    }
    for left in (0..<most - least).reversed() { program += [.split(1, (left + 1) * (atom.count + 1))] + atom }
    return program
  }

  private mutating func quantifier() throws(PatternError) -> (least: Int, most: Int?)? {
    if take("*") { return (0, nil) }
    if take("+") { return (1, nil) }
    if take("?") { return (0, 1) }
    let start = rest
    guard take("{") else { return nil }
    let low = take(while: ScalarSet.digit.contains)
    let high = take(",") ? take(while: ScalarSet.digit.contains) : low
    guard !low.isEmpty, take("}") else {
      rest = start
      return nil
    }
    let least = Int(low) ?? .max
    let most = high.isEmpty ? nil : Int(high) ?? .max
    guard max(least, most ?? 0) <= Limits.patternRepeat else {
      throw fault("a count is past the limit of \(Limits.patternRepeat)")
    }
    guard least <= most ?? least else { throw fault("the smaller count must come first") }
    return (least, most)
  }

  private mutating func atom(depth: Int) throws(PatternError) -> Program {
    if take("(") { return try group(depth: depth) }
    if take("^") || take("\\A") { return [.require(.start)] }
    if take("$") || take("\\z") { return [.require(.end)] }
    if take("\\b") { return [.require(.boundary)] }
    if take("\\B") { return [.require(.notBoundary)] }
    if take(".") { return [.consume(ScalarSet(ranges: dotMatchesNewline ? [] : ["\n"..."\n"], isNegated: true))] }
    if try quantifier() != nil { throw fault("there is nothing here to repeat") }
    let set = take("[") ? try characterClass() : try member()
    return [.consume(ignoresCase ? set.ignoringCase : set)]
  }

  private mutating func group(depth: Int) throws(PatternError) -> Program {
    let outer = (ignoresCase, dotMatchesNewline)
    if take("?=") || take("?!") || take("?<=") || take("?<!") {
      throw fault("lookaround cannot be matched in linear time; use several checks with matches()")
    }
    if take("?P<") || take("?<") {
      _ = take(while: ScalarSet.word.contains)
      guard take(">") else { throw fault("expected '>' after the group's name") }
    } else if take("?") {
      let flags = take { $0 == "i" || $0 == "s" }
      ignoresCase = ignoresCase || flags.contains("i")
      dotMatchesNewline = dotMatchesNewline || flags.contains("s")
      if !flags.isEmpty, take(")") { return [] }
      guard take(":") else { throw fault("the only flags are (?i) and (?s)") }
    }
    let program = try alternatives(depth: depth + 1)
    guard take(")") else { throw fault("a '(' is never closed") }
    (ignoresCase, dotMatchesNewline) = outer
    return program
  }

  private mutating func characterClass() throws(PatternError) -> ScalarSet {
    var set = ScalarSet(isNegated: take("^"))
    repeat {
      if take("[:") {
        let isNegated = take("^")
        guard let named = ScalarSet.named(take { $0 != ":" }), take(":]") else { throw fault("there is no such class") }
        set.subsets.append(named.negated(isNegated))
        continue
      }
      let first = try member()
      guard let low = first.single else {
        set.subsets.append(first)
        continue
      }
      if !rest.starts(with: "-]".unicodeScalars), take("-") {
        guard let high = try member().single, low <= high else {
          throw fault("this range does not run from low to high")
        }
        set.ranges.append(low...high)
      } else {
        set.ranges.append(low...low)
      }
    } while !take("]")
    return set
  }

  /// One character, or an escape that stands for a class.
  private mutating func member() throws(PatternError) -> ScalarSet {
    guard let first = rest.popFirst() else { throw fault("a '[' is never closed") }
    guard first == "\\" else { return ScalarSet(first) }
    guard let escaped = rest.popFirst() else { throw fault("the pattern ends in a backslash") }
    switch escaped {
    case "d", "D": return ScalarSet.digit.negated(escaped == "D")
    case "w", "W": return ScalarSet.word.negated(escaped == "W")
    case "s", "S": return ScalarSet.space.negated(escaped == "S")
    case "n": return ScalarSet("\n")
    case "r": return ScalarSet("\r")
    case "t": return ScalarSet("\t")
    case "f": return ScalarSet("\u{C}")
    case "v": return ScalarSet("\u{B}")
    case "p", "P":
      guard let named = ScalarSet.named(argument(length: 1)) else { throw fault("\\p takes L, Lu, Ll, M, N or Nd") }
      return named.negated(escaped == "P")
    case "x":
      guard let scalar = UInt32(argument(length: 2), radix: 16).flatMap(Unicode.Scalar.init) else {
        throw fault("write a character's code as \\x41 or \\x{4E2D}")
      }
      return ScalarSet(scalar)
    case "1"..."9": throw fault("backreferences cannot be matched in linear time")
    case "a"..."z", "A"..."Z", "0": throw fault("there is no escape \\\(escaped)")
    default: return ScalarSet(escaped)
    }
  }

  /// What follows an escape: anything in braces, or else so many characters.
  private mutating func argument(length: Int) -> String {
    guard take("{") else { return String(scalars: (0..<length).compactMap { _ in rest.popFirst() }) }
    let text = take { $0 != "}" }
    return take("}") ? text : ""
  }
}

extension ScalarSet {
  fileprivate init(_ scalar: Unicode.Scalar) { self.init(ranges: [scalar...scalar]) }

  fileprivate var single: Unicode.Scalar? {
    ranges.count == 1 && !isNegated && ranges[0].lowerBound == ranges[0].upperBound ? ranges[0].lowerBound : nil
  }
}
