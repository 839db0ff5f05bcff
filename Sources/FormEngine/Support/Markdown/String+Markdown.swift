extension String {
  /// Adds a value to Markdown so that it stays text: it can begin no link, emphasis or list.
  mutating func appendAsMarkdownText(_ value: String) {
    guard !endsInAddress else {
      // The value may be part of an address that the author has begun, but cannot supply its scheme.
      let plain = value.utf8.map {
        $0.isLetter || $0.isDigit || $0 == UInt8(ascii: "-") ? String(Unicode.Scalar($0)) : Self.percentEncoded($0)
      }
      return append(plain.joined())
    }
    var mayBeginList = !unicodeScalars.suffix(40).reversed().prefix { $0 != "\n" }.contains {
      $0.properties.isAlphabetic
    }
    for scalar in value.unicodeScalars {
      if scalar < " " || mayBeginList && scalar == " " {
        append("&#\(scalar.value);")
      } else {
        if "\\`*_[]<>&()!#~|".unicodeScalars.contains(scalar) || mayBeginList && "-+.=".unicodeScalars.contains(scalar)
        {
          append("\\")
        }
        unicodeScalars.append(scalar)
      }
      mayBeginList = mayBeginList && ("0"..."9").contains(scalar)
    }
  }

  /// The text as Markdown that reads as just this text.
  var asMarkdownText: String {
    var markdown = ""
    markdown.appendAsMarkdownText(self)
    return markdown
  }

  private static func percentEncoded(_ byte: UInt8) -> String {
    (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
  }

  /// Whether it stops inside the address of `[words](address)` or of `<address>`.
  private var endsInAddress: Bool {
    let end = unicodeScalars.suffix(2048).reversed()
    let padding = end.prefix { $0 == " " }.count
    let word = String(scalars: end.dropFirst(padding).prefix { $0 > " " }.reversed())
    if padding > 0 { return word.hasSuffix("](") }
    let parts = word.pieces(between: "](")
    if let address = parts.dropFirst().last, address.count(where: { $0 == ")" }) <= address.count(where: { $0 == "(" })
    {
      return true
    }
    guard let opening = word.lastIndex(of: "<"), !word[..<opening].hasSuffix("\\") else { return false }
    return !word[opening...].contains(">")
  }
}
