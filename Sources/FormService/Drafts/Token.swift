/// The 128 random bits that open one draft.
struct Token: Equatable {
  let text: String
  let storeID: String

  init() { self.init(checked: (0..<16).map { _ in UInt8.random(in: 0...255) }.hex) }

  init?(_ text: String) {
    guard text.utf8.count == 32, text.allSatisfy(\.isHexDigit) else { return nil }
    self.init(checked: text)
  }

  private init(checked text: String) {
    self.text = text
    storeID = SHA256.hex(of: text)
  }

  private static let markOfNoDraft = "00000000"

  /// One for a browser that has no draft yet. It is marked, so that it is never taken for a draft that has expired.
  static func withoutDraft() -> Token { Token(markOfNoDraft + Token().text.dropFirst(markOfNoDraft.count))! }

  var hasHadDraft: Bool { !text.hasPrefix(Self.markOfNoDraft) }

  /// What a page must post back. Only a page served to the cookie's holder can know it.
  var proof: String { SHA256.hex(of: "csrf:\(text)") }

  /// Compares digests, so that the time taken says nothing about the proof.
  func isProved(by given: String) -> Bool {
    SHA256.hex(of: given) == SHA256.hex(of: proof)
  }
}
