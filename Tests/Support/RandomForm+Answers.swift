import FormEngine

extension RandomForm {
  package var context: FormContext {
    FormContext(today: CalendarDate(year: 2026, month: 12, day: 25)!, language: language)
  }

  /// A whole document of answers. Some are missing, faulty or off the route.
  package func document(_ dice: inout Dice) -> FormValue {
    var document: FormValue = [:]
    for step in steps {
      guard let listKey = step.listKey else {
        document = answers(to: step.questions, over: document, &dice)
        continue
      }
      if dice.oneIn(8) { continue }
      let items = (0..<dice.pick([0, 1, 1, 2, 2, 2, 3, 4])).map { _ in
        step.isFlattened ? step.questions[0].type.answer(&dice) : answers(to: step.questions, over: [:], &dice)
      }
      document = document.placing(dice.oneIn(60) ? "no list" : FormValue(items), at: listKey[...])
    }
    return dice.oneIn(60) ? document.placing(1, at: ["stranger"]) : document
  }

  /// Answers to a screen. A question with a value on offer is often left out.
  package func answers(to screen: FormScreen, _ dice: inout Dice) -> FormValue {
    screen.questions.reduce(into: [:]) { answers, question in
      guard question.type != .note, !(question.hasOffer && dice.oneIn(2)) else { return }
      answers = answers.placing(answer(to: question.id, &dice), at: question.key[...])
    }
  }

  /// An answer to a question by its id, or else to "add another?".
  package func answer(to id: String, _ dice: inout Dice) -> FormValue {
    let own = steps.flatMap(\.questions).first { $0.id == id }
    return own?.type.answer(&dice) ?? FormValue(dice.oneIn(2))
  }

  private func answers(to questions: [Question], over earlier: FormValue, _ dice: inout Dice) -> FormValue {
    questions.reduce(into: earlier) { answers, question in
      if !dice.oneIn(14) { answers = answers.placing(question.type.answer(&dice), at: question.key[...]) }
    }
  }
}

extension FormValue {
  /// The object with a value under a path of keys.
  package func placing(_ value: FormValue, at path: ArraySlice<String>) -> FormValue {
    guard let key = path.first else { return value }
    var members = Dictionary(uniqueKeysWithValues: (keys ?? []).map { ($0, self[$0]) })
    members[key] = self[key].placing(value, at: path.dropFirst())
    return FormValue(members)
  }

  /// The answer as a person would type it on one line.
  package var typed: String {
    if let list { return list.map(\.typed).joined(separator: ", ") }
    return isBlank ? "" : string ?? json
  }
}
