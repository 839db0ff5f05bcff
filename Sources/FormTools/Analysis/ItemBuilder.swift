import FormEngine

/// Fills out a repeat around the one item that a search has looked at.
///
/// It makes as few items as the repeat allows, as like the examined one as its rules allow.
struct ItemBuilder {
  let model: FormModel
  /// The scope of the search, with the examined item in the slots of each repeat.
  let examined: Scope

  private static let mostItems = 200

  /// The whole list, or `nil` if it cannot be filled out.
  ///
  /// - Parameter keepsExamined: Whether the search has gone through the step for the examined item.
  func items(of step: Step, keepsExamined: Bool) -> [Value]? {
    var scope = examined
    if step.repetition?.join != nil { return joinedItems(of: step, keepsExamined: keepsExamined, in: &scope) }
    guard let index = examinedIndex(of: step), let count = length(of: step, in: scope) else { return nil }
    let kept = step.item(in: examined)
    guard let before = itemsBeforeExamined(in: step, differingFrom: [kept]) else { return nil }
    return extend(before + [kept], to: max(count, index), of: step, differingFrom: [], in: &scope)
  }

  /// A repeat that reads itself has had them made already, and the examined item hangs on them.
  func itemsBeforeExamined(in step: Step, differingFrom others: [Value] = []) -> [Value]? {
    guard let index = examinedIndex(of: step), index <= Self.mostItems, let slot = step.repetition?.listSlot else {
      return nil
    }
    var scope = examined
    return extend(examined[slot].elements, to: index - 1, of: step, differingFrom: others, in: &scope)
  }

  private func examinedIndex(of step: Step) -> Int? {
    step.repetition.flatMap { examined[$0.indexSlot].number?.integer }
  }

  private func length(of step: Step, in scope: Scope) -> Int? {
    guard let repetition = step.repetition else { return nil }
    let length =
      repetition.count.flatMap { scope.evaluate($0.term).number?.integer }
      ?? max(examinedIndex(of: step) ?? 0, repetition.min)
    return length <= Self.mostItems ? length : nil
  }

  private func extend(
    _ start: [Value], to count: Int, of step: Step, differingFrom others: [Value], in scope: inout Scope
  ) -> [Value]? {
    guard let repetition = step.repetition else { return nil }
    var items = start
    var taken = Set((start + others).compactMap(step.uniqueValues))
    while items.count < count {
      scope[repetition.indexSlot] = Value(items.count + 1)
      scope[repetition.listSlot] = Value(list: items)
      let isFilled = fill(contentsOf: step, ofItem: items.count + 1, in: &scope) { field, scope in
        guard field === repetition.unique.last, let values = step.uniqueValues(of: step.item(in: scope)) else {
          return true
        }
        return taken.insert(values).inserted
      }
      guard isFilled else { return nil }
      items.append(step.item(in: scope))
    }
    return items
  }

  private func joinedItems(of step: Step, keepsExamined: Bool, in scope: inout Scope) -> [Value]? {
    guard let join = step.repetition?.join, (try? step.beginItems(in: &scope) ?? 0) != nil else { return nil }
    var items = scope.evaluate(join.source.term).elements
    for place in items.indices {
      step.load(items[place], into: &scope)
      if keepsExamined, place + 1 == examinedIndex(of: step) {
        items[place] = step.item(in: examined)
      } else if scope.test(join.condition).isTrue {
        guard fill(contentsOf: step, ofItem: place + 1, in: &scope, isNew: { _, _ in true }) else { return nil }
        items[place] = step.item(in: scope)
      }
    }
    return items
  }

  /// - Parameter isNew: Has the last word on each field's value, so that `unique` holds.
  private func fill(contentsOf step: Step, ofItem number: Int, in scope: inout Scope, isNew: (Field, Scope) -> Bool)
    -> Bool
  {
    for field in step.fields {
      func takes(_ value: Value) -> Bool {
        (try? AnswerReader.settle(field, given: value.written, style: .data, in: &scope)) != nil && isNew(field, scope)
      }
      if takes(examined[field.slot]) { continue }
      let others = field.role == .question ? Candidates(model: model, scope: scope).all(for: field).map(\.value) : []
      let numbered = examined[field.slot].text.map { Value.text($0 + String(number)) } ?? Value(number)
      guard (others + [numbered]).contains(where: takes) else { return false }
    }
    return step.children.allSatisfy { fill(child: $0, ofItem: number, in: &scope, isNew: isNew) }
  }

  private func fill(child: Step, ofItem number: Int, in scope: inout Scope, isNew: (Field, Scope) -> Bool) -> Bool {
    let applies = child.applies(in: scope)
    guard applies.isTrue, child.repetition?.isOpenEnded != true || child.isShown(in: scope).isTrue else {
      child.passOver(leaving: .absent, in: &scope)
      return applies.isPresent
    }
    if let repetition = child.repetition {
      guard let items = innerItems(of: child, in: &scope) else { return false }
      scope[repetition.listSlot] = Value(list: items)
    } else if !fill(contentsOf: child, ofItem: number, in: &scope, isNew: isNew) {
      return false
    }
    return child.checks.allSatisfy { scope.test($0.assertion).isTrue }
  }

  private func innerItems(of step: Step, in scope: inout Scope) -> [Value]? {
    if step.repetition?.join != nil { return joinedItems(of: step, keepsExamined: false, in: &scope) }
    guard (try? step.beginItems(in: &scope) ?? 0) != nil, let count = length(of: step, in: scope) else { return nil }
    // Lists inside lists multiply, so another item gets no more than it must have.
    let fewest = step.repetition?.count == nil ? step.repetition?.min ?? 0 : count
    return extend([], to: fewest, of: step, differingFrom: [], in: &scope)
  }
}
