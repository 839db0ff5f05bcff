/// A text of a form, in one or more languages, with values to insert.
package final class Template: Sendable {
  package enum Piece: Sendable {
    case text(String)
    case value(Formula)
  }

  /// The whole text, when it has one language and nothing to insert.
  let plain: String?
  private let variants: [(tag: String, pieces: [Piece])]

  init(plain: String) {
    self.plain = plain
    variants = []
  }

  init?(_ source: FormValue, names: Names) {
    if let text = source.string {
      let isPlain = !text.utf8.contains(UInt8(ascii: "{"))
      (plain, variants) = isPlain ? (text, []) : (nil, [("", Self.pieces(of: source, names: names))])
      return
    }
    guard let members = source.members, !members.isEmpty, members.allSatisfy({ $0.value.string != nil }) else {
      names.findings.add(
        .invalidValue, #"expected a text, or texts by language such as {"en": "…", "fr": "…"}"#, at: Location(source))
      return nil
    }
    for member in members where !Wording.isTag(member.key) {
      names.findings.add(
        .invalidValue, "'\(member.key.clipped())' is not a language tag", at: Location(member.offset),
        suggestion: "use one such as en or fr-CA")
    }
    plain = nil
    variants = members.map { (Wording.normalised($0.key), Self.pieces(of: $0.value, names: names)) }
    names.translations.append((variants.map(\.tag), Location(source)))
  }

  private static func pieces(of source: FormValue, names: Names) -> [Piece] {
    let bytes = Array((source.string ?? "").utf8)
    let brace = UInt8(ascii: "{")
    var pieces = [Piece]()
    var start = 0
    var index = 0
    while index + 1 < bytes.count {
      guard bytes[index] == brace, bytes[index + 1] == brace else {
        index += 1
        continue
      }
      guard
        let (formula, end) = ExpressionParser.compile(
          bytes, from: index + 2, until: .symbol("}}"), expecting: .unconstrained, at: Location(source), names: names)
      else { return [] }
      if case .item = formula.shape.type.element ?? formula.shape.type {
        names.findings.add(
          .typeMismatch, "\(formula.shape.type) cannot be shown in a text", at: Location(source).inside(at: index),
          suggestion: "name one of its fields")
      }
      pieces += [.text(String(decoding: bytes[start..<index], as: UTF8.self)), .value(formula)]
      start = end
      index = end
    }
    return pieces + [.text(String(decoding: bytes[start...], as: UTF8.self))]
  }

  /// The text in the scope's language. An inserted value is never expanded again, and a sensitive one is masked.
  package func render(in scope: Scope) -> String {
    plain ?? render(for: scope.wording) { scope.formatter.display(scope.evaluate($0.term), as: $0.shape) }
  }

  /// The text with each expression shown by `insert`.
  package func render(for wording: Wording, inserting insert: (Formula) -> String) -> String {
    if let plain { return plain }
    var result = ""
    for piece in variants[wording.best(of: variants.lazy.map(\.tag)) ?? 0].pieces {
      guard result.utf8.count <= Limits.computedTextBytes else { return result + "…" }
      switch piece {
      case .text(let text): result += text
      case .value(let formula): result += insert(formula)
      }
    }
    return result
  }
}
