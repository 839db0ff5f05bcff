/// The rules of a repeat's items.
extension Step {
  /// Prepares the slots of a repeat for its items, and returns how many there must be if its `count` says.
  @discardableResult
  package func beginItems(in scope: inout Scope) throws(AnswerError) -> Int? {
    guard let repetition else { preconditionFailure("only a repeat has items") }
    scope[repetition.indexSlot] = .absent
    scope[repetition.listSlot] = .absent
    scope.share(repetition.sharedTerms)
    guard let formula = repetition.count, let number = scope.evaluate(formula.term).number else { return nil }
    guard number.decimals == 0 else { throw scope.errorWording.notComputable(self) }
    guard let count = number.integer, count <= Limits.items else {
      throw scope.errorWording.tooManyItems(in: self, most: Limits.items)
    }
    return count
  }

  /// Puts the slots as they were on leaving the item at a place, so that its texts can be read again.
  package func revisit(_ place: Int, of items: [Value], in scope: inout Scope) {
    guard let repetition, place < items.count else { return }
    load(items[place], into: &scope)
    if repetition.readsItself { scope[repetition.listSlot] = Value(list: Array(items[..<place])) }
    // What an inner repeat has worked out was for another item of this one.
    for inner in scope.form.steps[span].dropFirst() { scope.forget(inner.repetition?.sharedTerms ?? []) }
  }

  /// The values that no other item may share, if this one has all its `unique` fields.
  package func uniqueValues(of item: Value) -> [Value]? {
    guard let fields = repetition?.unique, !fields.isEmpty else { return nil }
    let values = fields.map { item.column($0.column) }
    return values.allSatisfy(\.isPresent) ? values : nil
  }
}
