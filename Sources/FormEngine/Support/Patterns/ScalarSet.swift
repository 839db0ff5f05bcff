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
    case "space": ScalarSet(ranges: [" "..." ", "\t"..."\r"])
    case "blank": ScalarSet(ranges: [" "..." ", "\t"..."\t"])
    case "print": ScalarSet(ranges: [" "..."~"])
    case "graph": ScalarSet(ranges: ["!"..."~"])
    case "cntrl": ScalarSet(ranges: ["\0"..."\u{1F}", "\u{7F}"..."\u{7F}"])
    case "ascii": ScalarSet(ranges: ["\0"..."\u{7F}"])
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

  /// The class with letter case disregarded. A negated part leaves out both cases of what it names.
  var ignoringCase: ScalarSet {
    var copy = self
    copy.ignoresCase = true
    copy.subsets = subsets.map(\.ignoringCase)
    return copy
  }

  package func contains(_ scalar: Unicode.Scalar) -> Bool {
    if lists(scalar) { return !isNegated }
    guard ignoresCase else { return isNegated }
    return Self.otherCases(of: scalar).contains(where: lists) != isNegated
  }

  private static let caseFamilies = Dictionary(
    uniqueKeysWithValues: Tables.words(of: Tables.caseFamilies).flatMap { family in
      family.unicodeScalars.map { ($0, Array(family.unicodeScalars)) }
    })

  private static func otherCases(of scalar: Unicode.Scalar) -> [Unicode.Scalar] {
    if let family = caseFamilies[scalar] { return family }
    // The dotless ı is written I in capitals, but is another letter than i.
    if scalar == "ı" { return [] }
    let twins = [scalar.properties.lowercaseMapping.unicodeScalars, scalar.properties.uppercaseMapping.unicodeScalars]
    return twins.filter { $0.count == 1 }.flatMap { $0 }
  }

  private func lists(_ scalar: Unicode.Scalar) -> Bool {
    ranges.contains { $0.contains(scalar) } || subsets.contains { $0.contains(scalar) }
      || (!categories.isEmpty && categories.contains(scalar.properties.generalCategory))
  }
}
