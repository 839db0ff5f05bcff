/// A question or a note on a screen.
public struct FormQuestion: Equatable, Sendable, Codable {
  /// One of the choices on offer.
  public struct Option: Equatable, Sendable, Codable {
    /// What to submit for it.
    public let value: FormValue
    /// What to show for it.
    public let label: String
    /// More about it.
    public let help: String?
    /// Whether it cannot be combined with another.
    public let isExclusive: Bool
    /// The choice's `meta`.
    public let meta: FormValue?
  }

  /// The keys that suit an answer, on a device that can choose them.
  package struct Keyboard: OpenSet {
    /// The name that JSON uses, and HTML's `inputmode`.
    package let rawValue: String
    /// Creates a keyboard from its name.
    package init(rawValue: String) { self.rawValue = rawValue }

    /// All keys.
    package static let text = Keyboard(rawValue: "text")
    /// Digits and a decimal mark.
    package static let decimal = Keyboard(rawValue: "decimal")
    /// The keys of an e-mail address.
    package static let email = Keyboard(rawValue: "email")
    /// The keys of a phone.
    package static let phone = Keyboard(rawValue: "tel")
    /// The keys of a web address.
    package static let url = Keyboard(rawValue: "url")
  }

  package static let anotherKey = "another"

  /// The field's id.
  public let id: String
  /// Where its answer goes in a submission: one key, or several for a nested one.
  public let key: [String]
  /// Its name in errors.
  public let path: String
  /// The kind of answer that it takes.
  public let type: FieldType
  /// The question, or the note's words.
  public let label: String
  /// More about it.
  public let help: String?
  /// Whether it needs an answer.
  public let isRequired: Bool
  /// Whether its answer must be kept from view.
  public let isSensitive: Bool
  /// Whether it applies only if other questions on the screen are answered in some way.
  public let isPending: Bool
  /// The value on offer: the earlier answer, else the default. A secret is never given out.
  public let value: FormValue?
  /// Whether leaving it out of a submission takes a value, as it does for a secret that was given earlier.
  public let hasOffer: Bool
  /// The choices on offer, for a choice or a multiple choice.
  public let options: [Option]
  /// The ISO 4217 code, for money.
  public let currency: String?
  /// The field's `meta`.
  public let meta: FormValue?
}

extension FormQuestion.Option {
  init(_ value: FormValue, label: String) {
    self.init(value: value, label: label, help: nil, isExclusive: false, meta: nil)
  }

  init(_ choice: Choice, label: String, help: String?) {
    self.init(value: choice.value.written, label: label, help: help, isExclusive: choice.isExclusive, meta: choice.meta)
  }
}
