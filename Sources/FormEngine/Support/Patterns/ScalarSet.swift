/// A character class of a pattern.
package struct ScalarSet: Sendable {
  package var ranges: [ClosedRange<Unicode.Scalar>] = []
  var categories: [Unicode.GeneralCategory] = []
  var subsets: [ScalarSet] = []
  var isNegated = false
  var ignoresCase = false

  static let digit = ScalarSet(ranges: ["0"..."9"])
  static let word = ScalarSet(ranges: ["a"..."z", "A"..."Z", "0"..."9", "_"..."_"])
  static let space = ScalarSet(ranges: [" "..." ", "\t"..."\n", "\u{C}"..."\r"])

  /// The classes written `[:name:]` or `\p{Name}`.
  static func named(_ name: String) -> ScalarSet? {
    switch name {
    case "alpha": ScalarSet(ranges: ["a"..."z", "A"..."Z"])
    case "alnum": ScalarSet(ranges: ["a"..."z", "A"..."Z", "0"..."9"])
    case "upper": ScalarSet(ranges: ["A"..."Z"])
    case "lower": ScalarSet(ranges: ["a"..."z"])
    case "xdigit": ScalarSet(ranges: ["0"..."9", "a"..."f", "A"..."F"])
    case "punct": ScalarSet(ranges: ["!"..."/", ":"..."@", "["..."`", "{"..."~"])
    case "digit": digit
    case "space": space
    case "word": word
    case "L":
      ScalarSet(categories: [.lowercaseLetter, .uppercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter])
    case "Lu": ScalarSet(categories: [.uppercaseLetter])
    case "Ll": ScalarSet(categories: [.lowercaseLetter])
    case "M": ScalarSet(categories: [.nonspacingMark, .spacingMark, .enclosingMark])
    case "N": ScalarSet(categories: [.decimalNumber, .letterNumber, .otherNumber])
    case "Nd": ScalarSet(categories: [.decimalNumber])
    default: nil
    }
  }

  func negated(_ negates: Bool = true) -> ScalarSet {
    var copy = self
    copy.isNegated = isNegated != negates
    return copy
  }

  package func contains(_ scalar: Unicode.Scalar) -> Bool {
    if lists(scalar) { return !isNegated }
    guard ignoresCase else { return isNegated }
    let twins = [scalar.properties.lowercaseMapping.unicodeScalars, scalar.properties.uppercaseMapping.unicodeScalars]
    return twins.contains { $0.count == 1 && $0.allSatisfy(lists) } != isNegated
  }

  private func lists(_ scalar: Unicode.Scalar) -> Bool {
    ranges.contains { $0.contains(scalar) } || subsets.contains { $0.contains(scalar) }
      || (!categories.isEmpty && categories.contains(scalar.properties.generalCategory))
  }
}
