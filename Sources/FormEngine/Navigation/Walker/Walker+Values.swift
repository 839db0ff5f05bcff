/// Reading what the walker has passed.
extension Walker {
  func path(of cell: Cell) -> String {
    scope.form.steps[cell.page.step].path(of: scope.form.field(at: cell), item: sheet.items.place(of: cell.page.item))
  }

  /// The values of the complete items of a repeat that has been reached.
  func items(of step: Step) -> [Value] {
    if let list, list.step === step { return list.items }
    return step.repetition.map { scope[$0.listSlot].elements } ?? []
  }

  /// The value of a field that has been passed. In a list that is unknown, it is unknown too.
  func value(at cell: Cell) -> Value {
    if cell.page.item == .form || cell.page.item == item { return scope[scope.form.field(at: cell).slot] }
    let items = items(of: scope.form.steps[cell.page.step])
    let place = sheet.items.place(of: cell.page.item)
    return place < items.count ? items[place].elements[cell.offset] : .undecided
  }

  /// The scope as it stands or stood on a page that has been reached.
  func scope(on page: Page) -> Scope {
    let step = scope.form.steps[page.step]
    guard let repetition = step.repetition, page.item != item else { return scope }
    let place = sheet.items.place(of: page.item)
    var earlier = scope.trying(step)
    earlier[repetition.indexSlot] = Value(place + 1)
    step.load(items(of: step)[place], into: &earlier)
    return earlier
  }
}
