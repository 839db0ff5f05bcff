/// The language of a session: which of a form's texts it takes, and which built-in messages.
package final class Wording: Sendable {
  /// The tag that was asked for, in lower case.
  package let tag: String
  package let language: Language
  /// The tags to try, best first: `fr-ca`, `fr`, then the form's own.
  private let wanted: [String]
  private let fallback: String

  /// - Parameter ownWords: The form's own words, by language tag.
  package init(_ requested: String?, formLanguage: String, ownWords: [String: Language] = [:]) {
    tag = Self.normalised(requested ?? formLanguage)
    let parts = tag.split(separator: "-")
    let wanted = parts.indices.reversed().map { parts[...$0].joined(separator: "-") }
    fallback = formLanguage
    self.wanted = wanted
    language = Self.language(for: wanted, formLanguage: formLanguage, ownWords: ownWords)
  }

  private static func language(for wanted: [String], formLanguage: String, ownWords: [String: Language]) -> Language {
    for tag in wanted {
      if let own = ownWords[tag] { return own }
    }
    let asked = base(of: wanted.last ?? "")
    // The form's words for fr-CA serve those who ask for fr.
    if let sibling = ownWords.keys.filter({ base(of: $0) == asked }).min(), let own = ownWords[sibling] { return own }
    let fallback = ownWords[formLanguage] ?? ownWords[base(of: formLanguage)] ?? Language.named(base(of: formLanguage))
    return Language.named(asked) ?? fallback ?? .english
  }

  var isBuiltIn: Bool { language.tag == wanted.last }

  package static func normalised(_ tag: String) -> String {
    let bytes = tag.utf8.map { byte in
      if byte == UInt8(ascii: "_") { return UInt8(ascii: "-") }
      return byte.isLetter ? byte | 0x20 : byte
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  package static func base(of tag: String) -> String {
    String(decoding: tag.utf8.prefix(while: \.isLetter), as: UTF8.self)
  }

  package static func isTag(_ tag: String) -> Bool {
    (2...3).contains(base(of: tag).utf8.count) && tag.utf8.count <= 35
      && tag.utf8.allSatisfy { $0.isNameCharacter || $0 == UInt8(ascii: "-") }
  }

  /// The index of the tag that suits best.
  func best(of tags: some Collection<String>) -> Int? {
    let tags = Array(tags)
    for tag in wanted {
      if let index = tags.firstIndex(of: tag) { return index }
    }
    return tags.firstIndex { Self.base(of: $0) == wanted.last } ?? tags.firstIndex(of: fallback)
  }

  package func say(_ message: Message, _ arguments: String...) -> String { say(message, arguments) }

  /// A built-in message, with `{0}`, `{1}` and so on replaced.
  func say(_ message: Message, _ arguments: [String]) -> String {
    Self.fill(language.message(message), with: arguments)
  }

  static func fill(_ pattern: String, with arguments: [String]) -> String {
    var result = [UInt8]()
    var rest = pattern.utf8[...]
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "{"), let index = rest.first.map({ Int($0) - 48 }), arguments.indices.contains(index) {
        result += arguments[index].utf8
        rest = rest.dropFirst(2)
      } else {
        result.append(byte)
      }
    }
    return String(decoding: result, as: UTF8.self)
  }
}
