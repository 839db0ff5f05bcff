import FormEngine

/// Finds the statements that bear on a goal, so that a search need not run the rest of the form.
struct Slicer {
  /// For each statement, those that must have run before it.
  private var needs: [[Int]]
  /// Statements are in one family if something that can refuse answers depends on both.
  private var families: [Int]
  /// The statements that can refuse answers to earlier questions, by family and in order.
  private var barriers: [Int: [Int]] = [:]

  init(_ model: FormModel) {
    needs = model.statements.indices.map { Self.needs(of: $0, in: model) }
    families = Array(model.statements.indices)
    let all = model.statements.indices.filter { Self.isBarrier(model.statements[$0]) }
    for statement in closure(of: all) {
      for need in needs[statement] where !model.isAlwaysPassed(need) {
        families[family(of: statement)] = family(of: need)
      }
    }
    families = families.indices.map { family(of: $0) }
    for barrier in all { barriers[families[barrier], default: []].append(barrier) }
  }

  /// The statements that some others depend on, with those themselves, in order.
  func closure(of statements: [Int]) -> [Int] {
    var seen = Set(statements)
    var open = Array(seen)
    while let statement = open.popLast() {
      for need in needs[statement] where seen.insert(need).inserted { open.append(need) }
    }
    return seen.sorted()
  }

  /// A closure, with whatever could refuse its answers before a statement, which is usually its last.
  func withBarriers(_ statements: [Int], before limit: Int? = nil) -> [Int] {
    let end = limit ?? statements.last ?? 0
    let related = Set(statements.map { families[$0] }).flatMap { (barriers[$0] ?? []).prefix { $0 < end } }
    return related.isEmpty ? statements : closure(of: statements + related)
  }

  private static func needs(of index: Int, in model: FormModel) -> [Int] {
    let statement = model.statements[index]
    func reads(_ statement: Instruction) -> [Int] {
      model.formulas(of: statement).flatMap(\.reads).compactMap { model.owners[$0] }.filter { $0 < index }
    }
    func start(of step: Int?) -> [Int] {
      guard let step, step >= 0 else { return [] }
      return [model.gates[step] + (model.form.steps[step].repetition == nil ? 0 : 1)]
    }
    switch statement {
    case .enter(let step): return (reads(statement) + start(of: step.parent)).uniqued()
    case .field(let field): return (reads(statement) + start(of: field.step)).uniqued()
    case .nextItem(let step) where step.repetition?.readsItself == true:
      // The items before the examined one are made at once, with all that they read from outside.
      return ([index - 1] + model.statements[index...model.closes[step.index]].flatMap(reads)).uniqued()
    case .check(let step) where step.repetition != nil: return reads(statement) + (model.gates[step.index]..<index)
    case .check(let step): return reads(statement) + start(of: step.index)
    default: return [index - 1]
    }
  }

  private static func isBarrier(_ statement: Instruction) -> Bool {
    switch statement {
    case .enter(let step): step.outcome != nil
    case .check(let step): !step.checks.isEmpty
    case .field(let field) where field.role == .computed: !field.refusals.isEmpty
    case .field(let field): field.isConstrainedByOthers
    default: false
    }
  }

  private mutating func family(of statement: Int) -> Int {
    var index = statement
    while families[index] != index {
      families[index] = families[families[index]]
      index = families[index]
    }
    return index
  }
}
