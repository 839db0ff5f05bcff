/// Splits an expression into tokens.
struct Lexer {
  enum Token: Equatable {
    case literal(Value)
    case name(String)
    case symbol(String)
    case end
  }

  private let bytes: [UInt8]
  private let origin: Location
  private(set) var index: Int
  private(set) var token = Token.end
  private(set) var tokenStart = 0

  private static let symbols = [
    "||", "&&", "==", "!=", "<=", ">=", "??", "}}", "?", ":", "<", ">", "+", "-", "*", "/", "%", "!", "(", ")", "[",
    "]",
    ",", ".",
  ]
  private static let slips = ["=": "==", "&": "&&", "|": "||"]

  init(_ bytes: [UInt8], from start: Int, origin: Location) {
    self.bytes = bytes
    index = start
    self.origin = origin
  }

  var location: Location { origin.inside(at: tokenStart) }

  private func byte(_ ahead: Int = 0) -> UInt8 { index + ahead < bytes.count ? bytes[index + ahead] : 0 }
  private var taken: String { String(decoding: bytes[tokenStart..<index], as: UTF8.self) }

  mutating func advance() throws(Finding) {
    while byte().isSpace { index += 1 }
    tokenStart = index
    if index == bytes.count {
      token = .end
    } else if byte().isDigit {
      token = .literal(try number())
    } else if byte().isNameCharacter {
      while byte().isNameCharacter { index += 1 }
      let word = taken
      token = Bool(word).map { .literal(.boolean($0)) } ?? (word == "in" ? .symbol(word) : .name(word))
    } else if byte() == UInt8(ascii: "'") || byte() == UInt8(ascii: "\"") {
      token = .literal(.text(try text()))
    } else if let symbol = Self.symbols.first(where: {
      $0.utf8.first == byte() && ($0.utf8.count == 1 || $0.utf8.last == byte(1))
    }) {
      index += symbol.utf8.count
      token = .symbol(symbol)
    } else {
      let found = String(String(decoding: bytes[index...].prefix(4), as: UTF8.self).prefix(1))
      throw Finding(
        .syntax, "'\(found)' has no meaning here", at: location,
        suggestion: Self.slips[found].map { "did you mean '\($0)'?" })
    }
  }

  private mutating func number() throws(Finding) -> Value {
    while byte().isDigit { index += 1 }
    if byte() == UInt8(ascii: "."), byte(1).isDigit { index += 1 }
    while byte().isDigit { index += 1 }
    guard let number = ExactDecimal(taken), number.fitsInField else {
      throw Finding(.limit, "this number is past the limit of \(Limits.storedDigits) digits", at: location)
    }
    return .number(number)
  }

  /// A backslash before anything but a quote, a backslash or `n` stays, so that patterns need no doubling.
  private mutating func text() throws(Finding) -> String {
    let quote = byte()
    let backslash = UInt8(ascii: "\\")
    var content: [UInt8] = []
    index += 1
    while byte() != quote {
      guard index < bytes.count else { throw Finding(.syntax, "this text has no closing quote", at: location) }
      if byte() == backslash, "'\"\\n".utf8.contains(byte(1)) {
        content.append(byte(1) == UInt8(ascii: "n") ? UInt8(ascii: "\n") : byte(1))
        index += 2
      } else {
        content.append(byte())
        index += 1
      }
    }
    index += 1
    return String(decoding: content, as: UTF8.self)
  }
}
