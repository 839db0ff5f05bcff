/// All that is particular to one field type. Each type is one file in `FieldTypes/`, and a line in `FieldKinds`.
///
/// Most requirements have a default, which suits a type that holds a line of text.
package protocol FieldKind: Sendable {
  static var type: FieldType { get }
  /// The keys that it takes beyond those of every field.
  static var options: [String] { get }

  /// The type of its value or, if it has choices, of its bounds.
  static var valueType: ValueType { get }
  static var meaning: Shape.Meaning { get }
  static var selection: Selection { get }
  /// Whether its answer is hidden, and kept exactly as typed.
  static var isSecret: Bool { get }
  /// Whether any text will do, within the lengths and the pattern that the form gives.
  static var takesAnyText: Bool { get }
  /// Its `maxLength` unless the form gives one.
  static var longestText: Int { get }
  /// Its `decimals`, if the form has no say in them.
  static var fixedDecimals: Int? { get }
  static var bounds: BoundStyle { get }
  /// The values of `appearance` that it takes.
  static var appearances: [FormQuestion.Appearance] { get }
  /// Its HTML autofill token, unless the form gives one.
  static var autocomplete: String? { get }

  /// An example of how to write the answer, where that is not obvious.
  static func hint(for rules: FieldRules, in wording: Wording) -> String?

  /// What an answer that is not blank means. The field's bounds and checks are applied afterwards.
  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value

  /// Ways to write a value for a person to edit, best first. The first that reads back is offered.
  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String]

  /// The choices that every field of the type has.
  static func builtInOptions(for rules: FieldRules, in language: Language) -> [FormQuestion.Option]
  static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard

  /// The JSON Schema of an answer as a result spells it.
  static func schema(for rules: FieldRules) -> FormValue

  /// Valid answers that are plainly made up, for a type that holds text but does not take just any.
  static func samples(avoiding taken: Set<String>) -> [String]?
}

extension FieldKind {
  package static var options: [String] { [] }

  package static var valueType: ValueType { .text }
  package static var meaning: Shape.Meaning { .plain }
  package static var selection: Selection { .none }
  package static var isSecret: Bool { false }
  package static var takesAnyText: Bool { false }
  package static var longestText: Int { Limits.textLength }
  package static var fixedDecimals: Int? { nil }
  package static var bounds: BoundStyle { .number }
  package static var appearances: [FormQuestion.Appearance] { [] }
  package static var autocomplete: String? { nil }

  package static func hint(for rules: FieldRules, in wording: Wording) -> String? { nil }

  package static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    [value.written.spelling ?? ""]
  }

  package static func builtInOptions(for rules: FieldRules, in language: Language) -> [FormQuestion.Option] { [] }
  package static func keyboard(for rules: FieldRules) -> FormQuestion.Keyboard { .text }
  package static func samples(avoiding taken: Set<String>) -> [String]? { nil }
}

/// How many of a form's own choices a field takes.
package enum Selection: Sendable {
  case none, one, several
}

/// How a field type's `min` and `max` are written in a form, and worded when an answer passes them.
package struct BoundStyle: Sendable {
  static let options = ["min", "max", "minFrom", "maxFrom"]

  static let number = BoundStyle(example: "12.5", tooSmall: .atLeast, tooLarge: .atMost) {
    $0.spelling.flatMap(ExactDecimal.init).map(Value.number)
  }

  let example: String
  let tooSmall: Message
  let tooLarge: Message
  let read: @Sendable (FormValue) -> Value?
  /// Turns a date into the bound that takes in all of its day or month.
  var widen: (@Sendable (CalendarDate, _ isUpper: Bool) -> Value)?

  func widened(_ bound: Value, isUpper: Bool) -> Value {
    guard let date = bound.date, let widen else { return bound }
    return widen(date, isUpper)
  }
}

/// A closed set of codes that people know by name, as they do countries.
package protocol CodeList: Sendable {
  static func contains(_ code: String) -> Bool
  static func name(of code: String, in language: Language) -> String?
  /// What to tell an author who has written this in place of a code.
  static func suggestion(for mistake: String) -> String
}
