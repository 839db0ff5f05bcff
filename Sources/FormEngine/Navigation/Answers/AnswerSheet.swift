/// Every answer given so far, on the route or not. Nothing here is trusted: each is read again when it is reached.
package struct AnswerSheet: Sendable {
  package struct Answer: Sendable {
    package enum State: Sendable {
      case unanswered
      /// Passed without asking, as long as it is valid.
      case given
      /// Gone back over, so asked again with this on offer.
      case offered
      /// Half-typed and never validated.
      case typed
    }

    package var value = FormValue.blank
    package var state = State.unanswered

    package init() {}
    package init(_ value: FormValue, _ state: State = .given) {
      self.value = value
      self.state = state
    }

    package var given: FormValue? { state == .unanswered ? nil : value }
  }

  package struct Items: Sendable {
    package var rows: [[Answer]] = []
    /// How many rows are on the route; the rest are set aside.
    package var count = 0
    /// Whether the person has said that there are no more.
    package var isClosed = false
    /// The item counts at which "add another?" has been gone back over.
    var reopened: Set<Int> = []
    /// Whether what was supplied for the repeat was no list, so that nothing about it can be judged.
    var isFaulty = false
  }

  private var answers: [Answer]
  package var repeats: [Int: Items] = [:]

  package init(_ form: CompiledForm) { answers = Array(repeating: Answer(), count: form.slotCount) }

  /// The sheet without what was half-typed, which nobody has offered as an answer.
  package var withoutTyped: AnswerSheet {
    func cleared(_ answers: [Answer]) -> [Answer] { answers.map { $0.state == .typed ? Answer() : $0 } }
    var copy = self
    copy.answers = cleared(answers)
    for (step, items) in repeats { copy.repeats[step]?.rows = items.rows.map(cleared) }
    return copy
  }

  mutating func give(_ value: consuming FormValue, at slot: Int) { answers[slot] = Answer(value) }

  package subscript(field: Field, in step: Step, item item: Int) -> Answer {
    get {
      guard step.repetition != nil else { return answers[field.slot] }
      guard let items = repeats[step.index], item < items.rows.count else { return Answer() }
      return items.rows[item][field.offset]
    }
    set {
      guard step.repetition != nil else { return answers[field.slot] = newValue }
      repeats[step.index, default: Items()].grow(to: item + 1, width: step.fields.count)
      repeats[step.index]?.rows[item][field.offset] = newValue
    }
  }
}

extension AnswerSheet.Items {
  mutating func grow(to size: Int, width: Int) {
    while rows.count < size { rows.append(Array(repeating: AnswerSheet.Answer(), count: width)) }
  }
}
