extension Walker {
  /// How much of the outermost repeat is done at a stop, from 0 to 1. A repeat of plain fields stays at its start.
  ///
  /// Each item has a share of its list, and each of its steps a share of the item, from its position among them.
  func shareDone(at stop: Stop) -> Double? {
    guard let outermost = lists.first?.step, let index = stop.step else { return nil }
    guard outermost.repetition?.isEach == true || !outermost.children.isEmpty else { return nil }
    var done = 0.0
    var size = 1.0
    for depth in lists.indices {
      let start = lists[depth].share(after: lists[depth].items.count)
      done += size * start
      size *= lists[depth].share(after: lists[depth].items.count + 1) - start
      let stages = lists[depth].step.stages
      let position = stages.partitionIndex { $0.span.upperBound > index }
      guard index > lists[depth].step.index, position < stages.count else { break }
      let left = stages.count - position
      let proposed = stages[position].host.ratio(at: StackPosition(index: position, least: 1, most: left))
      done += size * (proposed.isNaN ? 0 : min(max(0, proposed), Double(position + 1) / Double(stages.count)))
      size /= Double(stages.count)
    }
    return done
  }
}
