/// A language tag such as `zh-hant-tw`, in lower case.
struct LanguageTag: Sendable {
  let text: String
  let language: String
  private let subtags: [String]

  private static let rightToLeft = Tables.words(of: Tables.rightToLeft)

  init(_ text: String) {
    self.text = text
    subtags = text.utf8.split(separator: UInt8(ascii: "-")).map { String(decoding: $0, as: UTF8.self) }
    language = subtags.first ?? ""
  }

  /// The tag, then each shorter one down to the language.
  var widenings: [String] { subtags.indices.reversed().map { subtags[...$0].joined(separator: "-") } }

  /// The script that the tag names, or for Chinese the one that its region writes in.
  var script: String? {
    if subtags.count > 1, subtags[1].utf8.count == 4, !subtags[1].isDigits { return subtags[1] }
    guard language == "zh" else { return nil }
    return subtags.contains { ["tw", "hk", "mo"].contains($0) } ? "hant" : "hans"
  }

  var isRightToLeft: Bool { Self.rightToLeft.contains(script ?? language) }

  /// The index of the tag that serves a reader of this one best: a wider one, else any in the language.
  ///
  /// Its script counts for more than either, so that `zh-tw` takes `zh-hant` over `zh`.
  func best(of tags: [String]) -> Int? {
    if let same = tags.firstIndex(of: text) { return same }
    let wider = widenings.compactMap { tags.firstIndex(of: $0) }
    let candidates = wider + tags.indices.filter { Wording.base(of: tags[$0]) == language }
    guard candidates.count > 1, let script else { return candidates.first }
    return candidates.first { LanguageTag(tags[$0]).script == script } ?? candidates.first
  }
}
