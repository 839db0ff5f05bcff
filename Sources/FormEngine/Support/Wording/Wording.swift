import Synchronization

/// The language of a session: which of a form's texts it takes, which built-in messages, and whose numbers and dates.
package final class Wording: Sendable {
  package let language: Language
  private let asked: LanguageTag
  /// The form's own language, then those of its translations.
  private let formLanguages: [String]
  private let knownConventions = AtomicLazyReference<Conventions>()

  /// - Parameter ownWords: The form's own words, by language tag.
  package init(_ requested: String?, formLanguages: [String] = ["en"], ownWords: [String: Language] = [:]) {
    asked = LanguageTag(Self.normalised(requested ?? formLanguages[0]))
    self.formLanguages = formLanguages
    let forReader = Self.language(for: asked, ownWords: ownWords)
    language = forReader ?? Self.language(for: LanguageTag(formLanguages[0]), ownWords: ownWords) ?? .english
  }

  private static func language(for tag: LanguageTag, ownWords: [String: Language]) -> Language? {
    guard !ownWords.isEmpty else { return Language.builtIn(for: tag) }
    let tags = ownWords.keys.sorted()
    guard let best = tag.best(of: tags) else { return Language.builtIn(for: tag) }
    return ownWords[tags[best]]
  }

  /// The tag that was asked for, in lower case.
  package var tag: String { asked.text }

  /// The tag that was asked for if there are words in its language, and otherwise the form's own.
  var servedTag: LanguageTag {
    let isServed = Language.builtIn(for: asked) != nil || asked.best(of: formLanguages) != nil
    return isServed ? asked : LanguageTag(formLanguages[0])
  }

  /// How numbers and dates are written. The form's own language stands in for one that the tables lack.
  package var conventions: Conventions {
    knownConventions.load()
      ?? knownConventions.storeIfNil(Conventions.of(asked) ?? Conventions.of(LanguageTag(formLanguages[0])) ?? .english)
  }

  /// Whether ``conventions`` are the person's own, and so say what they mean by a mark.
  var knowsConventions: Bool { conventions.language == asked.language }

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
    return asked.best(of: tags) ?? tags.firstIndex(of: formLanguages[0])
  }

  /// A size in bytes, or to one decimal in units of 1,024. It is rounded down, so that a limit is never overstated.
  package func format(bytes: Int) -> String {
    func size(in unit: Int) -> String {
      conventions.format(ExactDecimal(Int64(bytes) * 10 / Int64(unit), exponent: -1) ?? .zero)
    }
    return switch bytes {
    case ..<1024: say(.bytes, size(in: 1))
    case ..<(1 << 20): say(.kilobytes, size(in: 1024))
    default: say(.megabytes, size(in: 1 << 20))
    }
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
