import FormEngine

extension RouteSearch {
  /// The inputs and answers that the last search found.
  var example: (inputs: FormValue, answers: FormValue) {
    var inputs: FormValue = [:]
    var answers: FormValue = [:]
    func put(_ value: Value, for field: Field, at path: [AnswerPath.Part], applies: Bool) {
      guard field.role == .question,
        value.isPresent || applies && field.hasDefault
      else { return }
      if field.step >= 0 { return answers.put(field.shape.written(value), at: path[...]) }
      if (try? AnswerReader.read(field.defaultValue ?? .blank, for: field, style: .data, in: scope)) != value {
        inputs.set(field.id, to: field.shape.written(value))
      }
    }
    let end =
      lastStatement - (goal?.stops == true && goal?.moment != .after && !model.closes.contains(lastStatement) ? 1 : 0)
    for field in model.form.inputs where model.owners[field.slot] ?? 0 <= end {
      put(scope[field.slot], for: field, at: [], applies: true)
    }
    for step in model.form.steps where model.gates[step.index] <= end && routes[step.index].isOn {
      let reached = step.fields.filter { model.owners[$0.slot] ?? 0 <= end }
      guard let repetition = step.repetition else {
        for field in reached {
          put(scope[field.slot], for: field, at: field.key.map { .key($0) }, applies: field.applies(in: scope).isTrue)
        }
        continue
      }
      let items = model.closes[step.index] <= end ? scope[repetition.listSlot].elements : [step.item(in: scope)]
      for (index, item) in items.enumerated() {
        let base = repetition.key.map(AnswerPath.Part.key) + [.item(index)]
        if !repetition.isFlattened { answers.put(answers.value(at: base) ?? [:], at: base[...]) }
        for (field, value) in zip(reached, item.elements) {
          put(value, for: field, at: base + (repetition.isFlattened ? [] : field.key.map { .key($0) }), applies: true)
        }
      }
    }
    return (inputs, answers)
  }
}

extension FormValue {
  func value(at path: [AnswerPath.Part]) -> FormValue? {
    let found = path.reduce(self) { value, part in
      switch part {
      case .key(let key): value[key]
      case .item(let index): value[index]
      }
    }
    return found.isBlank ? nil : found
  }
}
