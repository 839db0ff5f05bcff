/// A question or a note on a screen.
public struct FormQuestion: Hashable, Identifiable, Sendable, Codable {
  /// One of the choices on offer.
  public struct Option: Hashable, Identifiable, Sendable, Codable {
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

    /// Its value, which no other option of the question has.
    public var id: FormValue { value }
  }

  /// The keys that suit an answer, on a device that can choose them.
  public struct Keyboard: OpenSet {
    /// The name that JSON uses, and HTML's `inputmode`.
    public let rawValue: String
    /// Creates a keyboard from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// All keys.
    public static let text = Keyboard(rawValue: "text")
    /// Digits and a decimal mark.
    public static let decimal = Keyboard(rawValue: "decimal")
    /// The keys of an e-mail address.
    public static let email = Keyboard(rawValue: "email")
    /// The keys of a phone.
    public static let phone = Keyboard(rawValue: "tel")
    /// The keys of a web address.
    public static let url = Keyboard(rawValue: "url")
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

  /// The value on offer as text to put in a box. Sent back as typed, it reads as the same value.
  public internal(set) var entry = ""
  /// All that there is to choose from: ``options``, or else yes and no, or the countries.
  public internal(set) var allOptions: [Option] = []
  /// The values among ``allOptions`` that are on offer.
  public internal(set) var selected: [FormValue] = []
  /// The least value, or the fewest choices. It is `nil` if there is none, or if it is unknown or sensitive.
  public internal(set) var minimum: FormValue?
  /// The greatest value, or the most choices. It is `nil` if there is none, or if it is unknown or sensitive.
  public internal(set) var maximum: FormValue?
  /// For a type that takes any text, the fewest Unicode scalars.
  public internal(set) var minLength: Int?
  /// For a type that takes any text, the most Unicode scalars.
  public internal(set) var maxLength: Int?
  /// An example of how to write the answer, where that is not obvious.
  public internal(set) var hint: String?
  /// The keys that suit the answer.
  public internal(set) var keyboard = Keyboard.text
  /// Whether its answer is a secret or comes from one, so that it is typed unseen and never given out.
  public internal(set) var isSecret = false
  /// Whether the form asks for its answer to be typed twice.
  public internal(set) var needsConfirmation = false
  /// Whether the value on offer is a default that other answers can change. Left out of a submission, it follows them.
  public internal(set) var followsAnswers = false

  /// Whether ``AnswerStyle/prompt`` takes a number from 1 as the option at that place.
  public var isNumbered: Bool {
    !options.isEmpty && Self.canNumber(options.lazy.flatMap { [$0.value.spelling ?? "", $0.label] })
  }

  /// A list whose values or labels are numbers gets no numbers of its own.
  static func canNumber(_ names: some Sequence<String>) -> Bool {
    names.allSatisfy { ExactDecimal($0.caseless) == nil }
  }
}

extension FormQuestion: CustomReflectable {
  /// A mirror that leaves out ``entry``, which would show a sensitive answer.
  public var customMirror: Mirror {
    Mirror(self, children: ["id": id, "type": type, "label": label, "value": value as Any], displayStyle: .struct)
  }
}

extension FormQuestion.Option {
  init(_ value: FormValue, label: String) {
    self.init(value: value, label: label, help: nil, isExclusive: false, meta: nil)
  }

  init(_ choice: Choice, label: String, help: String?) {
    self.init(value: choice.value.written, label: label, help: help, isExclusive: choice.isExclusive, meta: choice.meta)
  }
}

extension FormQuestion {
  /// Decodes a question. Keys that an earlier version did not write may be missing.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    id = try container.decode(String.self, forKey: .id)
    key = try container.decode([String].self, forKey: .key)
    path = try container.decode(String.self, forKey: .path)
    type = try container.decode(FieldType.self, forKey: .type)
    label = try container.decode(String.self, forKey: .label)
    help = try container.decodeIfPresent(String.self, forKey: .help)
    isRequired = try container.decode(Bool.self, forKey: .isRequired)
    isSensitive = try container.decode(Bool.self, forKey: .isSensitive)
    isPending = try container.decode(Bool.self, forKey: .isPending)
    value = try container.decodeIfPresent(FormValue.self, forKey: .value)
    hasOffer = try container.decode(Bool.self, forKey: .hasOffer)
    options = try container.decode([Option].self, forKey: .options)
    currency = try container.decodeIfPresent(String.self, forKey: .currency)
    meta = try container.decodeIfPresent(FormValue.self, forKey: .meta)
    entry = try container.decodeIfPresent(String.self, forKey: .entry) ?? ""
    allOptions = try container.decodeIfPresent([Option].self, forKey: .allOptions) ?? options
    selected = try container.decodeIfPresent([FormValue].self, forKey: .selected) ?? []
    minimum = try container.decodeIfPresent(FormValue.self, forKey: .minimum)
    maximum = try container.decodeIfPresent(FormValue.self, forKey: .maximum)
    minLength = try container.decodeIfPresent(Int.self, forKey: .minLength)
    maxLength = try container.decodeIfPresent(Int.self, forKey: .maxLength)
    hint = try container.decodeIfPresent(String.self, forKey: .hint)
    keyboard = try container.decodeIfPresent(Keyboard.self, forKey: .keyboard) ?? .text
    isSecret = try container.decodeIfPresent(Bool.self, forKey: .isSecret) ?? false
    needsConfirmation = try container.decodeIfPresent(Bool.self, forKey: .needsConfirmation) ?? false
    followsAnswers = try container.decodeIfPresent(Bool.self, forKey: .followsAnswers) ?? false
  }
}
