/// The built-in words that front ends put around a form's own, in a session's language.
///
/// ```swift
/// FormWords(language: "fr-CA")?.back  // "Retour"
/// ```
public struct FormWords: Sendable {
  let wording: Wording

  package init(_ wording: Wording) { self.wording = wording }

  /// The words for a language tag, in English if it is not built in. It is `nil` if the text is not a tag.
  public init?(language: String) {
    guard Wording.isTag(language) else { return nil }
    wording = Wording(language)
  }

  /// The language tag that was asked for, in lower case.
  public var language: String { wording.tag }
  /// The tag of the built-in language that these words are in, such as `fr` for `fr-ca`.
  public var builtInLanguage: String { wording.language.tag }
  /// The tag of the language that is shown: ``language``, unless neither the form nor the engine has words in it.
  public var shownLanguage: String { wording.servedTag.text }
  /// Whether the language that is shown runs right to left.
  public var isRightToLeft: Bool { wording.servedTag.isRightToLeft }

  /// The language's name in itself, such as "Deutsch" or "Français (CA)". It is the tag if no name is known.
  public var languageName: String {
    let tag = LanguageTag(language)
    guard let name = Language.builtIn(for: tag)?.name ?? Conventions.of(tag)?.name.capitalisingFirst, !name.isEmpty
    else { return language }
    let region = language.pieces(between: "-").dropFirst().first { $0.count <= 3 }
    return region.map { "\(name) (\($0.uppercased()))" } ?? name
  }

  /// "Yes".
  public var yes: String { wording.say(.yes) }
  /// "No".
  public var no: String { wording.say(.no) }
  /// "Start", for the button that begins a form.
  public var start: String { wording.say(.start) }
  /// "Continue", for the button that goes on.
  public var next: String { wording.say(.continueForm) }
  /// "Back".
  public var back: String { wording.say(.back) }
  /// "Change", beside an answer in the review.
  public var change: String { wording.say(.change) }
  /// "Start again".
  public var startAgain: String { wording.say(.startAgain) }
  /// The question to ask before starting again.
  public var confirmRestart: String { wording.say(.confirmRestart) }
  /// "Check your answers", the heading of the review.
  public var review: String { wording.say(.review) }
  /// "Done".
  public var done: String { wording.say(.done) }
  /// "(blank)", in place of an answer that was left blank.
  public var leftBlank: String { wording.say(.leftBlank) }
  /// "Error:", before an error that colour alone must not mark.
  public var errorPrefix: String { wording.say(.errorPrefix) }
  /// "Type it again", for a secret.
  public var typeAgain: String { wording.say(.typeAgain) }
  /// The hint under a secret that has been given before.
  public var secretKept: String { wording.say(.hintSecretKept) }

  /// "Remove Receipt 2", for the button that removes the item with this title.
  public func removal(of title: String) -> String { wording.say(.removeItem, title) }
  /// "Remove", beside an item in a list.
  public var remove: String { wording.say(.remove) }

  /// "Remove Receipt 2?", to ask before the item with this title is removed.
  public func confirmRemoval(of title: String) -> String { wording.say(.confirmRemoval, title) }

  /// "Total: £30.00", for a value that is shown under a label.
  public func line(_ label: String, _ value: String) -> String { wording.say(.labelAndValue, label, value) }

  /// A date as the language writes it, such as "25 December 2026".
  public func text(of date: CalendarDate) -> String { wording.conventions.format(date) }

  /// What a typed yes or no means, in this language or in English.
  public func yesOrNo(_ text: String) -> Bool? { wording.language.boolean(text.caseless) }
}

extension FormWords: Hashable, CustomReflectable {
  /// Whether both are for one language tag.
  public static func == (a: FormWords, b: FormWords) -> Bool { a.language == b.language }
  /// Hashes the language tag.
  public func hash(into hasher: inout Hasher) { hasher.combine(language) }
  /// A mirror that shows the language tag.
  public var customMirror: Mirror { Mirror(self, children: ["language": language], displayStyle: .struct) }
}

extension FormWords: Codable {
  /// Decodes the words from their language tag.
  public init(from decoder: any Decoder) throws { self.init(Wording(try String(from: decoder))) }
  /// Encodes the language tag.
  public func encode(to encoder: any Encoder) throws { try language.encode(to: encoder) }
}
