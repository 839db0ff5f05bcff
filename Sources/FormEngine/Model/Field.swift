/// A field of a loaded form.
package final class Field: Sendable {
  package enum Role { case question, computed, note }

  package static let keys = [
    "id", "type", "label", "help", "when", "required", "default", "defaultFrom", "value", "output", "checks",
    "sensitive", "key", "renamedFrom",
  ]

  package static let noteKeys = ["id", "type", "label", "help", "when"]

  package let id: String
  package let kind: any FieldKind.Type
  package let selection: Selection
  package let role: Role
  package let slot: Int
  /// The index of its step, or -1 for an input.
  package let step: Int
  package let key: [String]
  package let shape: Shape
  package let label: Template
  package let help: Template?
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
  package let isVerified: Bool
  package let renamedFrom: [String]
  package let meta: FormValue?
  package let location: Location

  package var type: FieldType { kind.type }
  package var hasChoices: Bool { selection != .none }
  package var hasDefault: Bool { defaultValue != nil || defaultFrom != nil }
  package var isSensitive: Bool { shape.secrecy > .none }

  /// Whether its possible values are fixed and few enough to try one by one: yes or no, or one of a list.
  var hasFewValues: Bool { hasChoices ? selection == .one && rules.choices != nil : shape.type == .boolean }

  /// Reads a field and declares its name. A field without a usable id or type is reported and left out.
  init?(_ source: FormValue, step: Int, host: StepDeclaration?, names: Names) {
    guard let object = ObjectReader(source, "a field", names: names), let id = object.identifier() else { return nil }
    guard let kind = object.kind() else {
      object.allow(Self.keys, FieldKinds.all.flatMap { $0.options })
      names.declare(
        id, as: Binding(slot: names.takeSlot(), shape: Shape(type: .unconstrained)), at: object.location(of: "id"))
      return nil
    }
    object.allow(kind.type == .note ? Self.noteKeys : Self.keys, kind.options)
    object.refuseBoth("default", "defaultFrom")
    let isHostComputed = host?.computed.contains(id) ?? false
    let rules = FieldRules(object, kind: kind)
    var shape = rules.shape(of: kind)
    self.id = id
    self.kind = kind
    selection = kind.selection
    keepsSpaces = kind.isSecret
    self.step = step
    self.rules = rules
    slot = names.takeSlot()
    role = kind.type == .note ? .note : object.has("value") || isHostComputed ? .computed : .question
    key = object.key() ?? [id]
    label = object.text("label") ?? Template(plain: id)
    help = object.text("help")
    when = object.formula("when", .boolean)
    requiredWhen = object["required"]?.string == nil ? nil : object.formula("required", .boolean)
    isRequired = object["required"]?.string == nil && object.flag("required") ?? true
    let resultType: ValueType =
      kind.selection == .one ? .mixed : kind.selection == .several ? .list(.mixed) : shape.type
    defaultValue = object["default"]
    defaultFrom = object.formula("defaultFrom", resultType)
    formula = object.formula("value", resultType)
    isOutput = object.flag("output") ?? true
    isVerified = host?.verified.contains(id) ?? false
    renamedFrom = object.identifiers("renamedFrom")
    meta = object["meta"]
    location = object.location(of: "id")
    let declared: Secrecy = kind.isSecret ? .secret : object.flag("sensitive") == true ? .sensitive : .none
    shape.secrecy = [formula, defaultFrom, rules.choicesFrom].reduce(declared) { max($0, $1?.shape.secrecy ?? .none) }
    if isHostComputed { shape.secrecy = max(shape.secrecy, names.hostSecrecy) }
    self.shape = shape
    names.declare(id, as: Binding(slot: slot, shape: shape, isNote: kind.type == .note), at: location)
    checks = object.list("checks").compactMap { Check($0, targets: nil, names: names) }
    if isVerified, role != .question {
      names.findings.add(.invalidValue, "only a question can be verified, not '\(id)'", at: location)
    }
  }

  /// Whether an answer means "left blank". Spaces are a secret like any other.
  package func isBlank(_ answer: FormValue) -> Bool {
    keepsSpaces ? answer.string?.isEmpty ?? answer.isEmptyAnswer : answer.isEmptyAnswer
  }

  /// The expressions that a value must satisfy.
  package var constraints: [Formula] { [rules.minFrom, rules.maxFrom].compactMap { $0 } + checks.map(\.assertion) }

  /// The expressions that decide whether it applies, and what it may hold.
  package var routing: [Formula] {
    [when, requiredWhen, formula, rules.choicesFrom].compactMap { $0 } + (rules.choices?.conditions ?? [])
  }
}

/// An assertion, and what to say when it does not hold.
package struct Check: Sendable {
  package let assertion: Formula
  package let message: Template
  /// The field to blame, for a step's check.
  package let field: String?

  /// - Parameter targets: The ids that `field` may name, or `nil` for a field's own check.
  init?(_ source: FormValue, targets: [String]?, names: Names) {
    guard let object = ObjectReader(source, "a check", names: names) else { return nil }
    object.allow(["assert", "message"], targets == nil ? [] : ["field"])
    object.require("assert")
    object.require("message")
    field = targets == nil ? nil : object.string("field")
    if let field, let targets, !targets.contains(field) {
      object.fail(
        .unknownName, "field", "this step has no field '\(field)'",
        suggestion: names.findings.suggest(field, from: targets))
    }
    let assertion = object.formula("assert", .boolean)
    let message = object.text("message")
    guard let assertion, let message else { return nil }
    self.assertion = assertion
    self.message = message
  }
}
