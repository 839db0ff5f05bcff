extension UInt8 {
  package var isDigit: Bool { self &- 48 < 10 }
  package var isLetter: Bool { (self | 0x20) &- 97 < 26 }
  package var isNameCharacter: Bool { isLetter || isDigit || self == UInt8(ascii: "_") }
  package var isSpace: Bool { self == 32 || self == 9 || self == 10 || self == 13 }
  var isVisibleASCII: Bool { (UInt8(ascii: "!")...UInt8(ascii: "~")).contains(self) }
}

extension Int {
  package func padded(to width: Int) -> String {
    let digits = String(self)
    return String(repeating: "0", count: Swift.max(0, width - digits.utf8.count)) + digits
  }
}

extension String {
  /// What stands in for a sensitive value.
  package static var mask: String { "••••••" }

  package init(scalars: some Sequence<Unicode.Scalar>) {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(scalars.underestimatedCount)
    for scalar in scalars {
      for byte in scalar.utf8 { bytes.append(byte) }
    }
    self.init(decoding: bytes, as: UTF8.self)
  }

  /// The number of Unicode scalars.
  package var length: Int {
    var text = self
    return text.withUTF8 { $0.count { $0 & 0xC0 != 0x80 } }
  }

  package var trimmed: String {
    var text = self
    let isTrim = text.withUTF8 { $0.isEmpty || $0[0].isVisibleASCII && $0[$0.count - 1].isVisibleASCII }
    return isTrim ? text : text.withoutOuterSpace
  }

  // Inlined, this would slow down the many texts that have nothing to trim.
  @inline(never) private var withoutOuterSpace: String {
    var scalars = unicodeScalars.drop { $0.properties.isWhitespace }
    while scalars.last?.properties.isWhitespace == true { scalars.removeLast() }
    return String(scalars)
  }

  /// The text as it is compared when letter case and surrounding space make no difference.
  package var caseless: String { narrowed.trimmed.lowercased() }

  /// Only the letters and digits, in lower case and without accents.
  package var folded: String {
    var result = UnicodeScalarView()
    for scalar in narrowed.lowercased().unicodeScalars {
      if scalar.isASCII {
        if UInt8(scalar.value).isLetter || UInt8(scalar.value).isDigit { result.append(scalar) }
      } else if let plain = Self.plainLetters[scalar] {
        result.append(contentsOf: plain.unicodeScalars)
      } else if scalar.properties.isAlphabetic, !scalar.isOftenLeftOut {
        result.append(scalar)
      }
    }
    return String(result)
  }

  private static let plainLetters = Dictionary(
    uniqueKeysWithValues: Tables.words(of: Tables.plainLetters).map { word in
      (word.unicodeScalars[word.startIndex], String(scalars: word.unicodeScalars.dropFirst()))
    })

  /// The text with control characters shown as symbols, so that a terminal cannot take them as commands.
  package var printable: String {
    // Every such character starts with one of these bytes.
    guard utf8.contains(where: { $0 < 32 || $0 == 0x7F || $0 == 0xC2 || $0 == 0xE2 }) else { return self }
    return String(
      scalars: unicodeScalars.map { scalar in
        switch scalar.value {
        case 9: " "
        case 10: scalar
        case 0..<32: Unicode.Scalar(0x2400 + scalar.value) ?? "?"
        case 0x7F...0x9F, 0x202A...0x202E, 0x2066...0x2069: "\u{FFFD}"
        default: scalar
        }
      })
  }

  /// The text as HTML or XML, safe in content and in quoted attributes.
  package var markupEscaped: String {
    guard utf8.contains(where: "&<>\"'".utf8.contains) else { return self }
    return unicodeScalars.map { "&<>\"'".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0) }.joined()
  }

  /// The start of a long text, for quoting in a message.
  package func clipped(to length: Int = 60) -> String {
    unicodeScalars.dropFirst(length).isEmpty ? self : String(scalars: unicodeScalars.prefix(length)) + "…"
  }

  package var capitalisingFirst: String { prefix(1).uppercased() + dropFirst() }

  /// What an address has before its colon, in lower case. A path has none.
  package var urlScheme: String? {
    let start = unicodeScalars.prefix { !"/?#".unicodeScalars.contains($0) }
    return start.firstIndex(of: ":").map { String(scalars: start[..<$0]).lowercased() }
  }

  /// Whether it is ASCII digits, and at least one.
  package var isDigits: Bool { !isEmpty && utf8.allSatisfy(\.isDigit) }

  package var isIdentifier: Bool { utf8.first?.isDigit == false && utf8.allSatisfy(\.isNameCharacter) }
}

extension Unicode.Scalar {
  /// An accent, or one of Arabic's vowel marks and its stretching stroke.
  fileprivate var isOftenLeftOut: Bool {
    (0x300...0x36F).contains(value) || (0x64B...0x65F).contains(value) || value == 0x640
  }
}
