import FormEngine

/// Turns the values of a scope back into a document of answers.
struct AnswerTour {
  var scope: Scope
  /// Whether a step has been reached at all.
  let isReached: (Step) -> Bool
  /// What to write for a field on the route, whose value is in the scope.
  let answer: (Field, inout Scope) -> FormValue?

  func document() -> FormValue {
    var tour = self
    var builder = DocumentBuilder()
    tour.visit(scope.form.topSteps, at: [], into: &builder)
    return builder.document
  }

  private mutating func visit(_ steps: [Step], at base: [AnswerPath.Part], into builder: inout DocumentBuilder) {
    for step in steps where isReached(step) && step.applies(in: scope).isTrue {
      guard let repetition = step.repetition, let list = scope.form.owner(of: step).repetition else {
        visit(contentsOf: step, at: base, into: &builder)
        continue
      }
      let whole = scope[repetition.listSlot]
      for place in whole.elements.indices {
        step.revisit(place, of: whole.elements, in: &scope)
        let path = base + list.key.map(AnswerPath.Part.key) + [.item(place)]
        if !list.isFlattened { builder.put([:], at: path[...], replaces: false) }
        if scope.test(repetition.join?.condition).isTrue { visit(contentsOf: step, at: path, into: &builder) }
      }
      scope[repetition.listSlot] = whole
    }
  }

  private mutating func visit(contentsOf step: Step, at base: [AnswerPath.Part], into builder: inout DocumentBuilder) {
    for field in step.fields {
      guard let value = answer(field, &scope) else { continue }
      let isAlone = field.owner >= 0 && scope.form.steps[field.owner].repetition?.isFlattened == true
      let path = isAlone ? base : base + field.key.map { .key($0) }
      builder.put(value, at: path[...])
    }
    visit(step.children, at: base, into: &builder)
  }
}
