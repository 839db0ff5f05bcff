/// How a person says how long a list is, by "add another?".
extension Navigator {
  private var list: OpenList { _read { yield walker.openList } }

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
      hold = Hold(errors: [error.at(walker.path(of: list.id))], isBlocked: list.required != nil)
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
    if let own = list.step.repetition?.addLabel { return own.render(in: scope) }
    return scope.wording.say(list.items.isEmpty ? .addFirst : .addAnother, scope.formatter.noun(of: list.step))
  }

  mutating func answerAddAnother(with given: FormValue?) throws(AnswerError) {
    let id = list.id
    let done = list.items.count
    let addsItem = try given.map(readYesOrNo) ?? offersAnother
    if addsItem, done == list.most {
      throw scope.errorWording.tooManyItems(in: list.step, most: done).at(walker.path(of: id))
    }
    if addsItem, !walker.sheet.items.hasRoom(for: done + 1, in: id) {
      throw walker.sheet.tooManyInnerItems(for: id, in: scope)
    }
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

  mutating func beginItem() {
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

}
