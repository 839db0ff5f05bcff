/// The rules of a repeat's items.
extension Step {
  /// Prepares the slots of a repeat for its items, and returns how many there must be if its `count` says.
  @discardableResult
  package func beginItems(in scope: inout Scope) throws(AnswerError) -> Int? {
    guard let repetition else { preconditionFailure("only a repeat has items") }
    scope[repetition.indexSlot] = .absent
    for shared in repetition.sharedTerms { scope[shared.slot] = scope.evaluate(shared.term) }
    guard let formula = repetition.count, let number = scope.evaluate(formula.term).number else { return nil }
    guard number.decimals == 0 else { throw scope.errorWording.notComputable(self) }
    guard let count = number.integer, count <= Limits.items else {
      throw scope.errorWording.tooManyItems(in: self, most: Limits.items)
    }
    return count
  }

  /// The item that the step's slots hold.
  package func item(in scope: Scope) -> Value { .item(fields.map { scope[$0.slot] }) }

  /// Puts an item's values back in the step's slots.
  func load(_ item: Value, into scope: inout Scope) {
    for (field, value) in zip(fields, item.elements) { scope[field.slot] = value }
  }

  /// The values that no other item may share, if this one has all its `unique` fields.
  package func uniqueValues(of item: Value) -> [Value]? {
    guard let offsets = repetition?.unique, !offsets.isEmpty else { return nil }
    let values = offsets.map { item.elements[$0] }
    return values.allSatisfy(\.isPresent) ? values : nil
  }
}
