import FormEngine

/// A value to try, and what holds for all the answers that it stands for.
struct Candidate {
  let value: Value
  let certainty: Certainty
  /// A spare only helps to find an example: the others already stand for every answer.
  var isSpare = false
  /// A guess is tried before the others are even worked out, and its failure proves nothing.
  var isGuess = false
}

extension Candidate {
  /// No answer at all.
  static var blank: Candidate { Candidate(value: .absent, certainty: .fixed) }

  init(_ value: Value, standingFor cell: Span) {
    self.init(value: value, certainty: cell.isPoint ? .fixed : .within(cell))
  }
}

/// Divides a question's possible answers into classes that the form cannot tell apart, and picks one of each.
struct Candidates {
  let model: FormModel
  let scope: Scope
  /// What a goal compares the field with, beyond what the form does.
  var sought: [Value] = []
  /// Whether each choice that is not on offer is wanted. Otherwise one stands for them all.
  var takesUnoffered = true
  /// Whether to work out where a number or a date changes a comparison, given the other answers.
  var looksForCrossings = true

  /// Up to this many choices, every order of a ranking is tried.
  private static let mostChoicesInEveryOrder = 4
  /// Up to this many choices, every selection is tried.
  private static let mostChoicesInEverySelection = 6
  /// In a longer list, every selection of the choices that the form names is tried, up to this many of those.
  private static let mostNamedChoices = 8

  func literals(of field: Field) -> [Value] { ((model.literals[field.slot] ?? []) + sought).uniqued() }

  func all(for field: Field) -> [Candidate] {
    let blank: [Candidate] = field.isRequired ? [] : [.blank]
    if field.rules.hostChoices != nil { return lookedUp(for: field) }
    if field.isOrdered { return ordered(for: field, within: .everything) + blank }
    switch field.selection {
    case .one: return singleChoices(of: field).map { Candidate(value: $0, certainty: .fixed) } + blank
    case .several where field.type == .ranking: return rankings(for: field) + blank
    case .several: return selections(for: field) + blank
    case .none where field.shape.type == .boolean:
      return [true, false].map { Candidate(value: .boolean($0), certainty: .fixed) } + blank
    case .none where !field.shape.type.parts.isEmpty:
      // A record has no classes, so a part that is compared leaves the search undecided.
      return Samples.records(for: field).map { Candidate(value: $0, certainty: .alike) } + blank
    case .none: return texts(for: field) + blank
    }
  }

  /// The host may offer anything, or nothing.
  private func lookedUp(for field: Field) -> [Candidate] {
    let literals = literals(of: field)
    let wanted = max(3, min(field.rules.min?.number?.integer ?? 0, Coverage.longestCountedList))
    let others = (1...).lazy.map { Value.text("example \($0)") }.filter { !literals.contains($0) }.prefix(wanted)
    guard field.selection == .several else {
      return others.prefix(1).map { Candidate(value: $0, certainty: .alike) }
        + literals.map { Candidate(value: $0, certainty: .fixed) } + [Candidate.blank]
    }
    let lists = (1...wanted).map { Array(others.prefix($0)) } + literals.map { [$0] } + [literals + others]
    return lists.map { Candidate(value: .list($0), certainty: .loose) } + [Candidate.blank]
  }

  private func choices(of field: Field) -> [Value] {
    (field.rules.choices ?? field.offeredChoices(in: scope))?.choices.map(\.value) ?? []
  }

  private func singleChoices(of field: Field) -> [Value] {
    guard !takesUnoffered, let list = field.rules.choices, !list.conditions.isEmpty else { return choices(of: field) }
    let offered = field.offeredChoices(in: scope)
    let held = list.choices.first { offered?.index(of: $0.value) == nil }
    return (offered?.choices ?? []).map(\.value) + (held.map { [$0.value] } ?? [])
  }

  /// A choice among numbers that nothing tells apart, as one span.
  func span(ofChoicesOf field: Field) -> [Candidate]? {
    guard field.selection == .one, literals(of: field).isEmpty, field.checks.isEmpty, let list = field.rules.choices,
      list.conditions.isEmpty
    else { return nil }
    let numbers = list.choices.compactMap(\.value.number)
    guard numbers.count == list.choices.count, let low = numbers.min() else { return nil }
    let whole = Candidate(value: .number(low), certainty: .within(Span(low: low, high: numbers.max())))
    return field.isRequired ? [whole] : [whole, .blank]
  }

