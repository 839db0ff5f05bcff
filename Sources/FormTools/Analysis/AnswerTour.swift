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
    var document = Document()
    tour.visit(scope.form.topSteps, at: [], into: &document)
    return FormValue(.object(document.members))
  }

  private mutating func visit(_ steps: [Step], at base: [AnswerPath.Part], into document: inout Document) {
    for step in steps where isReached(step) && step.applies(in: scope).isTrue {
      guard let repetition = step.repetition, let list = scope.form.owner(of: step).repetition else {
        visit(contentsOf: step, at: base, into: &document)
        continue
      }
      let whole = scope[repetition.listSlot]
      for place in whole.elements.indices {
        step.revisit(place, of: whole.elements, in: &scope)
        let path = base + list.key.map(AnswerPath.Part.key) + [.item(place)]
        if !list.isFlattened { document.put([:], at: path, isOnlyIfMissing: true) }
        if scope.test(repetition.join?.condition).isTrue { visit(contentsOf: step, at: path, into: &document) }
      }
      scope[repetition.listSlot] = whole
    }
  }

  private mutating func visit(contentsOf step: Step, at base: [AnswerPath.Part], into document: inout Document) {
    for field in step.fields {
      guard let value = answer(field, &scope) else { continue }
      let isAlone = field.owner >= 0 && scope.form.steps[field.owner].repetition?.isFlattened == true
      document.put(value, at: isAlone ? base : base + field.key.map { .key($0) })
    }
    visit(step.children, at: base, into: &document)
  }
}

/// An object that finds its keys without going through them all.
private struct Document {
  private(set) var members: [FormValue.Member] = []
  private var places: [String: Int] = [:]

  mutating func put(_ value: FormValue, at path: [AnswerPath.Part], isOnlyIfMissing: Bool = false) {
    guard case .key(let key) = path[0] else { preconditionFailure("a path starts with a key") }
    let place = places[key] ?? members.count
    if places.updateValue(place, forKey: key) == nil { members.append(FormValue.Member(key, .blank)) }
    guard !isOnlyIfMissing || members[place].value.value(at: Array(path.dropFirst())) == nil else { return }
    members[place].value.put(value, at: path.dropFirst())
  }
}
