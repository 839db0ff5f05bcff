/// A field of a loaded form.
package final class Field: Sendable {
  package enum Role { case question, computed, note }

  /// Where a field stands in its form.
  struct Position {
    let slot: Int
    let step: Int
    let offset: Int
    let owner: Int
    let column: Int
  }

  /// In a block, the ids of the uses around it come first, as in `home.town`.
  package let id: String
  package let kind: any FieldKind.Type
  package let selection: Selection
  package let role: Role
  package let slot: Int
  /// The index of its step, or -1 for an input.
  package let step: Int
  /// Its place among its step's fields.
  package let offset: Int
  /// The index of the repeat whose items hold it, or -1.
  package let owner: Int
  /// Its column in those items.
  package let column: Int
  /// The uses of blocks that it is in, the outermost first.
  package let uses: [BlockUse]
  package let key: [String]
  package let shape: Shape
  package let label: Template
  package let help: Template?
  package let presentation: Presentation
  package let when: Formula?
  package let isRequired: Bool
  package let requiredWhen: Formula?
  package let defaultValue: FormValue?
  package let defaultFrom: Formula?
  /// How a computed field gets its value, unless its Swift step computes it.
  package let formula: Formula?
  package let rules: FieldRules
  package let checks: [Check]
  /// Whether spaces alone are an answer, as they are to a secret.
  private let keepsSpaces: Bool
  package let isOutput: Bool
  package let verification: VerificationRule?
  /// Whether the host verifies it or supplies its choices.
  let involvesHost: Bool
  package let renamedFrom: [String]
  package let meta: FormValue?
  package let location: Location
  /// Whether it always applies, and has no condition to test, not even on a choice.
  let isUnconditional: Bool
  /// Whether no answer can change how it is asked: its words, its choices, its bounds and what it has on offer.
  let isAlwaysAskedAlike: Bool
  let unansweredQuestion = QuestionCache()

  init(
    id: String, kind: any FieldKind.Type, role: Role, position: Position, uses: [BlockUse], key: [String], shape: Shape,
    label: Template, help: Template?, presentation: Presentation, when: Formula?, isRequired: Bool,
    requiredWhen: Formula?,
    defaultValue: FormValue?,
    defaultFrom: Formula?, formula: Formula?, rules: FieldRules, checks: [Check], isOutput: Bool,
    verification: VerificationRule?,
    renamedFrom: [String], meta: FormValue?, location: Location
  ) {
    self.id = id
    self.kind = kind
    self.role = role
    slot = position.slot
    step = position.step
    offset = position.offset
    owner = position.owner
    column = position.column
    self.uses = uses
    self.key = key
    self.shape = shape
    self.label = label
    self.help = help
    self.presentation = presentation
    self.when = when
    self.isRequired = isRequired
    self.requiredWhen = requiredWhen
    self.defaultValue = defaultValue
    self.defaultFrom = defaultFrom
    self.formula = formula
    self.rules = rules
    self.checks = checks
    self.isOutput = isOutput
    self.verification = verification
    involvesHost = verification != nil || rules.hostChoices != nil
    self.renamedFrom = renamedFrom
    self.meta = meta
    self.location = location
    selection = kind.selection
    keepsSpaces = kind.isSecret
    isUnconditional =
      when == nil && uses.allSatisfy { $0.when == nil }
      && (selection == .none || rules.choices.map { !$0.choices.isEmpty && $0.conditions.isEmpty } == true)
    let hasPlainWords =
      label.plain != nil && (help == nil || help?.plain != nil) && presentation.image == nil && role != .computed
      && uses.isEmpty
    let hasPlainChoices =
      rules.choices.map { $0.plainOptions != nil && $0.conditions.isEmpty } ?? (selection == .none)
    let hasPlainRules = requiredWhen == nil && rules.minFrom == nil && rules.maxFrom == nil && rules.currencyFrom == nil
    let hasPlainHint = kind.valueType != .file  // A size has the region's decimal mark.
    isAlwaysAskedAlike =
      hasPlainWords && hasPlainChoices && hasPlainRules && hasPlainHint && defaultValue == nil && defaultFrom == nil
  }

  package var type: FieldType { kind.type }
  package var hasChoices: Bool { selection != .none }
  package var hasDefault: Bool { defaultValue != nil || defaultFrom != nil }
  package var isSensitive: Bool { shape.secrecy > .none }
  /// Whether it has a place on its page: a question, a note, or a computed value with `show`.
  package var isOnPage: Bool { role != .computed || presentation.isShown }

  /// Its `when`, after those of the uses around it.
  package var conditions: [Formula] { uses.compactMap(\.when) + [when].compactMap { $0 } }
  /// Its name in errors, within its item.
  package var path: String { key.count == 1 ? key[0] : key.joined(separator: ".") }

  /// How its bounds are written and shown. Unlike its value, they are not sensitive in themselves.
  func boundShape(in scope: Scope) -> Shape {
    if shape.isMonth { return Shape(type: .date, meaning: .month) }
    if shape.isUngrouped { return Shape(type: .number, meaning: .ungrouped) }
    return Shape(type: .unconstrained, meaning: currency(in: scope).map(Shape.Meaning.money) ?? .plain)
  }

  /// Whether its possible values are fixed and few enough to try one by one: yes or no, or one of a list.
  var hasFewValues: Bool { hasChoices ? selection == .one && rules.choices != nil : shape.type == .boolean }

  /// Whether it applies whenever its step does.
  var alwaysApplies: Bool {
    conditions.isEmpty && (!hasChoices || rules.choices?.choices.contains { $0.when == nil } == true)
  }

  /// Whether an answer means "left blank". Spaces are a secret like any other.
  package func isBlank(_ answer: FormValue) -> Bool {
    keepsSpaces ? answer.string?.isEmpty ?? answer.isEmptyAnswer : answer.isEmptyAnswer
  }

  /// The expressions that a value must satisfy.
  package var constraints: [Formula] { [rules.minFrom, rules.maxFrom].compactMap { $0 } + checks.map(\.assertion) }

  /// The expressions that decide whether it applies, and what it may hold.
  package var routing: [Formula] {
    conditions
      + [requiredWhen, formula, rules.choicesFrom, rules.currencyFrom, rules.itemsOf?.hasItems].compactMap { $0 }
      + (rules.choices?.conditions ?? [])
  }
}

/// An assertion, and what to say when it does not hold.
package struct Check: Sendable {
  package let assertion: Formula
  package let message: Template
  /// The id of the field to blame, for a step's check.
  package let field: String?
  /// The slot of that field, if it is in another step.
  let slotOfEarlierField: Int?
}
