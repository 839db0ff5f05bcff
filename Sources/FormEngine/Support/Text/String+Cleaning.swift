/// What is done to an answer before it is read, since pasted text brings along much that nobody can see.
extension String {
  /// The text in NFC, without control characters and unseen ones.
  ///
  /// Tabs and line breaks stay. So do the unseen characters that shape their neighbours, as in Persian words and emoji.
  package var cleaned: String {
    if isPrintableASCII { return self }
    var scalars = UnicodeScalarView()
    var previous: Unicode.Scalar = " "
    for scalar in unicodeScalars {
      if scalar.isUnseen, !scalar.shapes(previous) { continue }
      previous = scalar.isOldLineBreak ? "\n" : scalar
      scalars.append(previous)
    }
    return String(scalars).composed
  }

  /// The cleaned text with nothing unseen, and with ASCII for full-width forms, the digits of every script, unusual
  /// spaces, dashes and curly apostrophes.
  package var narrowed: String {
    if isPrintableASCII { return self }
    return String(scalars: unicodeScalars.lazy.filter { !$0.isUnseen }.map(\.asciiTwin)).composed
  }

  /// The text in Unicode's normal form C, in which an accented letter is one scalar.
  package var composed: String {
    // Nothing before U+0300, whose first byte is 0xCC, has another form.
    guard utf8.contains(where: { $0 >= 0xCC }) else { return self }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(utf8.count)
    for piece in piecesWithFewMarks { piece._withNFCCodeUnits { bytes.append($0) } }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// Normalising takes time by the square of the marks on one letter. No language has over 30 (UAX #15), so more are cut.
  private var piecesWithFewMarks: [String] {
    var pieces: [String] = []
    var start = startIndex
    var marks = 0
    for (index, scalar) in zip(unicodeScalars.indices, unicodeScalars) {
      marks = scalar.value >= 0x300 && scalar.properties.isGraphemeExtend ? marks + 1 : 0
      guard marks > 30 else { continue }
      pieces.append(String(unicodeScalars[start..<index]))
      start = index
      marks = 1
    }
    return pieces.isEmpty ? [self] : pieces + [String(unicodeScalars[start...])]
  }

  /// The text without the joiners that cleaning leaves at its ends, where they join nothing.
  var withoutUnseenEnds: String {
    var scalars = unicodeScalars.drop(while: \.isUnseen)
    while scalars.last?.isUnseen == true { scalars.removeLast() }
    return String(scalars)
  }

  /// Whether it holds nothing that can be seen.
  package var isBlank: Bool {
    guard let first = utf8.first else { return true }
    return !first.isVisibleASCII && unicodeScalars.allSatisfy { $0.properties.isWhitespace || $0.isUnseen }
  }

  @inline(__always)
  var isPrintableASCII: Bool {
    var text = self
    return text.withUTF8 { $0.allSatisfy { $0 &- 32 < 95 } }
  }
}

extension Unicode.Scalar {
  /// Whether it is a control character other than white space, or one that Unicode says not to draw.
  var isUnseen: Bool {
    if isASCII { return value == 0x7F || value < 32 && !(9...13).contains(value) }
    return value < 0xA0 && !isOldLineBreak || properties.isDefaultIgnorableCodePoint
  }

  /// The zero-width joiner or non-joiner.
  var isJoiner: Bool { properties.isJoinControl }

  /// A word processor's line break or page break, which would join two words if it were dropped.
  fileprivate var isOldLineBreak: Bool { value == 0x0B || value == 0x0C || value == 0x85 }

  /// Whether this unseen character changes how the one before it is drawn.
  fileprivate func shapes(_ previous: Unicode.Scalar) -> Bool {
    if isJoiner { return true }
    // Tags spell the flags of England, Scotland and Wales.
    let tags: ClosedRange<UInt32> = 0xE0020...0xE007F
    if tags.contains(value) { return previous == "🏴" || tags.contains(previous.value) }
    let isMongolianVowelSeparator = value == 0x180E
    guard properties.isVariationSelector || isMongolianVowelSeparator else { return false }
    return !previous.isASCII || previous.properties.isEmoji
  }

  fileprivate var asciiTwin: Unicode.Scalar {
    switch value {
    case 0x21...0x7E: return self
    case 0xFF01...0xFF5E: return Unicode.Scalar(UInt8(value - 0xFEE0))
    case 0x2010...0x2013, 0x2212: return "-"
    case 0x2018, 0x2019: return "'"
    case 0xFFE5: return "¥"
    default: break
    }
    if properties.isWhitespace { return " " }
    guard properties.generalCategory == .decimalNumber, let digit = properties.numericValue else { return self }
    return Unicode.Scalar(UInt8(ascii: "0") + UInt8(digit))
  }
}
