/// A text of a form, in one or more languages, with values to insert.
package final class Template: Sendable {
  package enum Piece: Sendable {
    case text(String)
    case value(Formula)
  }

  /// The text in one language. The tag is empty if the text is not given by language.
  struct Variant {
    let tag: String
    let pieces: [Piece]
  }

  /// The whole text, when it has one language and nothing to insert.
  let plain: String?
  private let variants: [Variant]
  /// Whether inserted values have to be escaped to stay text.
  private let isMarkdown: Bool

  init(plain: String) {
    self.plain = plain
    variants = []
    isMarkdown = false
  }

  init(variants: [Variant], isMarkdown: Bool) {
    self.isMarkdown = isMarkdown
    precondition(!variants.isEmpty, "a text is given in at least one language")
    plain = nil
    self.variants = variants
  }

  /// The text in the scope's language. An inserted value is never expanded again, and a sensitive one is masked.
  package func render(in scope: Scope) -> String {
    plain ?? render(for: scope.wording) { scope.formatter.display(scope.evaluate($0.term), as: $0.shape) }
  }

  /// The expressions that it inserts, in any language.
  package var formulas: [Formula] {
    variants.flatMap(\.pieces).compactMap { if case .value(let formula) = $0 { formula } else { nil } }
  }

  /// The text with each expression shown by `insert`.
  package func render(for wording: Wording, inserting insert: (Formula) -> String) -> String {
    if let plain { return plain }
    var result = ""
    for piece in variants[wording.best(of: variants.lazy.map(\.tag)) ?? 0].pieces {
      guard result.utf8.count <= Limits.computedTextBytes else { return result + "…" }
      switch piece {
      case .text(let text): result += text
      case .value(let formula) where isMarkdown: result.appendAsMarkdownText(insert(formula))
      case .value(let formula): result += insert(formula)
      }
    }
    return result
  }
}
