/// Opens a repeat with `each`: a join to an earlier repeat, or a spread over a multiple choice.
extension RepeatLoader {
  mutating func openEach() {
    for key in ["min", "max", "count", "unique", "flatten", "addLabel"] { object.refuseBoth("each", key) }
    let isOpen = object.has("as") ? openSpread() : openJoin()
    // After a fault, the step is read as a plain repeat, to find its other faults.
    if !isOpen { beginOwnItems() }
  }

  private mutating func openJoin() -> Bool {
    if let name = object["each"]?.string, names[name]?.shape.type.element?.isChoosable == true {
      object.fail(
        .missingKey, "each", "'\(name)' is not a repeat, so this needs 'as'",
        suggestion: "'as' names the field that holds each chosen value")
      return false
    }
    guard let list = object.repeatInSight("each")?.formula, let item = list.shape.type.itemID.flatMap(names.item) else {
      return false
    }
    if let fault = obstacle(toJoining: item, slot: list.reads[0]) {
      object.fail(.invalidValue, "each", fault)
      return false
    }
    for key in ["key", "renamedFrom"] where step.has(key) {
      step.fail(.invalidValue, key, "this step's fields join the items of '\(item.id)', so it takes no '\(key)'")
    }
    let hasItems = list.hasItems(where: object.condition("where", on: list.shape.type))
    joinedID = item.id
    repetition.owner = item.owner
    repetition.indexSlot = item.indexSlot
    repetition.listSlot = names.takeSlot()
    names.begin(item, firstSlot: repetition.listSlot)
    repetition.join = Repetition.Join(
      source: list, width: item.width, condition: object.formula("where", .boolean), hasItems: hasItems)
    return true
  }

  private func obstacle(toJoining item: ItemNames, slot: Int) -> String? {
    if names.openLists[slot] != nil { return "'each' cannot go through '\(item.id)' from inside it" }
    if item.outerOwner != names.owner { return "'each' must stand at the same level as '\(item.id)'" }
    return item.flattened == nil ? nil : "'\(item.id)' is flattened, so its items cannot take more fields"
  }

  private mutating func openSpread() -> Bool {
    guard let fieldID = object.identifier("as"), let chosen = object.formula("each", .unconstrained),
      chosen.shape.type != .unconstrained
    else { return false }
    guard case .slot = chosen.term, let type = chosen.shape.type.element, type.isChoosable else {
      object.fail(
        .typeMismatch, "each", "with 'as', 'each' must name a multichoice or a ranking",
        suggestion: "for a repeat, leave 'as' out")
      return false
    }
    var shape = chosen.shape
    shape.type = type
    var tested = ItemNames(id: id, owner: index, indexSlot: -1, outerOwner: names.owner)
    tested.bindings[fieldID] = Binding(slot: -1, shape: shape, column: 0)
    let condition = object.formula("where", .boolean, testing: tested)
    let kept = condition.map { Term.column(.filter(.itemised(chosen.term), where: $0.term), 0) } ?? chosen.term
    func formula(_ term: Term, _ source: String, _ shape: Shape, reading more: [Int] = []) -> Formula {
      Formula(
        term, source: source, location: chosen.location, shape: shape,
        reads: chosen.reads + (condition?.reads ?? []) + more)
    }

    let counted = [chosen.source, condition?.source].compactMap { $0 }.joined(separator: ", ")
    repetition.count = formula(.call(.size, [kept]), "count(\(counted))", Shape(type: .number))
    beginOwnItems()
    let slot = repetition.indexSlot
    let value = formula(.chosen(from: names.sharing(kept), at: .slot(slot)), chosen.source, shape, reading: [slot])
    let source = FormValue(members: ["id": object["as"], "type": "choice", "choicesFrom": object["each"]])
    if let field = FieldLoader(names: names, step: index).load(source, computedBy: value) {
      repetition.spread = Repetition.Spread(values: formula(kept, chosen.source, chosen.shape), field: field)
    }
    return true
  }
}
