import FormEngine
import TestSupport
import Testing

struct LookupTests {
  let desk = Desk()

  private func filledSession() async throws -> FormSession {
    var session = try addressForm().session()
    for answers: FormValue in [["postcode": "A1"], ["address": 1], ["name": "Ana"]] {
      try await desk.host.submit(answers, to: &session)
    }
    return session
  }

  @Test func aScreenSaysWhatItWaitsFor() throws {
    var session = try addressForm().session(after: ["postcode": "A1"])
    let lookup = try #require(session.screen.lookups.first)
    #expect(lookup.fieldID == "address")
    #expect(lookup.answers == ["postcode": "A1"])
    #expect(session.screen.errors.map(\.code) == [.notLookedUp])
    session.supply(["a", "a", "", ChoiceLookup.Choice("b", label: "{{ postcode }}")], for: lookup)
    #expect(session.screen.questions[0].options.map(\.label) == ["a", "{{ postcode }}"])
    #expect(session.screen.errors.isEmpty)
    #expect(session.screen.lookups.isEmpty)
  }

  @Test func theReviewHasTheLabelAndTheResultTheValue() async throws {
    var session = try await filledSession()
    #expect(session.review.flatMap(\.rows).map(\.text) == ["A1", "1 Mill Lane", "Ana"])
    #expect(try session.finish().answers == ["postcode": "A1", "address": 1, "name": "Ana"])
    #expect(desk.asked == ["address at A1"])
  }

  @Test func aChangedPostcodeAsksTheAddressAgainUntilItIsChangedBack() async throws {
    var session = try await filledSession()
    session.edit(step: "where")
    try await desk.host.submit(["postcode": "B2"], to: &session)
    #expect(session.screen.questions.map(\.hasOffer) == [false])
    #expect(session.screen.questions[0].options.map(\.label) == ["1 High Street"])
    session.back()
    try await desk.host.submit(["postcode": "A1"], to: &session)
    #expect(session.screen.questions.map(\.value) == [1])
  }

  @Test func aFailedLookUpLosesNothing() async throws {
    let draft = try await filledSession().draft()
    var session = try addressForm().session()
    #expect(try session.restore(draft).askAgain == [])
    desk.setDown(true)
    await desk.host.prepare(&session)
    #expect(session.screen.errors.map(\.path) == ["address"])
    try session.restore(session.draft())
    desk.setDown(false)
    await desk.host.prepare(&session)
    #expect(try session.finish().answers == ["postcode": "A1", "address": 1, "name": "Ana"])
  }

  @Test(arguments: ["A1", "nowhere"]) func theBarNeitherFallsNorPromisesTheAddress(postcode: String) async throws {
    var session = try addressForm().session()
    #expect(session.status == .tracking(done: 0, left: 2...3))
    try session.submit(["postcode": FormValue(postcode)])
    let waiting = session.progress.ratio
    await desk.host.prepare(&session)
    #expect(session.progress.ratio >= waiting)
    #expect(waiting > 0)
    #expect(session.screen.step == (postcode == "A1" ? "which" : "who"))
  }

  @Test func bothCanBeOnOnePage() async throws {
    var session = try addressForm(onOnePage: true).session()
    #expect(session.screen.questions.map(\.isPending) == [false, true])
    #expect(session.screen.lookups.isEmpty)
    let refusal = await #expect(throws: AnswerErrors.self) {
      try await desk.host.submit(["postcode": "B2", "address": 2], to: &session)
    }
    #expect(refusal?.summary == ["address not_a_choice"])
    try session.keep(["postcode": "B2", "address": 1])
    #expect(session.screen.questions[1].selected == [1])
    try session.keep(["postcode": "A1"])
    await desk.host.prepare(&session)
    #expect(session.screen.questions[1].selected == [])
    #expect(session.screen.questions[1].options.count == 2)
  }

  @Test(arguments: ["A1", "nowhere"]) func theRecordSparesTheHost(postcode: String) async throws {
    let form = try addressForm()
    var session = try FormSession(form, context: context, prefill: ["postcode": FormValue(postcode), "address": 1])
    await desk.host.prepare(&session)
    var trusting = context
    trusting.hostRecord = HostRecord(document: try FormValue(json: session.hostRecord.document.json))
    #expect(try FormSession(form, context: trusting, draft: session.draft()).screen == session.screen)
  }

  @Test func lookingUpAgainFindsWhatHasGone() async throws {
    var session = try await filledSession()
    desk.set([], at: "A1")
    try await desk.host.lookUpAgain(for: &session)
    #expect(try session.finish().answers == ["postcode": "A1", "name": "Ana"])
  }

  @Test func eachItemHasItsOwnLabels() async throws {
    let form = try form(
      steps: """
        {`id`: `homes`, `repeat`: {}, `fields`: [\(postcodeField), \(addressField),
          {`id`: `line`, `type`: `text`, `value`: `label(address)`}]}
        """)
    let answers: FormValue = ["homes": [["postcode": "A1", "address": 1], ["postcode": "B2", "address": 1]]]
    let result = try await desk.host.validate(answers, for: form, context: context)
    #expect(result.answers["homes"].list?.map { $0["line"] } == ["1 Mill Lane", "1 High Street"])
  }

  @Test(arguments: [false, true]) func aChoiceIsAskedAgainAfterAnotherSecret(isResumed: Bool) async throws {
    let form = try form(fields: "{`id`: `postcode`, `type`: `secret`}, " + addressField)
    var session = try form.session()
    try await desk.host.submit(["postcode": "A1", "address": 1], to: &session)
    #expect(!session.draft().json.contains("A1"))
    if isResumed { session = try FormSession(form, context: context, draft: session.draft()) }
    try session.prefill(["postcode": "B2"])
    await desk.host.prepare(&session)
    #expect(session.questionScreen.questions.map(\.id) == ["address"])
  }

  @Test func aLookUpThatSucceedsAtLastDoesNotOutrunTheSubmission() async throws {
    var session = try FormSession(addressForm(), context: context, draft: await filledSession().draft())
    try await desk.host.submit(["address": 2], to: &session)
    #expect(try session.finish().answers["address"] == 2)
  }

  @Test func withNoHostAnAnswerIsRefused() throws {
    #expect(try addressForm().errors(for: ["postcode": "A1", "address": 1, "name": "A"]) == ["address not_looked_up"])
    #expect(try addressForm().errors(for: ["postcode": "A1", "name": "A"]) == ["address not_looked_up"])
  }
}
