import FormEngine
import TestSupport
import Testing

/// Each is a kind of fault that other form tools have had.
struct KnownFaultTests {
  let family: FormDefinition

  init() throws {
    family = try form(
      steps: """
        {`id`: `start`, `fields`: [{`id`: `parent`, `type`: `boolean`}]},
        {`id`: `children`, `when`: `parent`, `repeat`: {`max`: 3}, `fields`: [
          {`id`: `age`, `type`: `integer`}, {`id`: `rank`, `type`: `integer`, `value`: `index`}]},
        {`id`: `school`, `when`: `size(children) > 0`, `fields`: [{`id`: `town`, `type`: `text`}]},
        {`id`: `last`, `fields`: [{`id`: `note`, `type`: `text`}]}
        """)
  }

  private func finishedFamily() throws -> FormSession {
    try family.session(
      after: ["parent": true], ["age": 4], ["another": true], ["age": 9], ["another": false], ["town": "Ely"],
      ["note": "x"])
  }

  @Test func hidingAQuestionHidesWhatDependsOnItAllTheWayDown() throws {
    let form = try form(
      fields:
        "{`id`: `a`, `type`: `boolean`}, {`id`: `b`, `type`: `boolean`, `when`: `a`}, {`id`: `c`, `type`: `text`, `when`: `b`}"
    )
    #expect(try form.validate(["a": false, "b": true, "c": "stale"], context: context).answers == ["a": false])
  }

  @Test func onlyTheRouteReachesTheResultAndAHiddenRepeatAsksNothing() throws {
    var session = try finishedFamily()
    session.edit(step: "start")
    try session.submit(["parent": false])
    #expect(try session.finish().answers == ["parent": false, "note": "x"])
  }

  @Test func changingAnAnswerBackRestoresWhatWasSetAside() throws {
    var session = try finishedFamily()
    var original = try finishedFamily()
    for isParent in [false, true] {
      session.edit(step: "start")
      try session.submit(["parent": FormValue(isParent)])
    }
    #expect(try session.finish() == original.finish())
  }

  @Test func backThenNextKeepsTheBranchAndOffersEveryLaterAnswer() throws {
    var session = try finishedFamily()
    var original = try finishedFamily()
    while session.back() {}
    var offers: [FormValue?] = []
    while session.status != .reviewing {
      offers.append(session.screen.questions[0].value)
      try session.submit([:])
    }
    #expect(offers == [true, 4, true, 9, false, "Ely", "x"])
    #expect(try session.finish() == original.finish())
  }

  @Test func reviewOpensAStepByItsID() throws {
    var session = try family.session(after: ["parent": false], ["note": "x"])
    #expect(session.edit(step: "school") == false)
    session.edit(step: try #require(session.review.last).step)
    #expect(session.screen.step == "last")
  }

  @Test func openStepsAreCountedSoProgressNeverFalls() throws {
    #expect(try finishedFamily().stack.entries.map(\.progress.ratio) == [0, 0.25, 0.5, 0.75])
  }

  @Test func decimalsAreExactAndTextStaysText() throws {
    let form = try form(
      fields: "{`id`: `passport`, `type`: `text`}, {`id`: `sum`, `type`: `number`, `value`: `0.3 + 0.6`}")
    #expect(
      try form.validate(["passport": "00001"], context: context).answers.json == #"{"passport":"00001","sum":0.9}"#)
  }

  @Test func finishingTwiceGivesOneResultAndNothingChangesAfterwards() throws {
    var session = try finishedFamily()
    let first = try session.finish()
    #expect([session.back(), session.edit(step: "start"), session.addItem(to: "children")] == [false, false, false])
    #expect(try session.finish() == first)
  }

  @Test func removingAnItemComputesTheRestAgain() throws {
    var session = try finishedFamily()
    session.removeItem(0, from: "children")
    #expect(try session.finish().answers["children"] == [["age": 9, "rank": 1]])
  }

  @Test func aChoiceThatIsNoLongerOfferedIsAskedAgain() throws {
    let form = try form(
      steps: """
        {`id`: `one`, `fields`: [{`id`: `adult`, `type`: `boolean`}]},
        {`id`: `two`, `fields`: [{`id`: `drink`, `type`: `choice`, `choices`: [`tea`, {`value`: `wine`, `when`: `adult`}]}]}
        """)
    var session = try form.session(after: ["adult": true], ["drink": "wine"])
    session.edit(step: "one")
    try session.submit(["adult": false])
    #expect(session.screen.errors.map(\.code) == [.notAChoice])
    #expect(throws: AnswerErrors.self) { try session.finish() }
  }

  @Test func anEditAsksOnlyForWhatIsNowMissing() throws {
    var session = try family.session(after: ["parent": false], ["note": "x"])
    session.edit(step: "start")
    for screen: FormValue in [["parent": true], ["age": 1], ["another": false], ["town": "Ely"]] {
      try session.submit(screen)
    }
    #expect(session.status == .reviewing)
  }

  @Test func backWorksAfterResuming() throws {
    var session = try family.session()
    try session.restore(finishedFamily().draft())
    _ = (session.back(), session.back())
    #expect(session.screen.step == "school")
  }

  @Test func theEndCannotBeReachedWithARequiredAnswerCleared() throws {
    var session = try finishedFamily()
    session.edit(step: "school")
    try session.keep(["town": ""])
    #expect(#expect(throws: AnswerErrors.self) { try session.finish() }?.summary == ["town required"])
  }

  @Test func goingBackKeepsWhatWasHalfTyped() throws {
    var session = try family.session(after: ["parent": true])
    try session.keep(["age": "4 and a ha"])
    session.back()
    try session.submit([:])
    #expect(session.screen.questions[0].value == "4 and a ha")
  }

  @Test func aDefaultIsValidatedLikeAnyAnswer() throws {
    let form = try form(fields: "{`id`: `n`, `type`: `integer`, `max`: 5, `default`: 9}")
    #expect(form.errors(for: [:]) == ["n too_large"])
    #expect(throws: AnswerErrors.self) { try form.session(after: [:]) }
  }
}
