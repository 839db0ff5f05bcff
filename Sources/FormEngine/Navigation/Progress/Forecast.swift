/// Bounds on the steps that are left, kept up to date at the cost of what each answer affects.
struct Forecast: Sendable {
  private enum Prospect: Sendable {
    case ruledOut, certain, open
    /// Hangs on one unanswered choice or boolean. For each of its values, and then absence: is the step shown?
    indirect case alternative(pivot: Int, verdicts: [Bool?])
  }

  /// The steps that hang on one pivot, counted for each of its values.
  private struct Alternatives: Sendable {
    var certain: [Int]
    var possible: [Int]
    var members = 0
    var least = 0
    var most = 0
  }

  /// Real values for the steps before `boundary`, and what can be foreseen for the rest.
  private var scope: Scope
  private var boundary = 0
  /// The first step whose real values may have changed since they were copied.
  private var firstStale = 0
  private var prospects: [Prospect]
  private var groups: [Int: Alternatives] = [:]
  private var least = 0
  private var most = 0
  private var pending = IndexQueue()

  private var plan: ForecastPlan { scope.form.plan }

  init(_ inputs: Scope) {
    scope = inputs
    scope.observer = nil
    scope.hostRole = .foreseen
    prospects = Array(inputs.form.steps.count, copiesOf: .ruledOut)
    for step in scope.form.steps { _ = foresee(step) }
    for pivot in groups.keys { recount(pivot) }
  }

  mutating func forget(from step: Int) { firstStale = min(firstStale, step) }

  /// The bounds on arriving at a step, which itself counts as one.
  mutating func stepsLeft(at step: Step, knowing known: Scope) -> (least: Int, most: Int) {
    let steps = scope.form.steps
    var touched: Set<Int> = []
    for index in min(firstStale, step.index)..<max(boundary, step.index + 1) {
      if index < step.index {
        if !plan.watchers[index].isEmpty {
          for slot in steps[index].slots { scope[slot] = known[slot] }
        }
        setProspect(.ruledOut, at: index, touched: &touched)
      } else if index < boundary {
        pending.insert(index)
      } else {
        continue
      }
      for watcher in plan.watchers[index] where watcher >= step.index { pending.insert(watcher) }
    }
    boundary = step.index
    firstStale = step.index
    while let index = pending.removeFirst() {
      let (changed, pivots) = foresee(steps[index])
      touched.formUnion(pivots)
      if changed { plan.watchers[index].forEach { pending.insert($0) } }
    }
    // Whatever was foreseen, this step is being shown. It is looked at again if the person goes back.
    setProspect(.certain, at: step.index, touched: &touched)
    boundary = step.index + 1
    for pivot in touched { recount(pivot) }
    return (least, most)
  }

  /// Works out a step's prospect and its watched values. Returns whether any changed, and which pivots to recount.
  private mutating func foresee(_ step: Step) -> (changed: Bool, pivots: Set<Int>) {
    guard step.outcome == nil, step.isOnStack else { return (false, []) }
    let applies = step.isOnRoute(in: scope)
    let isShown = step.isShown(givenRoute: applies, in: scope)
    var touched = Set<Int>()
    setProspect(prospect(of: step, given: isShown), at: step.index, touched: &touched)
    var changed = step.repetition != nil && foreseeList(of: step, given: applies)
    for field in plan.watchedFields[step.index] {
      let verdict = applies.and(field.applies(in: scope))
      if store(AnswerReader.foresee(field, applying: verdict, in: scope), in: field.slot) { changed = true }
      if groups[field.slot] != nil { touched.insert(field.slot) }
    }
    return (changed, touched)
  }

  /// Returns whether the list has changed.
  @inline(never)
  private mutating func foreseeList(of step: Step, given applies: Value) -> Bool {
    guard let repetition = step.repetition else { preconditionFailure("only a repeat has a list") }
    if repetition.join != nil {
      let carried = step.carriedList(leaving: applies.isFalse ? .absent : .undecided, in: scope)
      return store(carried, in: repetition.listSlot)
    }
    let isEmpty = applies.isFalse || repetition.count == nil && step.isShown(in: scope).isFalse
    return store(isEmpty ? .absent : .undecided, in: repetition.listSlot)
  }

  /// Returns whether the slot has changed.
  private mutating func store(_ value: Value, in slot: Int) -> Bool {
    let value = value.isPresent || value.isAbsent ? value : .unknown(Int32(slot))
    defer { scope[slot] = value }
    return scope[slot] != value
  }

  private mutating func prospect(of step: Step, given verdict: Value) -> Prospect {
    if verdict.isPresent { return verdict.isTrue ? .certain : .ruledOut }
    guard case .unknown(let slot) = verdict, let pivot = plan.pivots[Int(slot)] else { return .open }
    defer { scope[pivot.slot] = verdict }
    let values = pivot.rules.choices?.choices.map(\.value) ?? [.boolean(true), .boolean(false)]
    let verdicts = (values + [.absent]).map { value -> Bool? in
      scope[pivot.slot] = value
      let verdict = step.isShown(givenRoute: step.isOnRoute(in: scope), in: scope)
      return verdict.isPresent ? verdict.isTrue : nil
    }
    return .alternative(pivot: pivot.slot, verdicts: verdicts)
  }

  private mutating func setProspect(_ prospect: Prospect, at index: Int, touched: inout Set<Int>) {
    tally(prospects[index], by: -1, touched: &touched)
    tally(prospect, by: 1, touched: &touched)
    prospects[index] = prospect
  }

  private mutating func tally(_ prospect: Prospect, by change: Int, touched: inout Set<Int>) {
    switch prospect {
    case .ruledOut: break
    case .certain:
      least += change
      most += change
    case .open: most += change
    case .alternative(let pivot, let verdicts):
      let zeros = [Int](repeating: 0, count: verdicts.count)
      var group = groups.removeValue(forKey: pivot) ?? Alternatives(certain: zeros, possible: zeros)
      group.members += change
      for (index, verdict) in verdicts.enumerated() where verdict != false {
        group.possible[index] += change
        if verdict == true { group.certain[index] += change }
      }
      groups[pivot] = group
      touched.insert(pivot)
    }
  }

  private mutating func recount(_ pivot: Int) {
    guard var group = groups.removeValue(forKey: pivot), let field = plan.pivots[pivot] else { return }
    least -= group.least
    most -= group.most
    guard group.members > 0 else { return }
    let isAsked = scope.form.steps[field.step].isOnRoute(in: scope).and(field.applies(in: scope))
    let isSure = isAsked.and(field.needsAnswer(in: scope)).isTrue
    let isPossible = (field.rules.choices?.choices.map { !scope.test($0.when).isFalse } ?? [true, true]) + [!isSure]
    let cases = isPossible.indices.filter { isPossible[$0] }
    group.least = cases.map { group.certain[$0] }.min() ?? 0
    group.most = cases.map { group.possible[$0] }.max() ?? 0
    least += group.least
    most += group.most
    groups[pivot] = group
  }
}
