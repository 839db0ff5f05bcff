import FormEngine

extension XPathTranslator {
  /// Each character that `translate()` replaces is one more call around the text.
  private static let mostTranslated = Limits.nesting / 2 + 10

  func callOnTexts(_ name: String, _ arguments: [XPathValue]) throws(Untranslatable) -> Fragment? {
    let texts = arguments.map(\.text)
    switch (name, arguments.count) {
    case ("string", 1): return texts[0]
    case ("concat", 1...): return .concatenating(texts)
    case ("join", 2...): return .concatenating(Array(texts.dropFirst().flatMap { [texts[0], $0] }.dropFirst()))
    case ("string-length", 1): return size(of: texts[0])
    case ("normalize-space", 1): return withNormalSpaces(texts[0])
    case ("contains", 2):
      if let whole = texts[0].constant?.string, let part = texts[1].constant?.string {
        return .flag(whole.includes(part))
      }
      return texts[0].orEmpty.call("contains", .boolean, texts[1].orEmpty)
    case ("starts-with", 2):
      if let whole = texts[0].constant?.string, let part = texts[1].constant?.string {
        return .flag(whole.hasPrefix(part))
      }
      return texts[0].orEmpty.call("starts_with", .boolean, texts[1].orEmpty)
    case ("ends-with", 2):
      let end = size(of: texts[0])
      return texts[0].call("substring", .text, end.applying("-", size(of: texts[1])), end).orEmpty
        .compared("==", texts[1].orEmpty)
    case ("substr", 2...3):
      let places = arguments.dropFirst().map { place($0, in: texts[0]) }
      return texts[0].call("substring", .text, places[0], places.count > 1 ? places[1] : size(of: texts[0]))
    case ("substring-before", 2):
      return start(of: texts[0], before: texts[1]).only(if: texts[0].call("contains", .boolean, texts[1]))
    case ("substring-after", 2):
      let skipped = size(of: start(of: texts[0], before: texts[1])).applying("+", size(of: texts[1]))
      return texts[0].call("substring", .text, skipped, size(of: texts[0]))
    case ("translate", 3): return try translate(texts[0], from: texts[1], to: texts[2])
    case ("regex", 2):
      return texts[0].orEmpty.call("matches", .boolean, .text(try Self.pattern(texts[1]).source))
    default: return nil
    }
  }

  /// ODK's patterns are Java's, and like ours they match the whole text.
  static func pattern(_ source: Fragment) throws(Untranslatable) -> Pattern {
    guard let text = source.constant?.string else { throw Untranslatable("has a regular expression that is not fixed") }
    return try Pattern(imported: text)
  }

  private func size(of text: Fragment) -> Fragment {
    text.constant?.string.map { Fragment(ExactDecimal($0.length)) } ?? text.call("size", .number).orZero
  }

  private func start(of text: Fragment, before part: Fragment) -> Fragment {
    text.call("split", .list, part).element(at: Fragment(constant: 0), .text)
  }

  /// A place below zero counts from the end.
  private func place(_ value: XPathValue, in text: Fragment) -> Fragment {
    let place = value.truncated.fragment.orZero
    let isFromEnd = compare(XPathValue(place), "<", XPathValue(Fragment(constant: 0)))
    return .choosing([(isFromEnd, size(of: text).applying("+", place))], otherwise: place)
  }

  /// With up to eight spaces in a row made one, and none at its ends. A field has none there to begin with.
  func withNormalSpaces(_ text: Fragment) -> Fragment {
    func replacing(_ olds: [String], in text: Fragment, by new: String) -> Fragment {
      olds.reduce(text) { $0.call("replace", .text, .text($1), .text(new)) }
    }
    let single = replacing(["    ", "   ", "  "], in: text, by: " ")
    guard !text.code.isIdentifier else { return single }
    // A mark at each end finds the spaces there.
    return replacing(["¦ ", " ¦", "¦"], in: .concatenating([.text("¦"), single, .text("¦")]), by: "")
  }

  private func translate(_ text: Fragment, from: Fragment, to: Fragment) throws(Untranslatable) -> Fragment {
    guard let old = from.constant?.string.map(Array.init), let new = to.constant?.string.map(Array.init),
      old.count <= Self.mostTranslated,
      !new.indices.contains(where: { old.dropFirst($0 + 1).contains(new[$0]) })
    else { throw Untranslatable("calls translate() in a way that has no counterpart here") }
    return old.indices.reduce(text) { text, index in
      let replacement = index < new.count ? String(new[index]) : ""
      return text.call("replace", .text, .text(String(old[index])), .text(replacement))
    }
  }
}
