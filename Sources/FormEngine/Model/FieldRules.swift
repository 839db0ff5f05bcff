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
  package let choices: ChoiceList?
  package let choicesFrom: Formula?
  /// Whether `choices` is an empty list that no host can replace.
  package let listsNoChoices: Bool
}
