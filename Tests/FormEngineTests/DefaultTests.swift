import FormEngine
import TestSupport
import Testing

/// Answers that were taken from `defaultFrom`.
struct DefaultTests {
  private let delivery: FormDefinition

  init() throws {
    delivery = try form(
      steps: """
        {`id`: `a`, `fields`: [{`id`: `home`, `type`: `text`}]},
        {`id`: `b`, `fields`: [{`id`: `deliver`, `type`: `text`, `defaultFrom`: `home`}]}
        """)
  }

  @Test func anAcceptedDefaultIsOfferedAgainWhenItsSourceChanges() throws {
    let before = try delivery.session(after: ["home": "Leeds"], [:])
    var session = before
    session.edit(step: "a")
    try session.submit(["home": "York"])
    #expect(session.screen.step == "b")
    #expect(session.screen.questions[0].value == "York")
    #expect(session.changeSummary(since: before) == "1 suggested answer has changed")
    try session.submit([:])
    #expect(try session.finish().answers["deliver"] == "York")
  }

  @Test func anAnswerOfThePersonsOwnStays() throws {
    var session = try delivery.session(after: ["home": "Leeds"], ["deliver": "Hull"])
    session.edit(step: "a")
    try session.submit(["home": "York"])
    #expect(try session.finish().answers["deliver"] == "Hull")
  }

  @Test(arguments: [false, true])
  func aDraftRemembersWhatWasADefault(isSavedWhileEditing: Bool) throws {
    var session = try delivery.session(after: ["home": "Leeds"], [:])
    if isSavedWhileEditing { session.edit(step: "a") }
    session = try FormSession(delivery, context: context, draft: session.draft())
    session.edit(step: "a")
    try session.submit(["home": "York"])
    #expect(session.screen.questions.map(\.value) == ["York"])
  }

  @Test func aDraftRemembersADefaultBeyondASecret() throws {
    let form = try form(
      steps: """
        {`id`: `a`, `fields`: [{`id`: `home`, `type`: `text`}, {`id`: `pin`, `type`: `secret`}]},
        {`id`: `b`, `fields`: [{`id`: `deliver`, `type`: `text`, `defaultFrom`: `home`}]}
        """)
    let draft = try form.session(after: ["home": "Leeds", "pin": "1234"], [:]).draft()
    var session = try FormSession(form, context: context, draft: draft)
    try session.submit(["home": "York", "pin": "1234"])
    #expect(session.screen.questions.map(\.value) == ["York"])
  }

  @Test(arguments: ["fr", "de", "en"])
  func aNumberOnOfferReadsBack(language: String) throws {
    let form = try form(fields: "{`id`: `rate`, `type`: `number`, `default`: 1.125}")
    let start = try FormSession(form, context: FormContext(today: today, language: language))
    for typed in [start.screen.questions[0].entry, "1.125"] {
      var direct = start
      try direct.submit(["rate": FormValue(typed)], style: .typed)
      #expect(try direct.finish().answers.json == #"{"rate":1.125}"#)
      var kept = start
      try kept.keep(["rate": FormValue(typed)])
      try kept.submit(["rate": FormValue(kept.screen.questions[0].entry)], style: .typed)
      #expect(try kept.finish().answers.json == #"{"rate":1.125}"#)
    }
  }
}
