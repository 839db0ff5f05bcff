/// Between a repeat's slots and its items.
extension Step {
  /// The item that the step's slots hold.
  package func item(in scope: Scope) -> Value {
    guard let repetition else { preconditionFailure("only a repeat has items") }
    var columns = [Value](repeating: .absent, count: repetition.width)
    for column in repetition.columns { columns[column.index] = scope[column.slot] }
    return .item(Item(columns, place: (scope[repetition.indexSlot].number?.integer ?? 1) - 1))
  }

  /// Puts an item's values and its `index` back in the step's slots.
  package func load(_ item: Value, into scope: inout Scope) {
    guard let repetition else { preconditionFailure("only a repeat has items") }
    for column in repetition.columns { scope[column.slot] = item.column(column.index) }
    scope[repetition.indexSlot] = item.part("index")
  }

  /// Gives all its slots one value, absent or unknown. A list that it would have added to keeps its items.
  package func passOver(leaving value: Value, in scope: inout Scope) {
    for slot in slots { scope[slot] = value }
    carryLists(leaving: value, in: &scope)
  }

  /// Makes all that comes after an `end` step absent.
  func clearLaterSteps(in scope: inout Scope) {
    for later in scope.form.steps[(index + 1)...] where later.isOnStack { later.passOver(leaving: .absent, in: &scope) }
  }

  private func carryLists(leaving value: Value, in scope: inout Scope) {
    guard let repetition else {
      for child in children { child.carryLists(leaving: value, in: &scope) }
      return
    }
    if repetition.join != nil { scope[repetition.listSlot] = carriedList(leaving: value, in: scope) }
  }

  /// The list that an `each` step leaves if it goes through none of its items.
  func carriedList(leaving value: Value, in scope: Scope) -> Value {
    guard let join = repetition?.join else { preconditionFailure("only a join carries a list") }
    let list = scope.evaluate(join.source.term)
    return list.isPresent ? .list(list.elements.map { carrying($0, leaving: value) }) : list
  }

  /// An item that an `each` step does not go through, with this value in the columns that it would have set.
  func carrying(_ item: Value, leaving value: Value) -> Value {
    guard let repetition, let join = repetition.join, case .item(var item) = item else { return item }
    if item.columns.count > join.width { item.columns.removeSubrange(join.width...) }
    guard !value.isAbsent else { return .item(item) }
    item.columns += repeatElement(.absent, count: repetition.width - item.columns.count)
    for column in repetition.columns where slots.contains(column.slot) { item.columns[column.index] = value }
    return .item(item)
  }
}
