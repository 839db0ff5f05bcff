/// A text with its paragraphs, lists, emphasis and links picked out, for a front end to draw.
///
/// ```swift
/// let text = MarkedText("See [the rules](https://example.org).", isMarkdown: screen.usesMarkdown)
/// text.blocks[0].spans[1].link  // "https://example.org"
/// ```
///
/// It reads that part of CommonMark. Anything else, HTML included, stays text.
public struct MarkedText: Hashable, Sendable {
  /// A run of text in one style.
  public struct Span: Hashable, Sendable {
    /// The words, which may hold line breaks.
    public internal(set) var text: String
    /// Whether it is in italics.
    public let isEmphasised: Bool
    /// Whether it is in bold.
    public let isStrong: Bool
    /// The address that it links to, which is always http, https, mailto or tel.
    public let link: String?
  }

  /// A paragraph, or an entry of a list.
  public struct Block: Hashable, Sendable {
    /// How many lists it is in. It is 0 for a paragraph.
    public let depth: Int
    /// Its number, in a list that is numbered.
    public let number: Int?
    /// Its text.
    public let spans: [Span]
  }

  /// The blocks, in order.
  public let blocks: [Block]

  /// Reads a text. One that is not Markdown is one paragraph, just as it is.
  public init(_ text: String, isMarkdown: Bool) {
    guard isMarkdown else {
      blocks = [
        Block(depth: 0, number: nil, spans: [Span(text: text, isEmphasised: false, isStrong: false, link: nil)])
      ]
      return
    }
    blocks = BlockParser.blocks(in: text).map {
      Block(depth: $0.depth, number: $0.number, spans: InlineParser.spans(in: $0.text))
    }
  }

  /// The text without styles, with a mark before each entry of a list and each link's address after its words.
  public var plain: String {
    var text = ""
    for (index, block) in blocks.enumerated() {
      if index > 0 { text += block.depth > 0 && blocks[index - 1].depth > 0 ? "\n" : "\n\n" }
      text += block.marker + block.spansWithAddresses.map(\.text).joined()
    }
    return text
  }
}

extension MarkedText.Block {
  /// What stands before it in plain text: a bullet or a number, indented by its depth. A paragraph has none.
  public var marker: String {
    guard depth > 0 else { return "" }
    return String(repeating: "  ", count: depth - 1) + (number.map { "\($0). " } ?? "• ")
  }

  /// Its spans with each link's address in brackets after its words, for a front end in which links cannot be followed.
  public var spansWithAddresses: [MarkedText.Span] {
    var result: [MarkedText.Span] = []
    var words = ""
    for (index, span) in spans.enumerated() {
      result.append(span)
      guard let link = span.link else { continue }
      words += span.text
      guard spans.dropFirst(index + 1).first?.link != link else { continue }
      let address = ["mailto", "tel"].contains(link.urlScheme) ? String(link.drop { $0 != ":" }.dropFirst()) : link
      if words != address, words != link {
        result.append(MarkedText.Span(text: " (\(address))", isEmphasised: false, isStrong: false, link: nil))
      }
      words = ""
    }
    return result
  }
}
