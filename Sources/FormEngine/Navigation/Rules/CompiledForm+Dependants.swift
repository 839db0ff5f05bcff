extension CompiledForm {
  /// The later repeats whose `count` hangs on a repeat's list, directly or through other values.
  func repeats(countedFrom source: Step) -> [Step] {
    var changes = Changes()
    changes.addList(of: source, in: self)
    var dependants: [Step] = []
    for step in steps[source.span.upperBound...] {
      let isCounted = step.repetition?.spread == nil && changes.affect(step.repetition?.count)
      if isCounted { dependants.append(step) }
      let joined = step.repetition?.join?.source.reads ?? []
      if isCounted || joined.contains(where: changes.slots.contains) { changes.addList(of: step, in: self) }
      if joined.contains(where: changes.holders.contains) { changes.addHolders(of: step, in: self) }
      for field in step.fields where changes.affect(field, of: step) {
        changes.slots.insert(field.slot)
        if step.holder != nil { changes.addHolders(of: step, in: self) }
      }
    }
    return dependants
  }
}

/// What may change when a list loses an item.
private struct Changes {
  var slots: Set<Int> = []
  /// The slots of lists that keep their length, but whose items hold something that changes.
  var holders: Set<Int> = []

  mutating func addList(of step: Step, in form: CompiledForm) {
    if let slot = step.repetition?.listSlot { slots.insert(slot) }
    addHolders(of: step, in: form)
  }

  mutating func addHolders(of step: Step, in form: CompiledForm) {
    holders.formUnion(form.repeats(holding: step).compactMap(\.repetition?.listSlot))
  }

  func affect(_ formula: Formula?) -> Bool { formula.map { affect($0.term) } ?? false }

  func affect(_ field: Field, of step: Step) -> Bool {
    if let formula = field.formula ?? field.defaultFrom { return affect(formula) }
    guard field.role == .computed else { return false }
    // Swift code may read any of these.
    return (step.hostReads.values.map(\.slot) + Array(step.slots.lowerBound..<field.slot)).contains(where: affect)
  }

  private func affect(_ slot: Int) -> Bool { slots.contains(slot) || holders.contains(slot) }

  private func affect(_ term: Term) -> Bool {
    if case .slot(let slot) = term { return affect(slot) }
    if case .call(.size, let operands) = term, case .slot(let slot) = operands[0] { return slots.contains(slot) }
    return term.operands.contains(where: affect)
  }
}
