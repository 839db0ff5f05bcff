import FormEngine

extension RouteSearch {
  /// The inputs and answers that the last search found.
  var example: Explorer.Example {
    let stopsShort = goal?.stops == true && goal?.moment != .after && !model.closes.contains(lastStatement)
    let end = stopsShort ? lastStatement - 1 : lastStatement
    func answer(to field: Field, in scope: Scope) -> FormValue? {
      guard field.role == .question, model.owners[field.slot] ?? 0 <= end else { return nil }
      let value = scope[field.slot]
      if value.isPresent { return field.shape.written(value) }
      // A blank has to be written where leaving it out would bring the default.
      return field.hasDefault && field.applies(in: scope).isTrue ? field.shape.written(value) : nil
    }
    var inputs: FormValue = [:]
    for field in model.form.inputs {
      let usual = try? AnswerReader.read(field.defaultValue ?? .blank, for: field, style: .data, in: scope)
      if usual != scope[field.slot] { inputs.set(field.id, to: answer(to: field, in: scope)) }
    }
    let tour = AnswerTour(
      scope: closingLists(openAt: end), isReached: { model.gates[$0.index] <= end }, answer: { answer(to: $0, in: $1) })
    return (inputs, tour.document())
  }

  /// The scope with the examined item as the last of each list that the search has stopped in.
  private func closingLists(openAt end: Int) -> Scope {
    var scope = scope
    for step in model.form.steps.reversed() where (model.gates[step.index]..<model.closes[step.index]).contains(end) {
      guard let repetition = step.repetition, routes[step.index].isOn else { continue }
      let examined = step.item(in: scope)
      if let join = repetition.join {
        let items = scope.evaluate(join.source.term).elements
        scope[repetition.listSlot] = Value(
          list: items.map { $0.part("index") == examined.part("index") ? examined : $0 })
      } else {
        let before = ItemBuilder(model: model, examined: scope).itemsBeforeExamined(in: step, differingFrom: [examined])
        scope[repetition.listSlot] = .list((before ?? []) + [examined])
      }
    }
    return scope
  }
}

extension FormValue {
  package func value(at path: [AnswerPath.Part]) -> FormValue? {
    let found = path.reduce(self) { value, part in
      switch part {
      case .key(let key): value[key]
      case .item(let index): value[index]
      }
    }
    return found.isBlank ? nil : found
  }
}
