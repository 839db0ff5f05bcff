/// Reading what the walker has passed.
extension Walker {
  /// The list of a repeat within an item, if the walker is in it.
  func openList(of step: Step, in parent: ItemID) -> OpenList? {
    lists.first { $0.step === step && $0.id.parent == parent }
  }

  /// The values of the complete items of a repeat that has been reached.
  func items(of step: Step, in parent: ItemID) -> [Value] {
    if let list = openList(of: step, in: parent) { return list.items }
    guard let repetition = step.repetition else { return [] }
    let outer = step.holder.flatMap { values(of: parent, in: scope.form.steps[$0]) }
    let list = outer?.column(repetition.listColumn) ?? scope[repetition.listSlot]
    return list.isUnknown ? unsettledLists[ListID(step, in: parent), default: []] : list.elements
  }

  /// An item as a repeat has left it. It is `nil` if the walker is still in it, and unknown if it never was.
  private func values(of item: ItemID, in step: Step) -> Value? {
    let parent = sheet.items.list(of: item).parent
    let items = items(of: step, in: parent)
    let place = sheet.items.place(of: item)
    if place < items.count { return items[place] }
    return openList(of: step, in: parent) == nil ? .undecided : nil
  }

  /// The value of a field that has been passed.
  func value(at cell: Cell) -> Value {
    let field = scope.form.field(at: cell)
    let step = scope.form.steps[field.step]
    guard let holder = step.repetition == nil ? step.holder : step.index,
      let item = values(of: cell.page.item, in: scope.form.steps[holder])
    else { return scope[field.slot] }
    return item.isUnknown ? item : item.column(field.column)
  }

  /// The scope as it stands or stood on a page that has been reached.
  func scope(on page: Page) -> Scope {
    guard page.item != .form else { return scope }
    var earlier: Scope?
    for (step, item) in zip(
      scope.form.repeats(holding: scope.form.steps[page.step]), sheet.items.lineage(of: page.item))
    {
      guard values(of: item, in: step) != nil else { continue }
      var loaded = earlier.take() ?? scope.trying(step)
      step.revisit(sheet.items.place(of: item), of: items(of: step, in: sheet.items.list(of: item).parent), in: &loaded)
      earlier = loaded
    }
    return earlier ?? scope
  }
}
