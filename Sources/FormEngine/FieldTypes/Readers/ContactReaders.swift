/// Readers for addresses and bank details. Each gives the canonical spelling, or `nil`.
package enum ContactReaders {
  static func email(_ text: String) -> String? {
    let parts = text.narrowed.unicodeScalars.split(separator: "@", omittingEmptySubsequences: false).map { String($0) }
    guard parts.count == 2, text.utf8.count <= 254, isHost(parts[1]), parts[1].contains(".") else { return nil }
    let isSound = parts[0].unicodeScalars.split(separator: ".", omittingEmptySubsequences: false).allSatisfy { word in
      !word.isEmpty && word.allSatisfy { isLetterOrDigit($0) || "!#$%&'*+-/=?^_`{|}~".unicodeScalars.contains($0) }
    }
    return isSound ? parts[0] + "@" + parts[1].lowercased() : nil
  }

  static func phone(_ text: String) -> String? {
    // In "+44 (0)20", the bracketed zero is dialled only from inside the country.
    let kept = text.narrowed.split(separator: "(0)").joined().utf8.filter { !" -.()/".utf8.contains($0) }
    let digits = kept.dropFirst(kept.starts(with: "00".utf8) ? 2 : kept.starts(with: "+".utf8) ? 1 : kept.count)
    guard (7...15).contains(digits.count), digits.allSatisfy(\.isDigit), digits.first != 48 else { return nil }
    return "+" + String(decoding: digits, as: UTF8.self)
  }

  static func url(_ text: String) -> String? {
    let scheme = text.utf8.prefix { $0.isLetter || $0.isDigit || "+.-".utf8.contains($0) }
    let rest = text.unicodeScalars.dropFirst(scheme.count)
    guard scheme.first?.isLetter == true, rest.starts(with: "://".unicodeScalars),
      !rest.contains(where: { $0.properties.isWhitespace || $0.properties.generalCategory == .control })
    else { return nil }
    let authority = rest.dropFirst(3).prefix { !"/?#".unicodeScalars.contains($0) }
    guard let address = authority.split(separator: "@", omittingEmptySubsequences: false).last else { return nil }
    if address.first == "[" { return address.contains("]") ? text : nil }
    let host = address.prefix { $0 != ":" }
    return isHost(String(host)) && address[host.endIndex...].dropFirst().allSatisfy(ScalarSet.digit.contains)
      ? text : nil
  }

  /// Capitals and digits, if there is nothing else but spaces and hyphens.
  static func compacted(_ text: String) -> String? {
    let bytes = text.narrowed.utf8.filter { !" -".utf8.contains($0) }
    return bytes.allSatisfy { $0.isLetter || $0.isDigit } ? String(decoding: bytes, as: UTF8.self).uppercased() : nil
  }

  static func bic(_ text: String) -> String? {
    guard let code = compacted(text), code.count == 8 || code.count == 11, code.utf8.prefix(6).allSatisfy(\.isLetter)
    else { return nil }
    return Countries.codes.contains(String(code.dropFirst(4).prefix(2))) ? code : nil
  }

  package static let ibanLengths = Dictionary(
    uniqueKeysWithValues: Tables.ibanLengths.split(whereSeparator: \.isWhitespace).map {
      (String($0.prefix(2)), Int($0.dropFirst(2)) ?? 0)
    })

  /// The remainder of ISO 7064's mod 97, which is 1 for a sound IBAN.
  package static func ibanRemainder(_ code: String) -> Int {
    var remainder = 0
    for byte in Array(code.utf8.dropFirst(4)) + code.utf8.prefix(4) {
      let (scale, zero) = byte.isDigit ? (10, 48) : (100, 55)
      remainder = (remainder * scale + Int(byte) - zero) % 97
    }
    return remainder
  }

  private static func isLetterOrDigit(_ scalar: Unicode.Scalar) -> Bool {
    scalar.properties.isAlphabetic || scalar.properties.isGraphemeExtend || ScalarSet.digit.contains(scalar)
  }

  private static func isHost(_ host: String) -> Bool {
    host.unicodeScalars.split(separator: ".", omittingEmptySubsequences: false).allSatisfy { label in
      !label.isEmpty && label.first != "-" && label.last != "-"
        && label.allSatisfy { isLetterOrDigit($0) || $0 == "-" || $0 == "_" }
    }
  }
}
