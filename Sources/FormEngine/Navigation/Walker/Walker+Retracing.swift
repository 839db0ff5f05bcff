/// Going back.
extension Walker {
  /// Returns to a stop that has been passed, and stands as it did on reaching it.
  mutating func retrace(to stop: Stop) {
    guard let index = stop.step, !stop.isEnd else { preconditionFailure("the end is never passed") }
    let step = scope.form.steps[index]
    switch stop {
    case .question(let cell):
      retrace(into: cell.page.item, at: step)
      address = landmarks(of: step).firstField + cell.offset + 1
    case .text(let page):
      retrace(into: page.item, at: step)
      address = landmarks(of: step).leavePage + 1
    case .addAnother(let id, let count):
      let depth = retrace(into: id.parent, at: step, keepingInnerList: true)
      reopenList(of: step, in: id.parent, atDepth: depth)
      lists.removeSubrange((depth + 1)...)
      changeOpenList { $0.removeItems(from: Int(count)) }
      setIndex(of: step, to: .absent)
      address = landmarks(of: step).nextItem + 1
    case .end:
      break
    }
  }

  /// Returns to a repeat that has been reached, to go through its items again.
  mutating func retrace(toStartOf step: Step, in parent: ItemID) {
    retrace(into: parent, at: step)
    address = landmarks(of: step).enter + 1
  }

  /// Makes an item and those around it the current ones, with their values in the slots. Returns how many they are.
  @discardableResult
  private mutating func retrace(into target: ItemID, at step: Step, keepingInnerList: Bool = false) -> Int {
    item = target
    guard target != .form else {
      if !keepingInnerList { lists.removeAll() }
      return 0
    }
    let lineage = sheet.items.lineage(of: target)
    for (depth, (step, item)) in zip(scope.form.repeats(holding: step), lineage).enumerated() {
      reopenList(of: step, in: sheet.items.list(of: item).parent, atDepth: depth)
      let place = sheet.items.place(of: item)
      guard place < lists[depth].items.count else { continue }
      lists.removeSubrange((depth + 1)...)
      step.load(openList.items[place], into: &scope)
      changeOpenList { $0.removeItems(from: place) }
    }
    if !keepingInnerList { lists.removeSubrange(lineage.count...) }
    return lineage.count
  }

  /// - Precondition: The slots hold the values of the item around the list.
  private mutating func reopenList(of step: Step, in parent: ItemID, atDepth depth: Int) {
    if depth < lists.count, lists[depth].step === step, lists[depth].id.parent == parent { return }
    let items = step.repetition.map { scope[$0.listSlot].elements } ?? []
    var reopened = (try? list(of: step, in: parent)) ?? OpenList(step, in: parent, required: nil)
    for item in items { reopened.append(item) }
    lists.removeSubrange(depth...)
    lists.append(reopened)
  }
}
