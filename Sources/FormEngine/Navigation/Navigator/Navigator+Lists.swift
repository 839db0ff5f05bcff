/// How a person says how long a list is: by "add another?", and by adding and removing items in the review.
extension Navigator {
  private var list: OpenList { walker.openList }

  // MARK: "Add another?"

  /// The stop at which the person decides on another item. If the form leaves no choice, this goes on and gives `nil`.
  mutating func stopBetweenItems() -> Stop? {
    let id = list.id
    let done = list.items.count
    if done < list.fewest {
      beginItem()
      return nil
    }
    if done == list.most, list.surplus(in: walker.sheet[id], scope: walker.scope) == nil {
      closeList()
      return nil
    }
    return .addAnother(id, after: Int32(done))
  }

  mutating func passAddAnother() -> Bool {
    let answer = walker.sheet[list.id]
    let done = list.items.count
    if done == list.most, let error = list.surplus(in: answer, scope: walker.scope) {
      hold = Hold(errors: [error], isBlocked: list.required != nil)
      return false
    }
    guard !answer.reopened.contains(done), done < answer.count || answer.isClosed else { return false }
    if done < answer.count {
      beginItem()
    } else {
      closeList()
    }
    return true
  }

  /// What "add another?" has on offer: yes if there is a further item, else no.
  var offersAnother: Bool { list.items.count < min(walker.sheet[list.id].count, list.most) }

  var addAnotherLabel: String {
    scope.wording.say(list.items.isEmpty ? .addFirst : .addAnother, scope.formatter.noun(of: list.step))
  }

  mutating func answerAddAnother(with given: FormValue?) throws(AnswerError) {
    let id = list.id
    let done = list.items.count
    let addsItem = try given.map(readYesOrNo) ?? offersAnother
    if addsItem, done == list.most { throw scope.errorWording.tooManyItems(in: list.step, most: done) }
    walker.sheet[id].reopened.remove(done)
    if addsItem {
      beginItem()
    } else {
      walker.sheet[id].count = done
      walker.sheet[id].isClosed = true
      // A full list was a stop only because of its surplus. The first stop stays, for a later fault to lead back to.
      if done == list.most, stack.depth > 0 { stack.popStop() }
      closeList()
    }
  }

  private func readYesOrNo(_ given: FormValue) throws(AnswerError) -> Bool {
    let wording = scope.wording
    if let text = given.spelling, let flag = wording.language.boolean(text.caseless) { return flag }
    let message = wording.say(.notBoolean, wording.say(.answerTo, addAnotherLabel))
    throw AnswerError(path: path(of: stack.top), code: .invalid, message: message)
  }

  private mutating func beginItem() {
    let id = list.id
    let done = list.items.count
    var answer = walker.sheet[id]
    if answer.count <= done {
      answer.count = done + 1
      answer.isClosed = false
      walker.sheet[id] = answer
    }
    walker.beginItem()
  }

  private mutating func closeList() {
    let id = list.id
    if walker.sheet[id].isSupplied { walker.sheet[id].isSupplied = false }
    walker.closeList()
  }

  // MARK: Adding and removing

  /// Whether a step has been gone through to its end.
  func hasLeft(_ step: Step) -> Bool { step.index < stack.top.step ?? .max }

  func canAddItem(to step: Step) -> Bool {
    guard let repetition = step.repetition, repetition.count == nil else { return false }
    return hasLeft(step) && walker.items(of: step).count < repetition.max
  }

  func canRemoveItem(from step: Step) -> Bool {
    guard let repetition = step.repetition, repetition.count == nil else { return false }
    return walker.items(of: step).count > repetition.min
  }

  /// Adds a new item to a repeat on the stack, and goes to it. Returns whether the repeat allows that.
  mutating func addItem(to step: Step) -> Bool {
    guard canAddItem(to: step) else { return false }
    let id = ListID(step)
    let count = walker.items(of: step).count
    guard let depth = stack.stops.lastIndex(of: .addAnother(id, after: Int32(count))) else { return false }
    if walker.sheet.items.answeredItems(of: id).count > count {
      updateRepeats(countedFrom: step, forDiscardingFrom: count)
    }
    pop(to: depth)
    walker.sheet.items.removeItems(at: count..., from: id)
    // The list stays closed, so that the review comes back once the item is complete.
    walker.sheet[id] = ListAnswer(count: count + 1, isClosed: true)
    beginItem()
    goOn()
    return true
  }

  /// Removes an item of a repeat on the stack, and goes through the rest again. Returns whether the repeat allows that.
  mutating func removeItem(at place: Int, from step: Step) -> Bool {
    guard canRemoveItem(from: step), walker.items(of: step).indices.contains(place) else { return false }
    let id = ListID(step)
    if hasLeft(step) { walker.sheet[id].isClosed = true }
    updateRepeats(countedFrom: step, forRemovalAt: place)
    walker.sheet[id].count -= 1
    walker.sheet[id].reopened = []
    walker.sheet.items.removeItems(at: place...place, from: id)
    stack.pop(toStartOf: step)
    walker.retrace(toStartOf: step)
    goOn()
    return true
  }

  // MARK: Repeats whose count reads another

  /// A counted repeat is tied to no other list, so from the place that is lost its answers are asked again.
  ///
  /// If it has one item for each, its own item at that place goes too, so that each answer is offered to its owner.
  private mutating func updateRepeats(countedFrom step: Step, forRemovalAt place: Int) {
    for dependant in dependants(of: step) {
      let id = ListID(dependant.step)
      if dependant.hasOneItemForEach {
        walker.sheet.items.removeItems(at: place...place, from: id)
        if walker.sheet[id].count > place { walker.sheet[id].count -= 1 }
      }
      reopenItems(of: dependant.step, from: place)
    }
  }

  /// Items that were set aside are about to be discarded, and a new item must not inherit what was said of them.
  private mutating func updateRepeats(countedFrom step: Step, forDiscardingFrom place: Int) {
    for dependant in dependants(of: step) {
      if dependant.hasOneItemForEach {
        walker.sheet.items.removeItems(at: place..., from: ListID(dependant.step))
      } else {
        reopenItems(of: dependant.step, from: dependant.length)
      }
    }
  }

  private func dependants(of step: Step) -> [(step: Step, length: Int, hasOneItemForEach: Bool)] {
    let repeats = form.repeats(countedFrom: step)
    guard !repeats.isEmpty else { return [] }
    let known = outlook.scope
    func length(of step: Step) -> Int {
      guard let list = step.repetition.map({ known[$0.listSlot] }), !list.isUnknown else {
        return walker.sheet[ListID(step)].count
      }
      return list.elements.count
    }
    return repeats.map { ($0, length(of: $0), length(of: $0) == length(of: step)) }
  }

  private mutating func reopenItems(of step: Step, from place: Int) {
    for item in walker.sheet.items.answeredItems(of: ListID(step)).dropFirst(place) {
      for field in step.fields { walker.sheet.reopen(.question(Cell(field, in: item)), in: form) }
    }
  }
}
