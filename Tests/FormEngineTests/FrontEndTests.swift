import FormEngine
import TestSupport
import Testing

/// What screens and sessions give a front end that has only the public API.
struct FrontEndTests {
  @Test func everyEntryOnOfferReadsBackAsItsValue() throws {
    var checked = 0
    for seed in 0..<300 {
      let random = RandomForm(seed: seed)
      let form = try FormDefinition(json: random.source)
      var dice = Dice(seed: seed)
      guard var session = try? FormSession(form, context: random.context, prefill: random.document(&dice)) else {
        continue
      }
      while session.backOneQuestion() {
        guard let question = session.questionScreen.questions.last, question.type != .note else { continue }
        guard question.hasOffer, !question.isSecret else { continue }
        var typed = session
        var accepted = session
        try typed.answer(FormValue(question.entry), style: .prompt)
        try accepted.answer(nil)
        #expect(typed.draft() == accepted.draft(), "seed \(seed), \(question.path)")
        checked += 1
      }
    }
    #expect(checked > 300)
  }

  @Test func questionsCarryTheirBoundsAndOptions() throws {
    let form = try form(
      fields: """
        {`id`: `n`, `type`: `integer`, `min`: 1, `max`: 9}, {`id`: `t`, `type`: `text`, `maxLength`: 5},
        {`id`: `b`, `type`: `boolean`}, {`id`: `c`, `type`: `country`, `default`: `FR`}
        """)
    let questions = try form.session().screen.questions
    #expect(questions[0].minimum == 1)
    #expect(questions[0].maximum == 9)
    #expect(questions[1].maxLength == 5)
    #expect(questions[2].allOptions.map(\.label) == ["Yes", "No"])
    #expect(questions[2].options.isEmpty)
    #expect(questions[3].allOptions.count > 200)
    #expect(questions[3].selected == ["FR"])
  }

  @Test func sensitiveAnswersPrintMaskedHoweverTheyCame() throws {
    let form = try form(fields: "{`id`: `pay`, `type`: `choice`, `choices`: [`low`, `high`], `sensitive`: true}")
    #expect(try form.session().options(meantBy: "low")?.description.contains("low") == false)
    let draft = try FormSession(form, context: context, prefill: ["pay": "low"]).draft()
    #expect(!draft.document.description.contains("low"))
    #expect(draft.json.contains("low"))
  }

  @Test func sessionsOfDifferentFormsHaveNoChangeSummary() throws {
    let small = try form(fields: "{`id`: `a`, `type`: `text`}").session()
    #expect(try vatForm().session().changeSummary(since: small) == nil)
  }

  @Test func aPageCanBeAskedOneQuestionAtATime() throws {
    let form = try form(
      fields: """
        {`id`: `name`, `type`: `text`}, {`id`: `hi`, `type`: `note`, `label`: `Hi {{ name }}`},
        {`id`: `age`, `type`: `integer`}, {`id`: `bye`, `type`: `note`, `label`: `Bye`}
        """)
    var session = try form.session()
    #expect(session.questionScreen.questions.map(\.id) == ["name"])
    #expect(try session.answer("Ana")?.text == "Ana")
    #expect(session.questionScreen.questions.map(\.label) == ["Hi Ana", "age"])
    #expect(throws: AnswerError.self) { try session.answer("old") }
    let last = try #require(try session.answer(40))
    #expect(last.notesBefore == ["Hi Ana"])
    #expect(last.notesAfter == ["Bye"])
    #expect(session.status == .reviewing)
    #expect(session.answered().map(\.id) == session.review[0].rows.map(\.id))

    session.edit(id: session.answered()[0].id)
    #expect(session.questionScreen.questions.map(\.entry) == ["Ana"])
    #expect(session.reviewAhead.flatMap(\.rows).map(\.text) == ["Ana", "40"])
  }
}
