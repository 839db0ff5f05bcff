import FormEngine

/// A form's program as the search runs it, with what each field is compared against.
final class FormModel {
  let form: CompiledForm
  /// The inputs, then the instructions that decide something. One item stands for all those of a repeat.
  private(set) var statements: [Instruction] = []
  private(set) var fields: [Int: Field] = [:]
  /// The statement that gives each slot its value.
  private(set) var owners: [Int: Int] = [:]
  /// The statement that enters each step, by the step's index.
  private(set) var gates: [Int] = []
  /// The statement that leaves each step, by the step's index.
  private(set) var closes: [Int] = []
  /// The literals that each slot is compared with.
  private(set) var literals: [Int: [Value]] = [:]
  /// For each slot, the pairs of terms whose order it can change, other than against a literal.
  private(set) var contests: [Int: [(Term, Term)]] = [:]
  /// The slots that `currencyFrom` reads.
  private(set) var currencyCodes: Set<Int> = []
  /// Each repeat, by the slot of its list.
  private var repeats: [Int: Step] = [:]
  /// The slot of each column of an item, by the step that owns the list.
  private var columns: [Int: [Int: Int]] = [:]
  /// All that decides whether each field applies, and the conditions of its choices, each once. Both by slot.
  private(set) var routing: [Int: (condition: Term, terms: [Term])] = [:]
  /// The steps that are on every route that gets as far as them.
  private var plainGates: Set<Int> = []

  /// One comparison is noted for at most this many slots, and one slot has at most this many comparisons.
  private static let contestLimit = 16

  init(_ form: CompiledForm) {
    self.form = form
    for input in form.inputs { add(.field(input), owning: input.slot) }
    gates = Array(repeating: 0, count: form.steps.count)
    closes = gates
    for step in form.steps {
      guard let repetition = step.repetition else { continue }
      repeats[repetition.listSlot] = step
      for column in repetition.columns { columns[repetition.owner, default: [:]][column.index] = column.slot }
    }
    for step in form.topSteps { add(step, isInGatedGroup: false) }
    literals = literals.mapValues { $0.uniqued() }
  }

  /// Both sides of each of a slot's contests.
  func comparedTerms(around slot: Int) -> [Term] { (contests[slot] ?? []).flatMap { [$0.0, $0.1] } }

  func isAlwaysPassed(_ statement: Int) -> Bool { plainGates.contains(statement) }

  func isEnd(_ statement: Int) -> Bool {
    if case .enter(let step) = statements[statement] { step.outcome != nil } else { false }
  }

  func formulas(of statement: Instruction) -> [Formula] {
    switch statement {
    case .enter(let step): step.routing + [step.repetition?.join?.condition].compactMap { $0 }
    case .openList, .nextItem, .leavePage, .closeItem: []
    case .field(let field): field.routing.distinct + field.constraints + [field.defaultFrom].compactMap { $0 }
    case .check(let step): step.checks.map(\.assertion)
    }
  }

  /// The slot that a term reads, or that holds the same for the item being examined, as in `people.age`.
  ///
  /// - Parameter tested: The list whose items the condition around the term is testing.
  func slot(readBy term: Term, testing tested: Term? = nil) -> Int? {
    switch term {
    case .slot(let slot): return slot
    case .tested(depth: 0): return tested.flatMap { slot(readBy: $0) }
    case .shared(let list, _), .concatenated(let list), .filter(let list, _), .element(let list, _),
      .chosen(let list, _):
      return slot(readBy: list, testing: tested)
    case .column(let items, let column):
      return slot(readBy: items, testing: tested).flatMap {
        columns[repeats[$0]?.repetition?.owner ?? -1]?[column]
      }
    default: return nil
    }
  }

