/// Adding and removing the items of a repeat from the review.
extension FormSession {
  /// Adds an item to a repeat that has been passed, and goes to it. Returns whether the repeat allows that.
  @discardableResult
  public mutating func addItem(to stepID: String) -> Bool {
    guard let step = passedRepeat(stepID), canAddItem(to: step),
      let index = trail.lastIndex(where: { $0.step == step.index && $0.field == Position.decision })
    else { return false }
    rewind(to: index)
    // The repeat stays closed, so that the review comes back once the item is complete.
    let rows = Array((sheet.repeats[step.index]?.rows ?? []).prefix(cursor.item))
    sheet.repeats[step.index] = AnswerSheet.Items(rows: rows, count: cursor.item + 1, isClosed: true)
    walk()
    return true
  }

  /// Removes an item, counted from 0, and computes every later one again. Returns whether the repeat allows that.
  @discardableResult
  public mutating func removeItem(_ item: Int, from stepID: String) -> Bool {
    guard let step = passedRepeat(stepID), canRemoveItem(from: step), items(of: step).indices.contains(item),
      let index = trail.firstIndex(where: { $0.step == step.index }), var items = sheet.repeats[step.index]
    else { return false }
    items.isClosed = items.isClosed || step.index < cursor.step
    rewind(to: index)
    if item < items.rows.count { items.rows.remove(at: item) }
    items.count = items.count - 1
    items.reopened = []
    sheet.repeats[step.index] = items
    walk()
    return true
  }

  private func passedRepeat(_ id: String) -> Step? {
    isFinished ? nil : stack.frames.map { form.steps[$0.step] }.first { $0.id == id && $0.repetition != nil }
  }

  func canAddItem(to step: Step) -> Bool {
    step.repetition.map { $0.count == nil && step.index < cursor.step && items(of: step).count < $0.max } ?? false
  }

  func canRemoveItem(from step: Step) -> Bool {
    step.repetition.map { $0.count == nil && items(of: step).count > $0.min } ?? false
  }
}
