import FormEngine

/// The 128 random bits that open one draft.
struct Token {
  let text: String

  init() { text = (0..<16).map { _ in UInt8.random(in: 0...255) }.hex }

  init?(_ text: String) {
    guard text.utf8.count == 32, text.allSatisfy(\.isHexDigit) else { return nil }
    self.text = text
  }

  var storeID: String { Self.digest(of: text).hex }
  /// What a page must post back. Only a page served to the cookie's holder can know it.
  var proof: String { Self.digest(of: "csrf:\(text)").hex }

  /// Compares digests, so that the time taken says nothing about the proof.
  func isProved(by given: String) -> Bool {
    Self.digest(of: given) == Self.digest(of: proof)
  }

  private static func digest(of text: String) -> [UInt8] {
    var digest = FileDigest()
    digest.append(Array(text.utf8))
    return digest.sha256
  }
}

extension [UInt8] {
  var hex: String {
    let digits = Array("0123456789abcdef".utf8)
    return String(decoding: flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 15)]] }, as: UTF8.self)
  }
}
