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
    /// A picture of it.
    public internal(set) var image: Image?

    /// Its value, which no other option of the question has.
    public var id: FormValue { value }
  }

  /// A picture. A front end that cannot show it gives its words and its address.
  public struct Image: Hashable, Sendable, Codable {
    /// An http or https address, or a path.
    public let url: String
    /// What it shows, in words.
    public let alt: String
  }

  /// A use of a block, which neighbouring questions share.
  public struct Block: Hashable, Identifiable, Sendable, Codable {
    /// Its id, after those of the uses around it.
    public let id: String
    /// The heading of its questions.
    public let label: String?
    /// More about them.
    public let help: String?
  }

  /// How the form's author would like a question to look. It changes no data, and a front end may disregard it.
  public struct Appearance: OpenSet {
    /// The name that form files use.
    public let rawValue: String
    /// Creates an appearance from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// One box to tick, for a boolean.
    public static let checkbox = Appearance(rawValue: "checkbox")
    /// The options on one line.
    public static let scale = Appearance(rawValue: "scale")
    /// A list that drops down.
    public static let dropdown = Appearance(rawValue: "dropdown")
    /// A row in a table with its neighbours that have the same options.
    public static let grid = Appearance(rawValue: "grid")
    /// A file that may be drawn.
    public static let signature = Appearance(rawValue: "signature")

    package static let all = [checkbox, scale, dropdown, grid, signature]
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

  /// Keeps a question as cheap to copy as one reference.
  private final class Box: Sendable {
    let details: Details

    init(_ details: consuming Details) { self.details = details }
  }

  package static let anotherKey = "another"

  private let box: Box

  init(_ details: consuming Details) { box = Box(details) }

  /// The field's id. In a block, those of the uses come first, as in `home.town`.
  public var id: String { box.details.id }
  /// Where its answer goes in a submission: one key, or several for a nested one.
  public var key: [String] { box.details.key }
  /// Its name in errors.
  public var path: String { box.details.path }
  /// The kind of answer that it takes.
  public var type: FieldType { box.details.type }
  /// The question, or the note's words.
  public var label: String { box.details.label }
  /// More about it.
  public var help: String? { box.details.help }
  /// Whether it needs an answer.
  public var isRequired: Bool { box.details.isRequired }
  /// Whether its answer must be kept from view.
  public var isSensitive: Bool { box.details.isSensitive }
  /// Whether it applies only if other questions on the screen are answered in some way.
  public var isPending: Bool { box.details.isPending }
  /// The value on offer: the earlier answer, else the default. A secret is never given out.
  public var value: FormValue? { box.details.value }
  /// Whether leaving it out of a submission takes a value, as it does for a secret that was given earlier.
  public var hasOffer: Bool { box.details.hasOffer }
  /// The choices on offer, for a choice or a multiple choice.
  public var options: [Option] { box.details.options }
  /// The ISO 4217 code, for money.
  public var currency: String? { box.details.currency }
  /// The field's `meta`.
  public var meta: FormValue? { box.details.meta }

  /// The value on offer as text to put in a box. Sent back as typed, it reads as the same value.
  public var entry: String { box.details.entry }
  /// All that there is to choose from: ``options``, or else yes and no, or the countries.
  public var allOptions: [Option] { box.details.allOptions }
  /// The values among ``allOptions`` that are on offer.
  public var selected: [FormValue] { box.details.selected }
  /// The least value, or the fewest choices. It is `nil` if there is none, or if it is unknown or sensitive.
  public var minimum: FormValue? { box.details.minimum }
  /// The greatest value, or the most choices. It is `nil` if there is none, or if it is unknown or sensitive.
  public var maximum: FormValue? { box.details.maximum }
  /// For a type that takes any text, the fewest Unicode scalars.
  public var minLength: Int? { box.details.minLength }
  /// For a type that takes any text, the most Unicode scalars.
  public var maxLength: Int? { box.details.maxLength }
  /// An example of how to write the answer, where that is not obvious.
  public var hint: String? { box.details.hint }
  /// The keys that suit the answer.
  public var keyboard: Keyboard { box.details.keyboard }
  /// Whether its answer is a secret or comes from one, so that it is typed unseen and never given out.
  public var isSecret: Bool { box.details.isSecret }
  /// Whether the form asks for its answer to be typed twice.
  public var needsConfirmation: Bool { box.details.needsConfirmation }
  /// Whether the value on offer is a default that other answers can change. Left out of a submission, it follows them.
  public var followsAnswers: Bool { box.details.followsAnswers }

  /// The uses of blocks that it is in, the outermost first.
  public var blocks: [Block] { box.details.blocks ?? [] }
  /// Whether its options are the items of a repeat. Each value is then a place from 1, which a prompt shows as its number.
  public var choosesItems: Bool { box.details.choosesItems ?? false }
  /// Whether the host looks its options up. The same value may then mean something else after an earlier answer changes.
  public var hasChoicesFromHost: Bool { box.details.hasChoicesFromHost ?? false }
  /// How the author would like it to look.
  public var appearance: Appearance? { box.details.appearance }
  /// The HTML autofill token for its answer, such as `postal-code`.
  public var autocomplete: String? { box.details.autocomplete }
  /// A picture that goes with it.
  public var image: Image? { box.details.image }
  /// For a file, the extensions that it may have, in lower case. With none, it may have any.
  public var extensions: [String] { box.details.extensions ?? [] }
  /// For a file, its greatest size.
  public var maxBytes: Int? { box.details.maxBytes }
  /// A value in words: the file on offer or, for a note that stands for a computed field, that field's value.
  public var valueText: String? { box.details.valueText }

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
  public init(from decoder: any Decoder) throws { self.init(try Details(from: decoder)) }
  /// Encodes the question.
  public func encode(to encoder: any Encoder) throws { try box.details.encode(to: encoder) }

  /// Whether both agree in every property.
  public static func == (a: FormQuestion, b: FormQuestion) -> Bool { a.box.details == b.box.details }
  /// Hashes every property.
  public func hash(into hasher: inout Hasher) { hasher.combine(box.details) }
}
