/// The built-in words of one language. Each has a file in `Languages/`.
package final class Language: Sendable {
  package let tag: String
  /// The language's name in itself.
  package let name: String
  package let listSeparator: String
  let yesWords: [String]
  let noWords: [String]
  package let message: @Sendable (Message) -> String

  init(
    tag: String, name: String, listSeparator: String, yesWords: [String], noWords: [String],
    message: @escaping @Sendable (Message) -> String
  ) {
    self.tag = tag
    self.name = name
    self.listSeparator = listSeparator
    self.yesWords = yesWords
    self.noWords = noWords
    self.message = message
  }

  static func builtIn(for tag: LanguageTag) -> Language? {
    switch tag.language {
    case "ar": arabic
    case "de": german
    case "en": english
    case "es": spanish
    case "fr": french
    case "zh": tag.script == "hant" ? traditionalChinese : chinese
    default: nil
    }
  }

  /// Yes or no in this language or in English, from text in lower case.
  package func boolean(_ text: String) -> Bool? {
    if yesWords.contains(text) { return true }
    if noWords.contains(text) { return false }
    return self === Self.english ? nil : Self.english.boolean(text)
  }
}
