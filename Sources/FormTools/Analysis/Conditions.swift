import FormEngine

extension Step {
  /// All that decides whether the step is on the route.
  var condition: Term {
    let hasItems =
      repetition?.count.map { .compare(.greater, $0.term, .constant(Value(0))) } ?? repetition?.join?.hasItems.term
    return .all([when?.term, hasItems].compactMap { $0 })
  }

  /// The same, but for a join: whether it goes into the item that is examined.
  var conditionOnExamined: Term {
    guard let repetition, let join = repetition.join else { return condition }
    let isExamined = Term.compare(.greater, .slot(repetition.indexSlot), .constant(Value(0)))
    return .all([when?.term, isExamined, join.condition?.term].compactMap { $0 })
  }
}

extension Field {
  /// All that decides whether the field applies, in a step that does.
  var condition: Term {
    var terms = (conditions + [rules.itemsOf?.hasItems].compactMap { $0 }).map(\.term)
    if let from = rules.choicesFrom { terms.append(.call(.has, [from.term])) }
    if let list = rules.choices, list.conditions.count == list.choices.count {
      terms.append(.any(list.conditions.distinct.map(\.term)))
    }
    return .all(terms)
  }

  /// Conditions that each refuse a value.
  var refusals: [Term] {
    let size = selection == .several ? Term.call(.size, [.slot(slot)]) : .slot(slot)
    // A date that bounds a month or a datetime is widened first, so it is no plain comparison.
    let isWidened = shape.isMonth || shape.type == .datetime
    var refusals: [Term] = []
    if let min = rules.min { refusals.append(.compare(.less, size, .constant(min))) }
    if let min = rules.minFrom, !isWidened { refusals.append(.compare(.less, size, min.term)) }
    if let max = rules.max { refusals.append(.compare(.greater, size, .constant(max))) }
    if let max = rules.maxFrom, !isWidened { refusals.append(.compare(.greater, size, max.term)) }
    if let wanted = rules.mustBe { refusals.append(.compare(.equal, .slot(slot), .constant(.boolean(!wanted)))) }
    return refusals + checks.map { .not($0.assertion.term) }
  }

  /// Whether another answer has a say in what the field accepts.
  var isConstrainedByOthers: Bool { constraints.contains { $0.reads.contains { $0 != slot } } }

  /// Whether its list of choices is empty in the form, for the host to fill.
  var hasEmptyChoiceList: Bool { rules.choices?.choices.isEmpty == true }

  var isOrdered: Bool { !hasChoices && [.number, .date, .time, .datetime].contains(shape.type) }

  /// How finely an ordered field's values are spaced, as decimals. It is `nil` if there is no limit.
  var orderedDecimals: Int? { shape.type == .number ? rules.decimals : 0 }
}

extension [Formula] {
  /// A long list of choices has few different conditions.
  var distinct: [Formula] {
    var seen: Set<String> = []
    return count < 8 ? self : filter { seen.insert($0.source).inserted }
  }
}
