import FormEngine

/// HTML in which every interpolated text is escaped, so that an answer can never become markup.
struct Markup: ExpressibleByStringInterpolation {
  struct StringInterpolation: StringInterpolationProtocol {
    var html = ""

    init(literalCapacity: Int, interpolationCount: Int) { html.reserveCapacity(literalCapacity) }

    mutating func appendLiteral(_ literal: String) { html += literal }
    mutating func appendInterpolation(_ text: String) { html += FormText.markupEscaped(text) }
    mutating func appendInterpolation(_ number: Int) { html += String(number) }
    mutating func appendInterpolation(_ parts: [Markup]) { for part in parts { html += part.html } }
    mutating func appendInterpolation(markup: Markup?) { html += markup?.html ?? "" }
    mutating func appendInterpolation(if holds: Bool, _ markup: @autoclosure () -> Markup) {
      if holds { html += markup().html }
    }
  }

  let html: String

  init(stringLiteral literal: String) { html = literal }
  init(stringInterpolation: StringInterpolation) { html = stringInterpolation.html }

  static func hidden(_ name: String, _ value: String) -> Markup {
    "<input type=\"hidden\" name=\"\(name)\" value=\"\(value)\">"
  }

  /// Words that follow a control's own for a screen reader only, to say what the control acts on.
  static func unseenObject(_ text: String) -> Markup { "<span class=\"unseen\"> \(text)</span>" }

  /// What a person must not miss on coming to a page, or nothing.
  static func notice(_ sentences: [String]) -> Markup? {
    guard !sentences.isEmpty else { return nil }
    return "<div class=\"notice\" role=\"alert\" tabindex=\"-1\" autofocus>\(sentences.map { "<p>\($0)</p>" })</div>"
  }

  /// A paragraph that keeps its line breaks, or nothing.
  static func paragraph(_ text: String?, class style: String = "prose") -> Markup? {
    text.map { "<p class=\"\(style)\">\($0)</p>" }
  }
}
