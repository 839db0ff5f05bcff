/// The options that go with a field's type.
package struct FieldRules: Sendable {
  package let min: Value?
  package let max: Value?
  package let minFrom: Formula?
  package let maxFrom: Formula?
  package let minLength: Int
  package let maxLength: Int
  package let pattern: Pattern?
  let patternMessage: Template?
  package let confirms: Bool
  package let currency: Currency?
  /// How many decimals a number may have, if that is limited.
  package let decimals: Int?
  /// Whether a number is shown with marks between its thousands.
  let isGrouped: Bool
  package let choices: ChoiceList?
  package let choicesFrom: Formula?
  package let itemsOf: ItemChoices?
  package let hostChoices: HostChoices?
  /// Whether `choices` is an empty list that no host can replace.
  package let listsNoChoices: Bool

  /// The code of an amount's currency, where other answers decide it.
  package let currencyFrom: Formula?
  /// The only answer that a boolean takes.
  package let mustBe: Bool?
  /// The country of a phone number that has no country code.
  package let phoneRegion: PhoneRegion?
  /// The codes that a country may have, if not all are on offer.
  package let countries: Set<String>?
  /// The extensions that a file may have, in lower case. With none, it may have any.
  package let extensions: [String]
  package let maxBytes: Int
  package let pathKind: PathKind?
  package let exists: Bool?
  package let appearance: FormQuestion.Appearance?
  package let source: InputSource?

  package var hasBounds: Bool { min != nil || max != nil || minFrom != nil || maxFrom != nil }
}