  /// Every order of a few choices. Of more, each choice in first place, which does not stand for every order.
  private func rankings(for field: Field) -> [Candidate] {
    let values = field.offeredChoices(in: scope)?.choices.map(\.value) ?? []
    if values.count <= Self.mostChoicesInEveryOrder, field.rules.choices?.conditions.isEmpty == true {
      let longestFirst = Self.arrangements(of: values).sorted { $0.count > $1.count }
      return longestFirst.map { Candidate(value: .list($0), certainty: .fixed) }
    }
    let lengths = [values.count, field.rules.min?.number?.integer ?? 1, field.rules.max?.number?.integer ?? 1]
    let orders = values.indices.prefix(Coverage.longestCountedList).map { values[$0...] + values[..<$0] }
    let rankings = lengths.flatMap { length in orders.map { Array($0.prefix(max(1, length))) } }
    return rankings.uniqued().map { Candidate(value: .list($0), certainty: .loose) }
  }

  /// Each way to put one or more of the values in order.
  private static func arrangements(of values: [Value]) -> [[Value]] {
    values.flatMap { first in [[first]] + arrangements(of: values.filter { $0 != first }).map { [first] + $0 } }
  }

  /// Each subset of the values, the smallest first.
  private static func subsets(of values: [Value]) -> [[Value]] {
    let subsets = (0..<1 << values.count).map { bits in values.indices.filter { bits >> $0 & 1 == 1 }.map { values[$0] }
    }
    return subsets.sorted { $0.count < $1.count }
  }

  private func selections(for field: Field) -> [Candidate] {
    let values = choices(of: field)
    if values.count <= Self.mostChoicesInEverySelection {
      return Self.subsets(of: values).dropFirst().map { Candidate(value: .list($0), certainty: .fixed) }
    }
    let literals = Set(literals(of: field))
    let named = values.filter(literals.contains)
    let others = values.filter { !literals.contains($0) }
    var classes: [[Value]] = []
    if named.count <= Self.mostNamedChoices {
      classes = Self.subsets(of: named).map { $0.isEmpty ? Array(others.prefix(1)) : $0 }.filter { !$0.isEmpty }
    }
    let sizes = [2, 3, 4, field.rules.min?.number?.integer ?? 5, values.count]
    let spares = values.map { [$0] } + sizes.map { Array(values.prefix(max(1, $0))) }
    return classes.map { Candidate(value: .list($0), certainty: .alike) }
      + spares.map { Candidate(value: .list($0), certainty: .loose, isSpare: !classes.isEmpty) }
  }

  private func texts(for field: Field) -> [Candidate] {
    let literals = literals(of: field)
    var samples = Samples.texts(for: field, avoiding: Set(literals.compactMap(\.text))).map(Value.text)
    if model.currencyCodes.contains(field.slot) {
      samples = ["EUR", "USD"].map(Value.text).filter { !literals.contains($0) } + samples
    }
    let earlier = model.comparedTerms(around: field.slot).filter { term in term.slots.allSatisfy { $0 < field.slot } }
    var spares = figures(for: field)
    if !field.checks.isEmpty { spares.append(.text("?")) }
    spares += earlier.map(scope.evaluate)
    spares += samples.dropFirst()
    spares.removeAll { $0.text == nil }
    let other =
      samples.first.map { Candidate(value: $0, certainty: .alike) } ?? Candidate(value: .text("?"), certainty: .loose)
    return [other] + literals.map { Candidate(value: $0, certainty: .fixed) }
      + spares.map { Candidate(value: $0, certainty: .loose, isSpare: true) }
  }

  /// Texts around the numbers that `number(…)` of the field is compared with.
  private func figures(for field: Field) -> [Value] {
    let sides = model.comparedTerms(around: field.slot)
    let bounds = sides.compactMap { if case .constant(let value) = $0 { value.number } else { nil } }
    return bounds.flatMap { bound in [1, -1, 0].compactMap { bound.adding(ExactDecimal($0)) } }.uniqued().map {
      .text($0.text())
    }
  }
}
