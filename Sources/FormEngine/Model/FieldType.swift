/// The kind of answer that a field takes.
public struct FieldType: OpenSet {
  /// The name that form files use.
  public let rawValue: String
  /// Creates a type from its name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// A line of text, trimmed.
  public static let text = FieldType(rawValue: "text")
  /// Several lines of text.
  public static let multiline = FieldType(rawValue: "multiline")
  /// Text that is hidden, and kept exactly as typed.
  public static let secret = FieldType(rawValue: "secret")
  /// A whole number.
  public static let integer = FieldType(rawValue: "integer")
  /// An exact decimal number.
  public static let number = FieldType(rawValue: "number")
  /// An amount in one currency.
  public static let money = FieldType(rawValue: "money")
  /// Yes or no.
  public static let boolean = FieldType(rawValue: "boolean")
  /// A day, with no time zone.
  public static let date = FieldType(rawValue: "date")
  /// A time of day, to the minute.
  public static let time = FieldType(rawValue: "time")
  /// One of a list.
  public static let choice = FieldType(rawValue: "choice")
  /// Any number of a list.
  public static let multichoice = FieldType(rawValue: "multichoice")
  /// A country, as its ISO 3166 code.
  public static let country = FieldType(rawValue: "country")
  /// An e-mail address.
  public static let email = FieldType(rawValue: "email")
  /// A phone number with its country code.
  public static let phone = FieldType(rawValue: "phone")
  /// A web address.
  public static let url = FieldType(rawValue: "url")
  /// An international bank account number.
  public static let iban = FieldType(rawValue: "iban")
  /// A bank's identifier code.
  public static let bic = FieldType(rawValue: "bic")
  /// Words to read, with no answer.
  public static let note = FieldType(rawValue: "note")
}

extension FieldType {
  /// An example of how to write the answer, where that is not obvious.
  package var hint: Message? { [.date: .hintDate, .time: .hintTime, .phone: .hintPhone][self] }
}

/// The field types as a closed set, so that the compiler finds each place that a new one must be handled.
package enum FieldKind: String, CaseIterable, Sendable {
  case text, multiline, secret, integer, number, money, boolean, date, time, choice, multichoice, country
  case email, phone, url, iban, bic, note

  /// The keys that a field of this type takes beyond those of every field.
  package var options: [String] {
    switch self {
    case .text, .multiline: ["minLength", "maxLength", "pattern", "patternMessage"]
    case .secret: ["minLength", "maxLength", "pattern", "patternMessage", "confirm"]
    case .integer, .date, .time: ["min", "max", "minFrom", "maxFrom"]
    case .number: ["min", "max", "minFrom", "maxFrom", "decimals"]
    case .money: ["min", "max", "minFrom", "maxFrom", "currency"]
    case .choice: ["choices", "choicesFrom"]
    case .multichoice: ["choices", "choicesFrom", "min", "max", "minFrom", "maxFrom"]
    case .boolean, .country, .email, .phone, .url, .iban, .bic, .note: []
    }
  }

  /// The type of its value, or for choices, of its bounds.
  var valueType: ValueType {
    switch self {
    case .integer, .number, .money, .choice, .multichoice: .number
    case .boolean: .boolean
    case .date: .date
    case .time: .time
    case .text, .multiline, .secret, .country, .email, .phone, .url, .iban, .bic, .note: .text
    }
  }

  package var hasChoices: Bool { self == .choice || self == .multichoice }
}
