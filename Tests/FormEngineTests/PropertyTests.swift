import FormEngine
import TestSupport
import Testing

struct PropertyTests {
  @Test func everyRouteMatchesTheModelAndItsBoundsHold() throws {
    for seed in 0..<200 {
      let random = ModelledForm(seed: seed)
      let form = try FormDefinition(json: random.source)
      var routes: [(answers: ModelledForm.Answers, shown: [String], outcome: String)] = []
      random.explore { routes.append(($0, $1, $2)) }
      for (answers, shown, outcome) in routes.enumerated().filter({ $0.offset % (1 + routes.count / 40) == 0 }).map(
        \.element)
      {
        var session = try FormSession(form, context: context)
        while session.status != .reviewing {
          let page = try #require(random.pages.first { $0.id == session.screen.step })
          try session.submit(FormValue(answers.filter { page.questions.map(\.id).contains($0.key) }))
        }
        let entries = session.stack.entries
        let result = try session.finish()
        #expect(result.answers == FormValue(answers), "seed \(seed)")
        #expect(result.outcome == outcome, "seed \(seed)")
        #expect(entries.map(\.step) == shown, "seed \(seed)")
        for (index, entry) in entries.enumerated() {
          let left = shown.count - index
          #expect(
            left <= entry.progress.most && (left >= entry.progress.least || outcome != "completed"), "seed \(seed)")
          #expect(
            index == 0 ? entry.progress.ratio == 0 : entry.progress.ratio > entries[index - 1].progress.ratio,
            "seed \(seed)")
          #expect(entry.progress.percent < 100)
        }
      }
    }
  }

  @Test func answersOffTheRouteNeverReachTheResult() throws {
    for seed in 0..<200 {
      let random = ModelledForm(seed: seed)
      let form = try FormDefinition(json: random.source)
      var asked = [String: [ModelledForm.Answers]]()
      var routes = [ModelledForm.Answers]()
      random.explore { _, question, answers in
        if let question { asked[question.id, default: []].append(answers) }
      } finish: { answers, _, _ in
        routes.append(answers)
      }
      var dice = Dice(seed: seed)
      let answers = dice.pick(routes)
      var padded = answers
      var earlier = ModelledForm.Answers()
      for question in random.pages.flatMap(\.questions) {
        if asked[question.id]?.contains(earlier) != true {
          padded[question.id] = dice.pick(question.values + ["nonsense"])
        }
        earlier[question.id] = answers[question.id]
      }
      #expect(try form.validate(FormValue(padded), context: context).answers == FormValue(answers), "seed \(seed)")
    }
  }

  @Test func theResultOfAnyWalkIsAcceptedAsADocument() throws {
    for seed in 0..<300 {
      let random = ModelledForm(seed: seed, repeats: true)
      let form = try FormDefinition(json: random.source)
      var session = try FormSession(form, context: context)
      var dice = Dice(seed: seed)
      for move in 0..<1000 where move < 25 || session.status != .reviewing {
        let screen = session.screen
        let draft = session.draft()
        var restored = try FormSession(form, context: context)
        try restored.restore(FormDraft(json: draft.json))
        #expect(restored.screen == screen, "seed \(seed), move \(move)")
        if move < 25, screen.kind == .review || dice.oneIn(3) {
          wander(&session, dice: &dice)
        } else if (try? session.submit(answers(to: screen, in: random, dice: &dice))) == nil {
          #expect(session.draft() == draft, "seed \(seed)")
          #expect(session.screen == screen, "seed \(seed)")
        } else {
          #expect(session.progress.ratio >= screen.progress.ratio, "seed \(seed)")
        }
      }
      let result = try session.finish()
      #expect(try form.validate(result.answers, context: context).json == result.json, "seed \(seed)")
      let scripted = AnswerRun(result.answers, in: try Scope(form.compiled, context: context), traces: true)
      #expect(try scripted.result().trace == session.stack.trace, "seed \(seed)")
    }
  }

  private func wander(_ session: inout FormSession, dice: inout Dice) {
    let review = session.review
    guard !review.isEmpty, !dice.oneIn(3) else { return _ = session.back() }
    let section = dice.pick(review)
    if section.canRemove, dice.oneIn(3) {
      session.removeItem(section.item ?? 0, from: section.step)
    } else if section.addLabel != nil, dice.oneIn(2) {
      session.addItem(to: section.step)
    } else {
      session.edit(step: section.step, item: section.item ?? 0)
    }
  }

  private func answers(to screen: FormScreen, in random: ModelledForm, dice: inout Dice) -> FormValue {
    let values = Dictionary(uniqueKeysWithValues: random.pages.flatMap(\.questions).map { ($0.id, $0.values) })
    let given = screen.questions.map { ($0.id, dice.oneIn(8) ? .blank : dice.pick(values[$0.id] ?? [true, false])) }
    return FormValue(Dictionary(uniqueKeysWithValues: given))
  }
}
