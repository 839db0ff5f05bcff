/// Reads the fields of one step, or a form's inputs, and declares their names.
package struct FieldLoader {
  package static let keys = [
    "id", "type", "label", "help", "when", "required", "default", "defaultFrom", "value", "output", "checks",
    "sensitive", "key", "renamedFrom", "messages", "autocomplete", "appearance", "show", "image", "verify",
  ]

  let names: Names
  /// The index of the step, or -1 for inputs.
  var step = -1
  /// The ids of the fields that the step's Swift code computes.
  var computed: Set<String> = []

  /// The uses of blocks around the fields, the outermost first.
  var uses: [BlockUse] = []
  /// The key of the innermost use.
  var outerKey: [String] = []
  /// The paths that the innermost use had in earlier versions of the form.
  var earlierPaths: [String] = []

  /// The keys that a field takes, apart from its type's options.
  package static func keys(of kind: any FieldKind.Type) -> [String] {
    kind.type == .note ? ["id", "type", "label", "help", "when", "image"] : keys
  }

  /// A field without a usable id or type is reported and left out.
  ///
  /// - Parameter given: The formula of a field that the form implies, as `as` does.
  func load(_ source: FormValue, offset: Int = 0, computedBy given: Formula? = nil) -> Field? {
    guard let object = ObjectReader(source, "a field", names: names), let ownID = object.identifier() else {
      return nil
    }
    let id = path(of: ownID)
    let location = object.location(of: "id")
    guard let kind = kind(in: object) else {
      object.allow(Self.keys, FieldKinds.all.flatMap { $0.options })
      // Declaring it all the same spares each expression that reads it a fault of its own.
      names.declare(id, as: Binding(slot: names.takeSlot(), shape: Shape(type: .unconstrained)), at: location)
      return nil
    }
    object.allow(Self.keys(of: kind), step < 0 ? kind.options + ["from"] : kind.options)
    object.refuseBoth("default", "defaultFrom")

    let rules = RulesLoader(object: object, kind: kind, fieldID: id).load()
    let slot = names.takeSlot()
    let role = given == nil ? role(of: id, kind: kind, in: object) : .computed
    let label = (role == .note ? object.prose("label") : object.text("label")) ?? Template(plain: ownID)
    let help = object.prose("help")
    let presentation = object.presentation(isComputed: role == .computed)
    let when = object.formula("when", .boolean)
    let requiredWhen = object["required"]?.string == nil ? nil : object.formula("required", .boolean)
    let defaultFrom = object.formula("defaultFrom", typeOfFormulas(in: kind))
    let formula = given ?? object.formula("value", typeOfFormulas(in: kind))
    let verification = object.verification(replacedBy: step < 0 ? nil : names.source.verified[id])

    var shape = shape(of: kind, rules: rules, slot: slot)
    shape.secrecy = secrecy(of: id, kind: kind, in: object, derivedFrom: [formula, defaultFrom, rules.choicesFrom])
    // An address gives its postcode away, but a list of projects does not give away the token that fetched it.
    if rules.hostChoices?.reads.reads.contains(where: { $0.secrecy == .sensitive }) == true {
      shape.secrecy = max(shape.secrecy, .sensitive)
    }
    let column = names.declare(id, as: Binding(slot: slot, shape: shape, isNote: role == .note), at: location)
    // Its checks are the only expressions of a field that can read the field itself.
    let checks = object.checks(blaming: nil)

    if verification != nil, role != .question || step < 0 {
      names.findings.add(.invalidValue, "only a question can be verified, not '\(id)'", at: location)
    }
    if rules.hostChoices != nil, role != .question || step < 0 {
      object.fail(.invalidValue, "choicesFromHost", "only a question can have its choices from the host")
    }
    return Field(
      id: id, kind: kind, role: role,
      position: Field.Position(slot: slot, step: step, offset: offset, owner: names.owner, column: column), uses: uses,
      key: outerKey + (object.key() ?? [ownID]), shape: shape,
      label: label, help: help, presentation: presentation, when: when,
      isRequired: requiredWhen == nil && object.flag("required") ?? true,
      requiredWhen: requiredWhen, defaultValue: object["default"], defaultFrom: defaultFrom, formula: formula,
      rules: rules, checks: checks, isOutput: object.flag("output") ?? true, verification: verification,
      renamedFrom: earlierPaths(of: ownID, in: object), meta: object["meta"], location: location)
  }

  func path(of id: String) -> String { uses.last.map { $0.path + "." + id } ?? id }

  func earlierPaths(of id: String, in object: ObjectReader) -> [String] {
    let ids = object.identifiers("renamedFrom")
    guard !uses.isEmpty else { return ids }
    // Renames at every level of a deep block would multiply.
    return Array((ids.map(path) + earlierPaths.flatMap { outer in ([id] + ids).map { outer + "." + $0 } }).prefix(64))
  }

  private func kind(in object: ObjectReader) -> (any FieldKind.Type)? {
    object.require("type")
    guard let name = object.string("type") else { return nil }
    if let kind = FieldKinds.named(name) { return kind }
    let suggestion = names.findings.suggest(name, from: FieldKinds.all.map { $0.type.rawValue })
    object.fail(.invalidValue, "type", "there is no field type '\(name.clipped())'", suggestion: suggestion)
    return nil
  }

  private func role(of id: String, kind: any FieldKind.Type, in object: ObjectReader) -> Field.Role {
    if kind.type == .note { return .note }
    return object.has("value") || computed.contains(id) ? .computed : .question
  }

  /// What `value` and `defaultFrom` must give.
  private func typeOfFormulas(in kind: any FieldKind.Type) -> ValueType {
    switch kind.selection {
    case .none: kind.valueType
    case .one: .mixed
    case .several: .list(.mixed)
    }
  }

  private func shape(of kind: any FieldKind.Type, rules: FieldRules, slot: Int) -> Shape {
    guard kind.selection != .none else {
      if rules.currencyFrom != nil { return Shape(type: .number, meaning: .moneyInAnyCurrency) }
      if !rules.isGrouped { return Shape(type: kind.valueType, meaning: .ungrouped) }
      return Shape(type: kind.valueType, meaning: rules.currency.map(Shape.Meaning.money) ?? kind.meaning)
    }
    if let source = rules.itemsOf?.source {
      return Shape(type: kind.selection == .one ? .number : .list(.number), meaning: .item(source))
    }
    if let source = rules.hostChoices {
      return Shape(type: kind.selection == .one ? .mixed : .list(.mixed), meaning: .lookedUp(source, slot: slot))
    }
    let type = rules.choices?.type ?? rules.choicesFrom?.shape.type.element ?? .unconstrained
    let meaning = rules.choices.map(Shape.Meaning.choice) ?? rules.choicesFrom?.shape.meaning ?? .plain
    return Shape(type: kind.selection == .one ? type : .list(type), meaning: meaning)
  }

  /// A field is as secret as it says, or as the most secret thing that it is made from.
  private func secrecy(
    of id: String, kind: any FieldKind.Type, in object: ObjectReader, derivedFrom sources: [Formula?]
  ) -> Secrecy {
    if kind.isSecret { return .secret }
    var secrecy: Secrecy = object.flag("sensitive") == true ? .sensitive : .none
    for source in sources { secrecy = max(secrecy, source?.shape.secrecy ?? .none) }
    return computed.contains(id) ? max(secrecy, names.hostSecrecy) : secrecy
  }
}
