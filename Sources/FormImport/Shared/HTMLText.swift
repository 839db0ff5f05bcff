import FormEngine

/// HTML as the words that a reader would see, plain or in Markdown.
struct HTMLText {
  enum Style {
    case plain
    case markdown
    /// What stands between the tags is Markdown already.
    case mixedWithMarkdown
  }

  private static let paragraphs: Set<String> = ["p", "div", "ul", "ol", "table", "hr", "section", "blockquote"]
  private static let headings: Set<String> = ["h1", "h2", "h3", "h4", "h5", "h6"]
  private static let marks = ["b": "**", "strong": "**", "i": "*", "em": "*"]
  private static let deepest = 8
  private static let longestEntity = 10
  private static let longestName = 100

  private let style: Style
  /// The text since the innermost open tag, after that of each tag around it.
  private var open: [(name: String, address: String?, text: String)] = [("", nil, "")]
  private var listIsNumbered = false
  private var hiddenUntil: String?
  /// Whether a picture, a video or a frame has been left out.
  private(set) var losesMedia = false

  init(_ html: String, as style: Style) {
    self.style = style
    var rest = html[...]
    let lastClose = html.lastIndex(of: ">") ?? html.startIndex
    while let character = rest.popFirst() {
      if character == "<", rest.startIndex < lastClose, Self.beginsTag(rest), let end = rest.firstIndex(of: ">") {
        take(tag: rest[..<end])
        rest = rest[end...].dropFirst()
      } else if hiddenUntil != nil {
        continue
      } else if character == "&", let end = rest.prefix(Self.longestEntity).firstIndex(of: ";"),
        let text = Self.entity(rest[..<end])
      {
        for character in text { write(character, before: rest[end...].dropFirst().first) }
        rest = rest[end...].dropFirst()
      } else if character == "{", let end = rest.prefix(Self.longestName).firstIndex(of: "}"),
        !rest[..<end].contains("<")
      {
        // A name in braces stays as it is.
        append("{" + rest[...end])
        rest = rest[end...].dropFirst()
      } else {
        write(character, before: rest.first)
      }
    }
    while open.count > 1 { close() }
  }

  /// Whether a text may hold a tag or an entity.
  static func isNeeded(for text: String) -> Bool {
    text.utf8.contains { $0 == UInt8(ascii: "<") || $0 == UInt8(ascii: "&") }
  }

  var text: String {
    var text = ""
    var gap = ""
    for line in open[0].text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
      let words = line.split(whereSeparator: \.isWhitespace).joined(separator: " ")
      if words.isEmpty {
        if style != .plain, !text.isEmpty { gap = "\n\n" }
      } else {
        text += gap + words
        gap = "\n"
      }
    }
    return text
  }

  private static func beginsTag(_ rest: Substring) -> Bool {
    rest.first.map { $0.isASCII && $0.isLetter || $0 == "/" || $0 == "!" } == true
  }

  private mutating func append(_ text: some StringProtocol) { open[open.count - 1].text += text }

  private mutating func write(_ character: Character, before next: Character?) {
    let last = open[open.count - 1].text.last
    let isInWord = [last, next].allSatisfy { $0?.isLetter == true || $0?.isNumber == true }
    let readsAsMark = "\\*[]<".contains(character) || character == "_" && !isInWord
    if style == .markdown, readsAsMark { append("\\") }
    append(String(character))
  }

  private mutating func take(tag: Substring) {
    let isEnd = tag.hasPrefix("/")
    let name = tag.dropFirst(isEnd ? 1 : 0).prefix { $0.isLetter || $0.isNumber }.lowercased()
    if hiddenUntil != nil {
      if isEnd, name == hiddenUntil { hiddenUntil = nil }
      return
    }
    if isEnd, open.count > 1, open[open.count - 1].name == name { close() }
    switch name {
    case "script", "style": hiddenUntil = isEnd ? nil : name
    case "img", "video", "audio", "iframe": losesMedia = true
    case "br", "tr": if !isEnd { append("\n") }
    case "td", "th": append(" ")
    case "li" where !isEnd: append(listIsNumbered && style != .plain ? "\n1. " : "\n- ")
    case _ where Self.paragraphs.contains(name) || Self.headings.contains(name):
      if name == "ol" || name == "ul" { listIsNumbered = name == "ol" && !isEnd }
      // A list's entry often holds a paragraph.
      if !["\n- ", "\n1. "].contains(where: open[open.count - 1].text.hasSuffix) { append("\n\n") }
    default: break
    }
    let wrapsWords = name == "a" || Self.marks[name] != nil || Self.headings.contains(name)
    if wrapsWords, !isEnd, open.count < Self.deepest { open.append((name, Self.address(in: tag), "")) }
  }

  private static func address(in tag: Substring) -> String? {
    let quoted = tag.split { $0 == "\"" || $0 == "'" }.first { part in
      ["http:", "https:", "mailto:", "tel:"].contains(where: part.hasPrefix)
    }
    return quoted.map { $0.replacing("&amp;", with: "&").replacing(" ", with: "%20") }.map { String($0) }
  }

  private mutating func close() {
    let (name, address, inner) = open.removeLast()
    if style == .plain {
      append(inner)
      if let address, !inner.hasSuffix(address) { append(" (\(address))") }
      return
    }
    let mark = Self.headings.contains(name) ? "**" : Self.marks[name]
    // A mark must touch its words, and cannot span lines.
    let lines = inner.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { line -> String in
      let words = String(line).trimmed
      guard !words.isEmpty, !words.hasPrefix("- "), !words.hasPrefix(mark ?? "[") else { return String(line) }
      var marked = mark.map { $0 + words + $0 } ?? address.map { "[\(words)](\($0))" } ?? words
      if line.first?.isWhitespace == true { marked = " " + marked }
      if line.last?.isWhitespace == true { marked += " " }
      return marked
    }
    append(lines.joined(separator: "\n"))
  }
}
