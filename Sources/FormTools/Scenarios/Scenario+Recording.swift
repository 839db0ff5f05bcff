import FormEngine

extension Scenario {
  /// A finished run as a scenario. Secrets and sensitive texts are replaced by made-up answers that are valid too.
  package static func recording(_ name: String, scope finished: Scope, ending: Step?) -> Scenario {
    let form = finished.form
    let model = FormModel(form)
    var scope = finished
    var (inputs, answers): (FormValue, FormValue) = ([:], [:])
    func standIn(for value: Value, in field: Field) -> FormValue? {
      guard field.role == .question else {
        _ = try? scope.settle(field, given: nil, style: .data)
        return nil
      }
      guard scope.applies(field).isTrue || value.isPresent else {
        scope[field.slot] = .absent
        return nil
      }
      scope[field.slot] = value
      if value.isPresent,
        field.shape.secrecy == .secret || field.isSensitive && value.text != nil && !field.kind.hasChoices
      {
        let others = Candidates(model: model, scope: scope).all(for: field).map(\.value).filter {
          $0 != value && $0.isPresent
        }
        if !others.contains(where: { (try? scope.fill(field, given: $0.written, style: .data)) != nil }) {
          scope[field.slot] = .absent
        }
      }
      return field.shape.written(scope[field.slot])
    }
    for field in form.inputs { inputs.set(field.id, to: standIn(for: finished[field.slot], in: field)) }
    for step in form.steps.prefix(ending?.index ?? .max) where finished.applies(step).isTrue {
      let items =
        step.repetition.map { finished[$0.listSlot].elements.map(\.elements) } ?? [
          step.fields.map { finished[$0.slot] }
        ]
      for (index, item) in items.enumerated() {
        let base = step.repetition.map { $0.key.map(AnswerPath.Part.key) + [.item(index)] } ?? []
        if let repetition = step.repetition { scope[repetition.indexSlot] = Value(index + 1) }
        for (field, value) in zip(step.fields, item) {
          guard let answer = standIn(for: value, in: field) else { continue }
          answers.put(
            answer, at: (base + (step.repetition?.isFlattened == true ? [] : field.key.map { .key($0) }))[...])
        }
      }
    }
    return Scenario(name: name, inputs: inputs, answers: answers, today: finished.today, isGenerated: false, form: form)
  }
}
