import FormEngine

/// A pattern in JSON Schema's dialect, which is JavaScript's at its strictest.
struct PortablePattern {
  /// These do not mean the same there.
  private static let foreign = ["(?", "\\p", "\\P", "[:", "\\x", "\\A", "\\z"]
  private static let marks = "^$\\.*+?()[]{}|/".unicodeScalars

  private var rest: ArraySlice<Unicode.Scalar>
  private(set) var text = "^(?:"

  /// It is `nil` if the pattern cannot be said in that dialect.
  init?(_ pattern: Pattern) {
    guard !Self.foreign.contains(where: pattern.source.includes) else { return nil }
    rest = Array(pattern.source.unicodeScalars)[...]
    while let scalar = rest.popFirst() {
      let isWordBoundary = scalar == "\\" && (rest.first == "b" || rest.first == "B")
      let isAnchor = scalar == "^" || scalar == "$" || isWordBoundary
      switch scalar {
      case "\\": text += escape(isInClass: false)
      case "[": takeClass()
      case "{" where countLength(in: rest) != nil: text += "{" + take(countLength(in: rest) ?? 0)
      case "{", "}", "]": text += "\\\(scalar)"
      default: text.unicodeScalars.append(scalar)
      }
      if isAnchor, let next = rest.first, "*+?{".unicodeScalars.contains(next) { return nil }
    }
    text += ")$"
  }

  private mutating func take(_ count: Int) -> String {
    defer { rest = rest.dropFirst(count) }
    return String(scalars: rest.prefix(count))
  }

  /// The length of the rest of a count such as `{2,5}`.
  private func countLength(in scalars: ArraySlice<Unicode.Scalar>) -> Int? {
    let inner = scalars.prefix { $0 == "," || ("0"..."9").contains($0) }
    let isCount = inner.first.map { $0 != "," } == true && inner.count { $0 == "," } < 2
    return isCount && scalars.dropFirst(inner.count).first == "}" ? inner.count + 1 : nil
  }

  /// Only a letter, or a character that means something, may follow a backslash.
  private mutating func escape(isInClass: Bool) -> String {
    guard let scalar = rest.popFirst() else { return "" }
    let isLetter = scalar.isASCII && UInt8(scalar.value).isLetter
    let hasMeaning = Self.marks.contains(scalar) || (isInClass && scalar == "-")
    return isLetter || hasMeaning ? "\\\(scalar)" : String(scalar)
  }

  private mutating func takeClass() {
    text += rest.first == "^" ? "[" + take(1) : "["
    repeat {
      let first = member()
      text += first
      let isClass = first.hasPrefix("\\") && "dDwWsS".contains(first.suffix(1))
      if !isClass, rest.first == "-", rest.dropFirst().first != "]" { text += take(1) + member() }
    } while rest.first.map({ $0 != "]" }) == true
    text += take(1)
  }

  private mutating func member() -> String {
    let character = take(1)
    if character == "\\" { return escape(isInClass: true) }
    return ["[", "]", "-"].contains(character) ? "\\" + character : character
  }
}
