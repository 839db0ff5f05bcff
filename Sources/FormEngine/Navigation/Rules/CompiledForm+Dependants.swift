extension CompiledForm {
  /// The later repeats whose `count` hangs on a repeat's list, directly or through other values.
  func repeats(countedFrom source: Step) -> [Step] {
    // The lists around it hold its items too.
    var affected = Set(repeats(holding: source).compactMap(\.repetition?.listSlot))
    var dependants: [Step] = []
    for step in steps[source.span.upperBound...] {
      let isAffected = { (reads: [Int]?) in reads?.contains(where: affected.contains) == true }
      let fields = step.fields.filter { isAffected(step.sources(of: $0)) }
      let isCounted = step.repetition?.spread == nil && isAffected(step.repetition?.count?.reads)
      if isCounted { dependants.append(step) }
      if isCounted || isAffected(step.repetition?.join?.source.reads) || !fields.isEmpty && step.holder != nil {
        affected.formUnion(repeats(holding: step).compactMap(\.repetition?.listSlot))
      }
      for field in step.fields where step.sources(of: field).contains(where: affected.contains) {
        affected.insert(field.slot)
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
