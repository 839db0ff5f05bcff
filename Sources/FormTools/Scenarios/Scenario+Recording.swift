import FormEngine

extension Scenario {
  /// A finished run as a scenario. Sensitive answers are replaced by made-up ones that are valid too.
  package static func recording(_ name: String, scope finished: Scope, ending: Step?) -> Scenario {
    let form = finished.form
    let model = FormModel(form)
    var scope = finished
    var inputs: FormValue = [:]
    var answers: FormValue = [:]
    func standIn(for value: Value, in field: Field) -> FormValue? {
      guard field.role == .question else {
        _ = try? AnswerReader.settle(field, given: nil, style: .data, in: &scope)
        return nil
      }
      guard field.applies(in: scope).isTrue || value.isPresent else {
        scope[field.slot] = .absent
        return nil
      }
      scope[field.slot] = value
      if value.isPresent, field.isSensitive {
        // Among a few choices, always avoiding the real one would give it away.
        let mayBeReal = field.hasChoices || field.shape.type == .boolean
        let others = Candidates(model: model, scope: scope).all(for: field).map(\.value).filter {
          $0.isPresent && (mayBeReal || $0 != value)
        }
        let ranked = others.filter { finished.routesAlike(with: $0, in: field) } + (mayBeReal ? [value] : others)
        if !ranked.contains(where: {
          (try? AnswerReader.fill(field, given: $0.written, style: .data, in: &scope)) != nil
        }) {
          scope[field.slot] = .absent
        }
      }
      return field.shape.written(scope[field.slot])
    }
    for field in form.inputs { inputs.set(field.id, to: standIn(for: finished[field.slot], in: field)) }
    for step in form.steps.prefix(ending?.index ?? .max) where step.applies(in: finished).isTrue {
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

extension Scope {
  /// Whether the conditions and checks that read a field come out the same with another value in it.
  fileprivate func routesAlike(with value: Value, in field: Field) -> Bool {
    var other = self
    other[field.slot] = value
    let fields = form.steps.flatMap(\.fields)
    let conditions: [Formula] = form.steps.compactMap(\.when) + fields.compactMap(\.when)
    let checks: [Check] = form.steps.flatMap(\.checks) + fields.flatMap(\.checks)
    return (conditions + checks.map(\.assertion)).allSatisfy {
      !$0.reads.contains(field.slot) || test($0) == other.test($0)
    }
  }
}
