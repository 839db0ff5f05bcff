/// Adding, changing and removing the items of a list that has been reached.
extension Navigator {
  /// The depths of the stops that lie in a step within one item.
  func depths(in step: Step, within item: ItemID) -> [Int] {
    stack.stops.indices.filter { depth in
      let stop = stack.stops[depth]
      return step.span.contains(stop.step ?? -1) && walker.sheet.items.isItem(stop.item, within: item)
    }
  }

  /// - Parameter count: How many complete items the list has.
  func canAddItem(to step: Step, in parent: ItemID, having count: Int) -> Bool {
    guard let repetition = step.repetition, repetition.isOpenEnded, count < repetition.max else { return false }
    return walker.openList(of: step, in: parent) == nil
      && walker.sheet.items.hasRoom(for: count + 1, in: ListID(step, in: parent))
  }

  func canRemoveItem(from step: Step, having count: Int) -> Bool {
    guard let repetition = step.repetition, repetition.isOpenEnded else { return false }
    return count > repetition.min
  }

  /// Adds a new item to a list that has been passed, and goes to it. Returns whether the repeat allows that.
  mutating func addItem(to step: Step, in parent: ItemID) -> Bool {
    guard step.repetition != nil, !depths(in: step, within: parent).isEmpty else { return false }
    let id = ListID(step, in: parent)
    let count = walker.items(of: step, in: parent).count
    guard canAddItem(to: step, in: parent, having: count),
      let depth = stack.stops.lastIndex(of: .addAnother(id, after: Int32(count)))
    else { return false }
    if walker.sheet.items.answeredItems(of: id).count > count {
      updateRepeats(countedFrom: id, forDiscardingFrom: count)
    }
    pop(to: depth)
    walker.sheet.removeItems(at: count..<Int.max, from: id, in: form)
    // The list stays closed, so that the review comes back once the item is complete.
    walker.sheet[id] = ListAnswer(count: count + 1, isClosed: true)
    beginItem()
    goOn()
    return true
  }

  /// Removes a complete item, and goes through the rest again. Returns whether the repeat allows that.
  mutating func removeItem(at place: Int, from step: Step, in parent: ItemID) -> Bool {
    guard step.repetition != nil, let first = depths(in: step, within: parent).first else { return false }
    let count = walker.items(of: step, in: parent).count
    guard canRemoveItem(from: step, having: count), (0..<count).contains(place) else { return false }
    let id = ListID(step, in: parent)
    if walker.openList(of: step, in: parent) == nil { walker.sheet[id].isClosed = true }
    updateRepeats(countedFrom: id, forRemovalAt: place)
    stack.pop(below: first)
    walker.retrace(toStartOf: step, in: parent)
    walker.sheet[id].count -= 1
    // "Add another?" is still due if that is where the person was.
    walker.sheet[id].reopened = walker.sheet[id].reopened.contains(count) ? [count - 1] : []
    walker.sheet.removeItems(at: place..<(place + 1), from: id, in: form)
    goOn()
    return true
  }

  /// Returns to the first of these stops, and has all of them asked again.
  mutating func edit(stopsAt depths: [Int]) {
    let passed = depths.filter { $0 < stack.depth }
    guard let first = passed.first else { return }
    for depth in passed { walker.sheet.reopen(stack.stops[depth], in: form) }
    pop(to: first)
  }
}
