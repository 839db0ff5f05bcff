/// Reads a text, or texts by language, and compiles the expressions between double braces.
struct TemplateParser {
  private static let brace = UInt8(ascii: "{")

  let names: Names
  /// Whether the text is data, in which braces are braces.
  var isLiteral = false
  var isMarkdown = false

  func parse(_ source: FormValue) -> Template? {
    if let text = source.string {
      if isLiteral { return Template(plain: literal(text)) }
      guard text.utf8.contains(Self.brace) else { return Template(plain: text) }
      return Template(variants: [Template.Variant(tag: "", pieces: pieces(of: source))], isMarkdown: isMarkdown)
    }
    guard let members = source.members, !members.isEmpty, members.allSatisfy({ $0.value.string != nil }) else {
      let message = #"expected a text, or texts by language such as {"en": "…", "fr": "…"}"#
      names.findings.add(.invalidValue, message, at: Location(source))
      return nil
    }
    for member in members where !Wording.isTag(member.key) {
      names.findings.add(
        .invalidValue, "'\(member.key.clipped())' is not a language tag", at: Location(member.offset),
        suggestion: "use one such as en or fr-CA")
    }
    let variants = members.map { Template.Variant(tag: Wording.normalised($0.key), pieces: pieces(of: $0.value)) }
    names.translations.append(CompiledForm.Translation(tags: variants.map(\.tag), location: Location(source)))
    return Template(variants: variants, isMarkdown: isMarkdown)
  }

  private func literal(_ text: String) -> String { isMarkdown ? text.asMarkdownText : text }

  private func pieces(of source: FormValue) -> [Template.Piece] {
    if isLiteral { return [.text(literal(source.string ?? ""))] }
    let bytes = Array((source.string ?? "").utf8)
    var pieces: [Template.Piece] = []
    var start = 0
    while let opening = firstOpening(in: bytes, from: start) {
      let compiled = ExpressionParser.compile(
        bytes, from: opening + 2, until: .symbol("}}"), expecting: .unconstrained, at: Location(source), names: names)
      guard let compiled else { return [] }
      let type = compiled.formula.shape.type
      if type.itemID != nil {
        names.findings.add(
          .typeMismatch, "\(type) cannot be shown in a text", at: Location(source).inside(at: opening),
          suggestion: "name one of its fields")
      }
      pieces.append(.text(String(decoding: bytes[start..<opening], as: UTF8.self)))
      pieces.append(.value(compiled.formula))
      start = compiled.end
    }
    return pieces + [.text(String(decoding: bytes[start...], as: UTF8.self))]
  }

  private func firstOpening(in bytes: [UInt8], from start: Int) -> Int? {
    bytes[start...].indices.dropLast().first { bytes[$0] == Self.brace && bytes[$0 + 1] == Self.brace }
  }
}
