/// Divides Markdown into paragraphs and the entries of lists.
struct BlockParser {
  struct Block {
    let depth: Int
    let number: Int?
    var text: String
  }

  /// A list that is open.
  private struct List {
    /// The column at which its current entry's text begins.
    var indent: Int
    var number: Int?
  }

  private static let deepest = 8

  private var blocks: [Block] = []
  private var lists: [List] = []
  private var followsBlankLine = true

  static func blocks(in text: String) -> [Block] {
    var parser = BlockParser()
    for line in text.split(
      omittingEmptySubsequences: false, whereSeparator: { $0 == "\n" || $0 == "\r\n" || $0 == "\r" })
    {
      parser.take(line.unicodeScalars)
    }
    return parser.blocks
  }

  private mutating func take(_ line: Substring.UnicodeScalarView) {
    let indent = line.prefix(while: Self.isPadding).count
    var content = line.dropFirst(indent)
    while content.last.map(Self.isPadding) == true { content.removeLast() }
    defer { followsBlankLine = content.isEmpty }
    guard !content.isEmpty else { return }
    // As in CommonMark, a number that ends a sentence does not start a list by wrapping onto a new line.
    let isInParagraph = !followsBlankLine && (lists.last?.indent ?? 0) <= indent
    if let marker = Self.marker(in: content), !isInParagraph || marker.number ?? 1 == 1 {
      let text = content.dropFirst(marker.length).drop(while: Self.isPadding)
      beginEntry(String(text), at: indent, textAt: indent + content.count - text.count, number: marker.number)
    } else if !followsBlankLine {
      blocks[blocks.count - 1].text += "\n" + String(content)
    } else if let list = lists.last, indent >= list.indent {
      blocks[blocks.count - 1].text += "\n\n" + String(content)
    } else {
      lists = []
      blocks.append(Block(depth: 0, number: nil, text: String(content)))
    }
  }

  private mutating func beginEntry(_ text: String, at indent: Int, textAt textIndent: Int, number: Int?) {
    var sibling: List?
    while let list = lists.last, indent < list.indent || lists.count == Self.deepest { sibling = lists.removeLast() }
    // Only a list's first number counts.
    let counted = number.map { first in sibling?.number.map { $0 + 1 } ?? first }
    lists.append(List(indent: textIndent, number: counted))
    blocks.append(Block(depth: lists.count, number: counted, text: text))
  }

  private static func isPadding(_ scalar: Unicode.Scalar) -> Bool { scalar == " " || scalar == "\t" }

  private static func marker(in content: Substring.UnicodeScalarView) -> (length: Int, number: Int?)? {
    let digits = content.prefix(9).prefix { ("0"..."9").contains($0) }
    let rest = content.dropFirst(digits.count)
    guard let mark = rest.first, (digits.isEmpty ? "-+*" : ".)").unicodeScalars.contains(mark),
      rest.dropFirst().first.map(isPadding) == true
    else { return nil }
    return (digits.count + 1, Int(String(digits)))
  }
}
