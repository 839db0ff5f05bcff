import FormEngine
import Synchronization

/// The steps, choices and sides of conditions of a form, and the goal that brings each about.
struct Coverage {
  enum Item: Hashable {
    case step(Int)
    case choice(slot: Int, Value)
    case side(Location, Bool)

    var location: Location? { if case .side(let location, _) = self { location } else { nil } }
  }

  struct Target {
    let item: Item
    let description: String
    let goal: Goal
    var endsInError = false
    var isRefinement = false
  }

  final class Recorder: Sendable {
    private let sides = Mutex<Set<Item>>([])

    @Sendable func record(_ formula: Formula, _ verdict: Bool) {
      sides.withLock { _ = $0.insert(.side(formula.location, verdict)) }
    }

    func items(after run: AnswerRun) -> Set<Item> {
      let chosen = (run.survey?.asked ?? []).flatMap { asked in
        let value = run.value(at: asked.cell)
        let slot = run.scope.form.field(at: asked.cell).slot
        return (value.elements + [value]).map { Item.choice(slot: slot, $0) }
      }
      let steps = (run.survey?.route ?? []) + (run.survey?.visited ?? [])
      return sides.withLock { $0 }.union(chosen).union(steps.map(Item.step))
    }
  }

  /// A longer list, of countries say, would need a scenario for each entry and teach nothing.
  static let longestCountedList = 20
  /// A condition with more operands than this gets no refinements.
  private static let mostRefinedParts = 8

  private(set) var targets: [Target] = []
  /// Goals in which one operand of `&&` or `||` decides alone, or a comparison stands on its edge.
  private(set) var refinements: [Target] = []

  private var conditions: Set<Location> = []

  init(_ model: FormModel) {
    for step in model.form.steps {
      let gate = model.gates[step.index]
      targets.append(Target(item: .step(step.index), description: "step \(step.id)", goal: Goal(at: gate, .applying)))
      add(step.when, of: step.id) { Goal(at: gate, .before, where: $0) }
      for field in step.fields { add(field, at: model.owners[field.slot] ?? 0) }
      for check in step.checks {
        add(check.assertion, of: step.id, refusing: false) {
          Goal(at: model.closes[step.index], .after, forgives: true, where: $0)
        }
      }
    }
  }

  private mutating func add(_ field: Field, at statement: Int) {
    let isPresent = Term.call(.has, [.slot(field.slot)])
    var outer: [Term] = []
    for condition in field.conditions {
      // A block's condition has one place in the file, however many fields and uses it has.
      if conditions.insert(condition.location).inserted || condition.location == .nowhere {
        add(condition, of: field.id) { Goal(at: statement, .before, where: outer.isEmpty ? $0 : .all(outer + [$0])) }
      }
      outer.append(condition.term)
    }
    if field.role == .question {
      add(field.requiredWhen, of: field.id, refusing: true) {
        Goal(at: statement, .after, forgives: true, where: .all([$0, .not(isPresent)]))
      }
    }
    if field.role == .question { addChoices(of: field, at: statement) }
    addChecks(of: field, at: statement)
  }

  private mutating func addChoices(of field: Field, at statement: Int) {
    let choices = field.rules.choices?.choices ?? []
    guard choices.count <= Self.longestCountedList else { return }
    for choice in choices {
      let chosen = Term.compare(field.selection == .one ? .equal : .within, .constant(choice.value), .slot(field.slot))
      let description = "choice \(choice.value.written.json) of \(field.id)"
      targets.append(
        Target(
          item: .choice(slot: field.slot, choice.value), description: description,
          goal: Goal(at: statement, .after, where: chosen)))
      add(choice.when, of: field.id) { Goal(at: statement, .applying, where: $0) }
      guard let when = choice.when else { continue }
      var refused = Goal(at: statement, .after, forgives: true, where: .all([chosen, .not(when.term)]))
      refused.takesUnoffered = true
      refinements.append(
        Target(
          item: .side(when.location, false), description: description + " is not on offer", goal: refused,
          endsInError: true, isRefinement: true))
    }
  }

  private mutating func addChecks(of field: Field, at statement: Int) {
    let isPresent = Term.call(.has, [.slot(field.slot)])
    for (index, check) in field.checks.enumerated() {
      let earlier = field.refusals.dropLast(field.checks.count - index).map(Term.not)
      add(check.assertion, of: field.id, refusing: false) {
        Goal(at: statement, .after, forgives: true, where: .all([isPresent] + earlier + [$0]))
      }
      // Two checks give one error, so only an answer that passes the later ones shows that this one is there.
      let later = field.checks.dropFirst(index + 1).map(\.assertion.term)
      guard !later.isEmpty else { continue }
      let failsAlone = Term.all([isPresent] + earlier + [.not(check.assertion.term)] + later)
      let alone = Goal(at: statement, .after, forgives: true, where: failsAlone)
      refinements.append(
        Target(
          item: .side(check.assertion.location, false),
          description: "\(field.id): only \(check.assertion.source) is false",
          goal: alone, endsInError: true, isRefinement: true))
    }
  }

  /// - Parameter refusing: The side on which an answer is refused.
  private mutating func add(_ formula: Formula?, of owner: String, refusing: Bool? = nil, goal: (Term) -> Goal) {
    guard let formula else { return }
    func target(_ side: Bool, _ term: Term, _ remark: String = "") -> Target {
      Target(
        item: .side(formula.location, side), description: "\(owner): \(formula.source) is \(side)" + remark,
        goal: goal(term), endsInError: side == refusing, isRefinement: !remark.isEmpty)
    }
    targets += [target(true, formula.term), target(false, .not(formula.term))]
    let isConjunction = if case .all = formula.term { true } else { false }
    let isDisjunction = if case .any = formula.term { true } else { false }
    let parts = isConjunction || isDisjunction ? formula.term.operands : [formula.term]
    for (index, part) in parts.enumerated() where parts.count <= Self.mostRefinedParts {
      let others = parts.indices.filter { $0 != index }.map { isConjunction ? parts[$0] : .not(parts[$0]) }
      if parts.count > 1 {
        let deciding = isConjunction ? Term.not(part) : part
        refinements.append(target(!isConjunction, .all(others + [deciding]), ", by part \(index + 1) alone"))
      }
      if case .compare(let comparison, let left, let right) = part,
        [.less, .atMost, .greater, .atLeast].contains(comparison)
      {
        let holdsOnEdge = comparison == .atMost || comparison == .atLeast
        refinements.append(target(holdsOnEdge, .all(others + [.compare(.equal, left, right)]), ", on the edge"))
      }
    }
  }
}
