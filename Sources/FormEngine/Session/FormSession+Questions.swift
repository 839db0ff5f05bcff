/// Moving one question at a time, as a prompt does.
extension FormSession {
  /// Answers the question at the cursor and moves on. With `nil`, it takes the value on offer.
  mutating func answerStop(_ given: FormValue?, style: AnswerStyle) throws(AnswerError) {
    guard !isAtEnd else { return }
    let step = form.steps[cursor.step]
    do throws(AnswerError) {
      if let field = field(at: cursor) {
        let earlier = sheet[field, in: step, item: cursor.item]
        let earlierStyle: AnswerStyle = earlier.state == .typed ? style : .data
        try AnswerReader.fill(
          field, given: given ?? earlier.given, style: given == nil ? earlierStyle : style, in: &scope)
        sheet[field, in: step, item: cursor.item] = AnswerSheet.Answer(field.shape.written(scope[field.slot]))
        trail.append(cursor)
        cursor.field += 1
      } else if cursor.field == Position.decision {
        try decide(given, in: step)
      } else {
        readPages.insert(cursor)
      }
    } catch {
      throw error.at(path(of: cursor))
    }
    walk()
  }

  /// What "add another?" has on offer: yes if there is a further item, else no.
  var offersAnother: Bool {
    cursor.item < min(sheet.repeats[cursor.step]?.count ?? 0, form.steps[cursor.step].repetition?.max ?? 0)
  }

  private mutating func decide(_ given: FormValue?, in step: Step) throws(AnswerError) {
    guard
      let addsItem = given.map({ $0.spelling.flatMap { scope.wording.language.boolean($0.caseless) } }) ?? offersAnother
    else {
      throw AnswerError(
        code: .invalid, message: scope.wording.say(.notBoolean, scope.wording.say(.answerTo, anotherLabel(in: step))))
    }
    if addsItem, cursor.item == step.repetition?.max {
      throw scope.errorWording.tooManyItems(in: step, most: cursor.item)
    }
    var items = sheet.repeats.removeValue(forKey: step.index) ?? AnswerSheet.Items()
    items.reopened.remove(cursor.item)
    if !addsItem {
      items.count = cursor.item
      items.isClosed = true
    } else if items.count <= cursor.item {
      items.count = cursor.item + 1
      items.isClosed = false
    }
    sheet.repeats[step.index] = items
  }

  func anotherLabel(in step: Step) -> String {
    scope.wording.say(cursor.item == 0 ? .addFirst : .addAnother, scope.formatter.noun(of: step))
  }

  /// Keeps what was typed at the cursor without judging it.
  public mutating func keep(typed text: String) {
    guard let field = field(at: cursor) else { return }
    sheet[field, in: form.steps[cursor.step], item: cursor.item] = AnswerSheet.Answer(
      FormValue(text).concealed(field.isSensitive), .typed)
  }

  /// Goes back one stop, which will be asked again with its answer on offer.
  @discardableResult
  public mutating func backOneQuestion() -> Bool {
    guard !isFinished, !trail.isEmpty else { return false }
    if !isAtEnd { reopen(cursor) }
    edit(stop: trail.count - 1)
    return true
  }

  /// Returns to a stop of the trail. What comes after it is asked only if it has become missing or invalid.
  package mutating func edit(stop index: Int) {
    reopen(trail[index])
    rewind(to: index)
  }

  mutating func reopen(_ stop: Position) {
    let step = form.steps[stop.step]
    if let field = field(at: stop) {
      if sheet[field, in: step, item: stop.item].state == .given {
        sheet[field, in: step, item: stop.item].state = .offered
      }
    } else if stop.field == Position.decision {
      sheet.repeats[stop.step, default: AnswerSheet.Items()].reopened.insert(stop.item)
    } else {
      readPages.remove(stop)
    }
  }

  /// The notes between two fields of the cursor's page, or of a page already left.
  package func notes(on page: Position, in range: Range<Int>) -> [String] {
    let step = form.steps[page.step]
    let scope = scope(forItem: page.item, of: step)
    return step.fields[range].filter { $0.role == .note && scope[$0.slot].isPresent }.map { $0.label.render(in: scope) }
  }

  /// The scope as it stood in one item of a step that has been reached.
  package func scope(forItem item: Int, of step: Step) -> Scope {
    let items = items(of: step)
    guard let repetition = step.repetition, item < items.count else { return scope }
    var scope = scope.trying(step)
    scope[repetition.indexSlot] = Value(item + 1)
    for (field, value) in zip(step.fields, items[item].elements) { scope[field.slot] = value }
    return scope
  }
}
