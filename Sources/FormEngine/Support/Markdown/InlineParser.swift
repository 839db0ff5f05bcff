/// Finds the emphasis and the links in one block of Markdown, by CommonMark's rules and in linear time.
struct InlineParser {
  /// Text, or marks that are text unless they find a partner.
  struct Piece {
    var text: String
    /// How many styles begin after it, less those that end before it, for each of italics and bold.
    var opens = SIMD2<Int>.zero
    var closes = SIMD2<Int>.zero
    var link: String?
  }

  private static let schemes = ["http", "https", "mailto", "tel"]
  private static let longestAddress = 2048
  private static let entities: [String: Unicode.Scalar] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "nbsp": "\u{A0}",
  ]

  private let scalars: [Unicode.Scalar]
  private var position = 0
  private var pieces = [Piece(text: "")]
  private var emphasis = EmphasisMatcher()
  /// The pieces that are a `[` with no partner yet.
  private var brackets: [Int] = []

  static func spans(in text: String) -> [MarkedText.Span] {
    var parser = InlineParser(scalars: Array(text.unicodeScalars))
    while parser.position < parser.scalars.count { parser.takeNext() }
    parser.emphasis.match(after: -1, in: &parser.pieces)
    return parser.spans
  }

  private var spans: [MarkedText.Span] {
    var spans: [MarkedText.Span] = []
    var styles = SIMD2<Int>.zero
    for piece in pieces {
      styles &-= piece.closes
      let span = MarkedText.Span(
        text: piece.text, isEmphasised: styles[0] > 0, isStrong: styles[1] > 0, link: piece.link)
      styles &+= piece.opens
      if let last = spans.indices.last, spans[last].isEmphasised == span.isEmphasised,
        spans[last].isStrong == span.isStrong, spans[last].link == span.link
      {
        spans[last].text += span.text
      } else if !span.text.isEmpty {
        spans.append(span)
      }
    }
    return spans
  }

  private mutating func takeNext() {
    switch scalars[position] {
    case "*", "_": takeMarks()
    case "[":
      brackets.append(add(Piece(text: "[")))
      position += 1
    case "]" where closeLink(), "<" where takeBareLink(): break
    default:
      let (scalar, length) = character(at: position)
      pieces[pieces.count - 1].text.unicodeScalars.append(scalar)
      position += length
    }
  }

  /// Returns the piece's index. Text goes on in a new piece after it.
  @discardableResult
  private mutating func add(_ piece: Piece) -> Int {
    pieces += [piece, Piece(text: "")]
    return pieces.count - 2
  }

  private mutating func takeMarks() {
    let mark = scalars[position]
    let length = scalars[position...].prefix { $0 == mark }.count
    let piece = add(Piece(text: String(repeating: String(mark), count: length)))
    emphasis.add(
      mark, length: length, at: piece, between: scalars[..<position].last, and: scalars[(position + length)...].first)
    position += length
  }

  /// One character, with a backslash before it or as an entity.
  private func character(at index: Int) -> (scalar: Unicode.Scalar, length: Int) {
    let rest = scalars[(index + 1)...]
    if scalars[index] == "\\", let next = rest.first, next.isASCII && next.isMarkdownPunctuation || next == "\n" {
      return (next, 2)
    }
    guard scalars[index] == "&", let end = rest.prefix(9).firstIndex(of: ";") else { return (scalars[index], 1) }
    let name = String(scalars: rest[..<end])
    var scalar = Self.entities[name]
    if name.hasPrefix("#"), name.utf8.dropFirst().allSatisfy(\.isNameCharacter) {
      let code = name.lowercased().hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
      scalar = code.flatMap { $0 == 0 ? nil : Unicode.Scalar($0) }
    }
    return scalar.map { ($0, end + 1 - index) } ?? ("&", 1)
  }

  private mutating func closeLink() -> Bool {
    guard let opening = brackets.popLast(), let (address, end) = address(at: position + 1), Self.isSafe(address) else {
      return false
    }
    emphasis.match(after: opening, in: &pieces)
    pieces[opening].text = ""
    for index in opening..<pieces.count where pieces[index].link == nil { pieces[index].link = address }
    pieces.append(Piece(text: ""))
    // A link holds no other.
    brackets = []
    position = end
    return true
  }

  /// The address in `(address)`, and the position after that.
  private func address(at start: Int) -> (text: String, end: Int)? {
    guard scalars[start...].first == "(" else { return nil }
    var text = String.UnicodeScalarView()
    var depth = 0
    var index = scalars[(start + 1)...].prefix(8).prefix { $0 == " " }.endIndex
    // The limit on depth is what keeps a text full of unclosed links from being read over and over.
    while index < min(scalars.count, start + Self.longestAddress), scalars[index] > " ", depth < 8 {
      if scalars[index] == ")", depth == 0 { break }
      if scalars[index] == "(" { depth += 1 }
      if scalars[index] == ")" { depth -= 1 }
      let (scalar, length) = character(at: index)
      text.append(scalar)
      index += length
    }
    let end = scalars[index...].prefix(8).prefix { $0 == " " }.endIndex
    return depth == 0 && scalars[end...].first == ")" ? (String(text), end + 1) : nil
  }

  /// `<https://example.org>`.
  private mutating func takeBareLink() -> Bool {
    let inside = scalars[(position + 1)...].prefix(Self.longestAddress).prefix { $0 > " " && $0 != "<" && $0 != ">" }
    let address = String(scalars: inside)
    guard scalars[inside.endIndex...].first == ">", Self.isSafe(address) else { return false }
    add(Piece(text: address, link: address))
    position = inside.endIndex + 1
    return true
  }

  private static func isSafe(_ address: String) -> Bool {
    address.urlScheme.map(schemes.contains) == true && address.unicodeScalars.allSatisfy { $0 > " " }
  }
}
