import FormEngine

/// A form's program as the search runs it, with what each field is compared against and which statements interact.
final class FormModel {
  let form: CompiledForm
  /// The inputs, then the instructions that decide something. One item stands for all those of a repeat.
  private(set) var statements: [Instruction] = []
  private(set) var fields: [Int: Field] = [:]
  /// The statement that gives each slot its value.
  private(set) var owners: [Int: Int] = [:]
  private(set) var gates: [Int] = []
  private(set) var closes: [Int] = []
  private(set) var literals: [Int: [Value]] = [:]
  /// For each slot, the pairs of terms whose order it can change, other than against a literal.
  private(set) var contests: [Int: [(Term, Term)]] = [:]
  /// The slots that `currencyFrom` reads.
  private(set) var currencyCodes: Set<Int> = []
  private var roots: [Int] = []
  private var groups: [Int: [Int]] = [:]

  init(_ form: CompiledForm) {
    self.form = form
    for input in form.inputs { add(.field(input), owning: input.slot) }
    for step in form.steps {
      gates.append(statements.count)
      for instruction in form.program.instructions(of: step) {
        switch instruction {
        case .enter: add(instruction, owning: nil)
        case .nextItem: add(instruction, owning: step.repetition?.indexSlot)
        case .field(let field): add(instruction, owning: field.slot)
        case .openList, .leavePage, .closeItem, .check: break
        }
      }
      // Every step gets this one, checks or not, since a goal may be to get to its end.
      closes.append(statements.count)
      add(.check(step), owning: step.repetition?.listSlot)
    }
    for index in statements.indices { groups[root(of: index), default: []].append(index) }
  }

  /// The statements that can affect this one, or be affected by it.
  func group(of statement: Int) -> [Int] { groups[root(of: statement)] ?? [] }

  func formulas(of statement: Instruction) -> [Formula] {
    switch statement {
    case .enter(let step): [step.when, step.repetition?.count].compactMap { $0 }
    case .openList, .nextItem, .leavePage, .closeItem: []
    case .field(let field): field.routing + field.constraints + [field.defaultFrom].compactMap { $0 }
    case .check(let step): step.checks.map(\.assertion)
    }
  }

  private func add(_ statement: Instruction, owning slot: Int?) {
    let index = statements.count
    statements.append(statement)
    roots.append(index)
    if let slot { owners[slot] = index }
    if case .field(let field) = statement {
      fields[field.slot] = field
      currencyCodes.formUnion(field.rules.currencyFrom?.reads ?? [])
      for bound in [field.rules.minFrom, field.rules.maxFrom].compactMap({ $0 }) {
        for other in [field.rules.min, field.rules.max].compactMap({ $0 }) {
          note(bound.term, against: .constant(other))
        }
        note(bound.term, against: .slot(field.slot))
      }
      if let low = field.rules.minFrom, let high = field.rules.maxFrom { note(low.term, against: high.term) }
    }
    if let step = gates.isEmpty ? nil : form.steps[gates.count - 1], step.when != nil || step.repetition != nil {
      unite(index, gates[step.index])
    }
    for formula in formulas(of: statement) {
      for read in formula.reads { owners[read].map { unite(index, $0) } }
      for divisor in formula.term.divisors { note(divisor, against: .constant(Value(0))) }
      for case .compare(_, let left, let right) in formula.term.subterms { note(left, against: right) }
    }
    if case .enter(let step) = statement, let count = step.repetition?.count {
      note(count.term, against: .constant(Value(0)))
    }
  }

  private func note(_ left: Term, against right: Term) {
    if let test = Term.compare(.equal, left, right).literalTest {
      literals[test.slot, default: []] += test.literals
      if fields[test.slot]?.role != .computed { return }
    }
    var pending = left.slots + right.slots
    var seen = Set<Int>()
    while let slot = pending.popLast(), seen.count < 16 {
      guard seen.insert(slot).inserted else { continue }
      pending += fields[slot]?.formula?.reads ?? []
      if contests[slot, default: []].count < 16 { contests[slot, default: []].append((left, right)) }
    }
  }

  private func root(of statement: Int) -> Int {
    var index = statement
    while roots[index] != index {
      roots[index] = roots[roots[index]]
      index = roots[index]
    }
    return index
  }

  private func unite(_ a: Int, _ b: Int) { roots[root(of: a)] = root(of: b) }
}

extension Step {
  /// All that decides whether the step is on the route.
  var condition: Term {
    .all([when?.term, repetition?.count.map { .compare(.greater, $0.term, .constant(Value(0))) }].compactMap { $0 })
  }
}

extension Field {
  /// All that decides whether the field applies, in a step that does.
  var condition: Term {
    var terms = when.map { [$0.term] } ?? []
    if let from = rules.choicesFrom { terms.append(.call(.has, [from.term])) }
    if let list = rules.choices, list.conditions.count == list.choices.count {
      terms.append(.any(list.conditions.map(\.term)))
    }
    return .all(terms)
  }

  /// Conditions that each refuse a value.
  var refusals: [Term] {
    let size = selection == .several ? Term.call(.size, [.slot(slot)]) : .slot(slot)
    // A date that bounds a month or a datetime is widened first, so it is no plain comparison.
    let isWidened = shape.isMonth || shape.type == .datetime
    let lows = [rules.min.map(Term.constant), isWidened ? nil : rules.minFrom?.term].compactMap {
      $0.map { Term.compare(.less, size, $0) }
    }
    let highs = [rules.max.map(Term.constant), isWidened ? nil : rules.maxFrom?.term].compactMap {
      $0.map { Term.compare(.greater, size, $0) }
    }
    let opposite = rules.mustBe.map { [Term.compare(.equal, .slot(slot), .constant(.boolean(!$0)))] } ?? []
    return lows + highs + opposite + checks.map { .not($0.assertion.term) }
  }

  var isOrdered: Bool { !hasChoices && [.number, .date, .time, .datetime].contains(shape.type) }

  /// How finely an ordered field's values are spaced, as decimals. It is `nil` if there is no limit.
  var orderedDecimals: Int? { shape.type == .number ? rules.decimals : 0 }
}
