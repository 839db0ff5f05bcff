extension CompiledForm {
  /// The later repeats whose `count` hangs on a repeat's list, directly or through other values.
  func repeats(countedFrom source: Step) -> [Step] {
    guard let listSlot = source.repetition?.listSlot else { return [] }
    var affected: Set = [listSlot]
    var dependants: [Step] = []
    for step in steps[(source.index + 1)...] {
      for field in step.fields where step.sources(of: field).contains(where: affected.contains) {
        affected.insert(field.slot)
      }
      if let repetition = step.repetition, repetition.count?.reads.contains(where: affected.contains) == true {
        affected.insert(repetition.listSlot)
        dependants.append(step)
      }
    }
    return dependants
  }
}

extension Step {
  /// The slots that a field's value may be worked out from.
  fileprivate func sources(of field: Field) -> [Int] {
    if let formula = field.formula ?? field.defaultFrom { return formula.reads }
    guard field.role == .computed else { return [] }
    return hostReads.values.map(\.slot) + Array(slots.lowerBound..<field.slot)
  }
}
