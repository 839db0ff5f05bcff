/// Going through the items of a repeat.
extension Walker {
  /// The innermost list that the walker is known to be in.
  var openList: OpenList { _read { yield lists[lists.count - 1] } }

  mutating func open(listOf step: Step) -> Encounter? {
    if step.repetition?.isOpenEnded == true {
      let isShown = step.isShown(in: scope)
      if isShown.isFalse { return skip(step) }
      if isShown.isUnknown, expectsUnknowns {
        jump(over: step, leaving: .undecided)
        return nil
      }
    }
    let id = ListID(step, in: item)
    do throws(AnswerError) {
      let list = try list(of: step, in: item)
      guard sheet.items.hasRoom(for: list.fewest, in: id) else { throw sheet.tooManyInnerItems(for: id, in: scope) }
      lists.append(list)
    } catch {
      lists.append(OpenList(step, in: item, required: nil))
      lists[lists.count - 1].isKnown = false
      return .fault(
        step, error.path.isEmpty ? error.at(error.code == .notComputable ? path(of: step) : path(of: id)) : error)
    }
    return step.repetition?.spread.flatMap { arrange(by: $0) }
  }

  /// Prepares a repeat's slots, and gives its list with no item done.
  mutating func list(of step: Step, in parent: ItemID) throws(AnswerError) -> OpenList {
    let joined = step.repetition?.join.map { scope.evaluate($0.source.term).elements } ?? []
    return OpenList(step, in: parent, required: try step.beginItems(in: &scope), joined: joined)
  }

  private mutating func arrange(by spread: Repetition.Spread) -> Encounter? {
    let id = openList.id
    guard !sheet[id].isFaulty else { return nil }
    let values = scope.evaluate(spread.values.term).elements
    let doubled = sheet.arrange(id, of: openList.step, by: values, in: scope)
    guard !doubled.isEmpty else { return nil }
    let errors = doubled.map { place in
      let name = scope.formatter.display(values[place], as: spread.field.shape)
      return scope.errorWording.refusal(.twoItemsForValue, name).at(path(of: id))
    }
    return .doubledItems(errors, kept: doubled.map { sheet.items.items(of: id)[$0] })
  }

  /// Goes into the next item of the open list.
  mutating func beginItem() {
    let step = openList.step
    let place = openList.items.count
    item = sheet.items.makeItems(place + 1, in: openList.id, of: step)[place]
    setIndex(of: step, to: Value(place + 1))
  }

  /// A join needs no driver: it goes into the next item if `where` holds, and else past it.
  mutating func nextJoinedItem() -> Encounter? {
    let step = openList.step
    guard let source = openList.joined.dropFirst(openList.items.count).first else {
      closeList()
      return nil
    }
    beginItem()
    step.load(step.carrying(source, leaving: .absent), into: &scope)
    let verdict = scope.test(step.repetition?.join?.condition)
    if verdict.isTrue { return nil }
    let passed = item
    finishItem(of: step, as: step.carrying(source, leaving: verdict.isFalse ? .absent : .undecided))
    if verdict == .failed { return notComputable(step) }
    return verdict.isFalse ? .skippedItem(step, passed) : nil
  }

  /// The error if the current item is the same as an earlier one in its `unique` fields.
  var duplicate: AnswerError? {
    guard let field = openList.step.repetition?.unique.last else { return nil }
    return openList.duplicate(in: scope)?.at(path(of: field))
  }

  mutating func closeItem(of step: Step) -> Encounter? {
    let duplicate = duplicate
    finishItem(of: step, as: step.item(in: scope))
    return duplicate.map { .fault(step, $0) }
  }

  private mutating func finishItem(of step: Step, as value: Value) {
    changeOpenList { $0.append(value) }
    item = openList.id.parent
    setIndex(of: step, to: .absent)
    address = landmarks(of: step).nextItem
  }

  /// A repeat that reads itself finds the items so far in its list's slot.
  mutating func changeOpenList(_ change: (inout OpenList) -> Void) {
    guard let slot = openList.step.repetition?.listSlot else { preconditionFailure("only a repeat has items") }
    // While the slot shares the items, changing them would copy them all.
    scope[slot] = .absent
    change(&lists[lists.count - 1])
    if openList.step.repetition?.readsItself == true { scope[slot] = Value(list: openList.items) }
  }

  /// Completes the open list, and goes on to its checks if it is known.
  mutating func closeList(isKnown: Bool = true) {
    let closed = lists.removeLast()
    guard let slot = closed.step.repetition?.listSlot else { preconditionFailure("only a repeat has items") }
    if isKnown, closed.isKnown {
      scope[slot] = Value(list: closed.items)
      address = landmarks(of: closed.step).afterAnswers
    } else {
      unsettledLists[closed.id] = closed.items
      scope[slot] = .undecided
      address = landmarks(of: closed.step).end
    }
  }

  mutating func setIndex(of step: Step, to index: Value) {
    if let slot = step.repetition?.indexSlot { scope[slot] = index }
  }
}
