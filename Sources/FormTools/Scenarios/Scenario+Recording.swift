import FormEngine

extension Scenario {
  /// A finished run as a scenario. Sensitive answers are replaced by made-up ones that are valid too.
  package static func recording(_ name: String, scope finished: Scope, ending: Step?) -> Scenario {
    let form = finished.form
    let model = FormModel(form)
    var scope = finished
    var inputs: FormValue = [:]
    func standIn(for field: Field, in scope: inout Scope) -> FormValue? {
      let value = scope[field.slot]
      guard field.role == .question else {
        _ = try? AnswerReader.settle(field, given: nil, style: .data, in: &scope)
        return nil
      }
      guard field.applies(in: scope).isTrue || value.isPresent else {
        scope[field.slot] = .absent
        return nil
      }
      if value.isPresent, field.isSensitive {
        // Among a few choices, always avoiding the real one would give it away.
        let mayBeReal = field.hasChoices || field.shape.type == .boolean
        let others = Candidates(model: model, scope: scope).all(for: field).map(\.value).filter {
          $0.isPresent && (mayBeReal || $0 != value)
        }
        let ranked = others.filter { finished.routesAlike(with: $0, in: field) } + (mayBeReal ? [value] : others)
        let isReplaced = ranked.contains {
          (try? AnswerReader.fill(field, given: $0.written, style: .data, in: &scope)) != nil
        }
        if !isReplaced { scope[field.slot] = .absent }
      }
      return field.shape.written(scope[field.slot])
    }
    for field in form.inputs { inputs.set(field.id, to: standIn(for: field, in: &scope)) }
    let answers = AnswerTour(scope: scope, isReached: { $0.index < ending?.index ?? .max }, answer: standIn).document()
    return observed(name: name, (inputs, answers), today: finished.today, isGenerated: false, form: form).scenario
  }
}

extension Scope {
  /// Whether the conditions, checks and counts that read a field come out the same with another value in it.
  fileprivate func routesAlike(with value: Value, in field: Field) -> Bool {
    var other = self
    other[field.slot] = value
    let fields = form.steps.flatMap(\.fields)
    let conditions: [Formula] = form.steps.compactMap(\.when) + fields.flatMap(\.conditions)
    let checks: [Check] = form.steps.flatMap(\.checks) + fields.flatMap(\.checks)
    let counts: [Formula] = form.steps.compactMap { $0.repetition?.count }
    func readsField(_ formula: Formula) -> Bool { formula.reads.contains(field.slot) }
    return (conditions + checks.map(\.assertion)).filter(readsField).allSatisfy { test($0) == other.test($0) }
      && counts.filter(readsField).allSatisfy { evaluate($0.term) == other.evaluate($0.term) }
  }
}