  /// The slots that a term reads, and for each list the fields of the examined item that it reads there.
  func slots(decidingOn term: Term, testing tested: Term? = nil) -> [Int] {
    switch term {
    case .slot(let slot): return [slot]
    case .filter(let list, let condition), .exists(let list, let condition):
      return slots(decidingOn: list, testing: tested) + slots(decidingOn: condition, testing: list)
    default:
      let own = if case .column = term { slot(readBy: term, testing: tested) } else { Int?.none }
      return (own.map { [$0] } ?? []) + term.operands.flatMap { slots(decidingOn: $0, testing: tested) }
    }
  }

  private func add(_ step: Step, isInGatedGroup: Bool) {
    let gate = statements.count
    let isGated = isInGatedGroup || step.when != nil || step.repetition != nil
    gates[step.index] = gate
    if !isGated, step.outcome == nil { plainGates.insert(gate) }
    add(.enter(step), owning: nil)

    // A join goes on with the item that was examined in its list.
    if let repetition = step.repetition {
      add(.nextItem(step), owning: repetition.join == nil ? repetition.indexSlot : nil)
    }
    for field in step.fields { add(.field(field), owning: field.slot) }
    for child in step.children { add(child, isInGatedGroup: isGated) }
    // Every step gets this one, checks or not, since a goal may be to get to its end.
    closes[step.index] = statements.count
    add(.check(step), owning: step.repetition?.listSlot)
  }

  private func add(_ statement: Instruction, owning slot: Int?) {
    let index = statements.count
    statements.append(statement)

    if let slot { owners[slot] = index }
    if case .field(let field) = statement { register(field) }
    for formula in formulas(of: statement) {
      for divisor in formula.term.divisors { note(divisor, against: .constant(Value(0))) }
      noteComparisons(in: formula.term, testing: nil)
    }
    if case .enter(let step) = statement, let count = step.repetition?.count {
      note(count.term, against: .constant(Value(0)))
    }
  }

  private func register(_ field: Field) {
    fields[field.slot] = field
    routing[field.slot] = (field.condition, field.routing.distinct.map(\.term))
    currencyCodes.formUnion(field.rules.currencyFrom?.reads ?? [])
    for bound in [field.rules.minFrom, field.rules.maxFrom].compactMap({ $0 }) {
      for other in [field.rules.min, field.rules.max].compactMap({ $0 }) {
        note(bound.term, against: .constant(other))
      }
      note(bound.term, against: .slot(field.slot))
    }
    if let low = field.rules.minFrom, let high = field.rules.maxFrom { note(low.term, against: high.term) }
  }

  /// A comparison of a list's items, or of their sum, also divides the values of the item that is examined.
  private func noteComparisons(in term: Term, testing tested: Term?) {
    func examined(_ side: Term) -> Term {
      switch side {
      case .shared(let inner, _): return examined(inner)
      case .call(let function, let operands) where [.sum, .min, .max].contains(function) && operands.count == 1:
        return examined(operands[0])
      default: return slot(readBy: side, testing: tested).map(Term.slot) ?? side
      }
    }
    switch term {
    case .filter(let list, let condition), .exists(let list, let condition):
      noteComparisons(in: list, testing: tested)
      return noteComparisons(in: condition, testing: list)
    case .compare(_, let left, let right):
      if tested == nil { note(left, against: right) }
      if [left, right].contains(where: { examined($0).slots != $0.slots }) {
        note(examined(left), against: examined(right))
      }
    default: break
    }
    for operand in term.operands { noteComparisons(in: operand, testing: tested) }
  }

  private func note(_ left: Term, against right: Term) {
    if let test = Term.compare(.equal, left, right).literalTest {
      literals[test.slot, default: []] += test.literals
      if fields[test.slot]?.role != .computed { return }
    }
    var pending = left.slots + right.slots
    var seen = Set<Int>()
    while let slot = pending.popLast(), seen.count < Self.contestLimit {
      guard seen.insert(slot).inserted else { continue }
      pending += fields[slot]?.formula?.reads ?? repeats[slot]?.repetition?.join?.source.reads ?? []
      if contests[slot, default: []].count < Self.contestLimit { contests[slot, default: []].append((left, right)) }
    }
  }
}
