/// Which steps' chances of being shown hang on which others, worked out once at load.
struct ForecastPlan: Sendable {
  /// For each step, the later steps to look at again when its values change.
  private(set) var watchers: [[Int]]
  /// For each step, the fields that some later step's condition hangs on.
  private(set) var watchedFields: [[Field]]
  /// The choices and booleans among those, by slot: the ones that can make steps alternatives.
  private(set) var pivots: [Int: Field] = [:]

  init(steps: [Step], slotCount: Int) {
    watchers = Array(repeating: [], count: steps.count)
    watchedFields = Array(repeating: [], count: steps.count)

    var isWatched = [Bool](repeating: false, count: slotCount)
    var owners = [Int](repeating: -1, count: slotCount)
    for step in steps where step.isOnStack {
      for slot in step.slots { owners[slot] = step.index }
    }
    for step in steps.reversed() where step.outcome == nil && step.isOnStack {
      func watch(_ slots: [Int]) {
        for slot in slots {
          isWatched[slot] = true
          let owner = owners[slot]
          if owner >= 0, owner != step.index, watchers[owner].last != step.index { watchers[owner].append(step.index) }
        }
      }
      var group = step.parent
      while let index = group {
        watch(steps[index].routingReads)
        group = steps[index].parent
      }
      watch(step.routingReads)
      if !step.isAlwaysShown {
        for inner in steps[step.span].dropFirst() {
          watch(inner.routingReads + inner.fields.flatMap(\.routing).flatMap(\.reads))
        }
      }
      let hasVaryingFields = !step.isAlwaysShown && (!step.children.isEmpty || step.fields.contains(where: \.isOnPage))
      for field in step.fields.reversed() where hasVaryingFields || isWatched[field.slot] {
        if step.repetition == nil, isWatched[field.slot] {
          watchedFields[step.index].append(field)
          if field.role == .question, field.hasFewValues {
            pivots[field.slot] = field
          }
        }
        watch(field.routing.flatMap(\.reads))
        if field.role == .computed, field.formula == nil { watch(Array(step.slots.lowerBound..<field.slot)) }
      }
      watchedFields[step.index].reverse()
    }
  }
}

extension Step {
  fileprivate var routingReads: [Int] { routing.flatMap(\.reads) + hostReads.values.map(\.slot) }
}
