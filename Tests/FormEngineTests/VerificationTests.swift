import FormEngine
import TestSupport
import Testing

struct VerificationTests {
  let desk = Desk()

  @Test func aVerificationHasTheAnswersThatItReads() throws {
    let session = try documentForm().session(after: ["kind": "passport"])
    let asked = try #require(session.prepare(["number": "P1"]).first)
    #expect(asked.value == "P1")
    #expect(asked.answers == ["kind": "passport"])
  }

  @Test(arguments: [false, true]) func itIsAskedAgainWhenTheyChange(isResumed: Bool) async throws {
    let form = try documentForm()
    var session = try form.session(after: ["kind": "passport"])
    try await desk.host.submit(["number": "P1"], to: &session)
    session.edit(step: "first")
    if isResumed { session = try FormSession(form, context: context, draft: session.draft()) }
    try session.submit(["kind": "card"])
    #expect(session.screen.questions.map(\.value) == ["P1"])
    let refusal = await #expect(throws: AnswerErrors.self) { try await desk.host.submit([:], to: &session) }
    #expect(refusal?.description == "number: That is no card")
  }

  @Test func anUnchangedAnswerIsNotAskedAgain() async throws {
    var session = try documentForm().session(after: ["kind": "passport"])
    try await desk.host.submit(["number": "P1"], to: &session)
    session.edit(step: "first")
    try session.submit(["kind": "passport"])
    try await desk.host.finish(&session)
    #expect(desk.asked == ["number P1"])
  }

  @Test func aOneTimeCodeIsAskedAboutOnceEvenIfItsScreenIsRefused() async throws {
    var session = try codeForm().session()
    let answers: FormValue = ["phone": "1", "code": "1234", "user": "root"]
    await #expect(throws: AnswerErrors.self) { try await desk.host.submit(answers, to: &session) }
    try await desk.host.submit(["phone": "1", "code": "1234", "user": "ana"], to: &session)
    try await desk.host.finish(&session)
    #expect(desk.asked == ["code 1234", "user root", "user ana"])
  }

  @Test func onlyTheHostsRecordVouchesForACode() async throws {
    let form = try codeForm()
    var session = try form.session()
    try await desk.host.submit(["phone": "1", "code": "1234", "user": "ana"], to: &session)
    let draft = session.draft()
    #expect(try FormSession(form, context: context, draft: draft).unverified.map(\.fieldID) == ["code", "user"])

    var trusting = context
    trusting.hostRecord = HostRecord(document: session.hostRecord.document)
    #expect(try FormSession(form, context: trusting, draft: draft).unverified.map(\.fieldID) == ["user"])
    let otherPhone = try FormSession(form, context: trusting, prefill: ["phone": "2", "code": "1234", "user": "ana"])
    #expect(otherPhone.unverified.map(\.fieldID) == ["code", "user"])
  }

  @Test func aQuestionAtATimeGoesBackToWhatIsRejected() async throws {
    var session = try FormSession(codeForm(), context: context, prefill: ["phone": "1", "code": "9", "user": "ana"])
    #expect(session.awaitsHost)
    await desk.host.catchUp(with: &session)
    #expect(session.questionScreen.errors.map(\.message) == ["Wrong code"])
    try session.answer("1234")
    await desk.host.catchUp(with: &session)
    #expect(session.status == .reviewing)
    #expect(!session.awaitsHost)
  }

  @Test func eachItemReadsItsOwnAnswers() throws {
    let form = try form(
      steps: """
        {`id`: `papers`, `repeat`: {}, `fields`: [
          {`id`: `kind`, `type`: `text`}, {`id`: `number`, `type`: `text`, `verify`: {`reads`: [`kind`]}}]}
        """)
    let answers: FormValue = ["papers": [["kind": "a", "number": "1"], ["kind": "b", "number": "1"]]]
    #expect(try form.prepare(answers, context: context).map(\.answers) == [["kind": "a"], ["kind": "b"]])
  }

  @Test func anAcceptedCodeStaysWithItsItem() async throws {
    let form = try form(
      steps: "{`id`: `all`, `repeat`: {}, `fields`: [{`id`: `pin`, `type`: `text`, `verify`: {`once`: true}}]}")
    var session = try FormSession(form, context: context, prefill: ["all": [["pin": "a"], ["pin": "b"]]])
    await desk.host.catchUp(with: &session)
    session.removeItem(0, from: "all")
    #expect(session.status == .reviewing)
    #expect(session.unverified.isEmpty)
    try session.prefill(["all": [["pin": "a"], ["pin": "b"]]])
    #expect(session.unverified.count == 2)
  }

  @Test func anAddressThatIsGivenAgainGetsANewCode() async throws {
    var session = try form(fields: "{`id`: `email`, `type`: `text`, `verify`: {`once`: true}}").session()
    for email: FormValue in ["a", "a", "b", "a"] {
      try await desk.host.submit(["email": email], to: &session)
      session.back()
    }
    #expect(desk.asked == ["email a", "email b", "email a"])
  }

  @Test func aCodeThatWasOnlyTypedGoesWithItsPhone() throws {
    var session = try codeForm().session()
    try session.keep(["phone": "1", "code": "1234"])
    try session.keep(["phone": "2"])
    #expect(session.screen.questions.map(\.hasOffer) == [true, false, false])
  }

  @Test func markingAVerifiedQuestionAgainChangesNothing() throws {
    #expect(try codeForm().verifying("code").json() == codeForm().json())
  }

  @Test func aDraftDoesNotKeepASecretThatIsRead() throws {
    let form = try form(
      fields: "{`id`: `key`, `type`: `secret`}, {`id`: `user`, `type`: `text`, `verify`: {`reads`: [`key`]}}")
    let session = try FormSession(form, context: context, prefill: ["key": "hunter2", "user": "ana"])
    #expect(!session.draft().json.contains("hunter2"))
    #expect(!"\(session.unverified)".contains("hunter2"))
  }

  @Test(arguments: [
    ("`verify`: {`reads`: [`nmae`]}", "there is no field 'nmae'"),
    ("`verify`: {`reads`: [`b`]}", "'b' is not known yet at this point"),
    ("`verify`: true, `value`: `name`", "only a question can be verified, not 'b'"),
  ])
  func faultsAreFoundOnLoading(keys: String, message: String) {
    let faults = #expect(throws: FormProblems.self) {
      try form(fields: "{`id`: `name`, `type`: `text`}, {`id`: `b`, `type`: `text`, \(keys)}")
    }
    #expect(faults?.problems.map(\.message) == [message])
  }

  private func documentForm() throws -> FormDefinition {
    try form(
      steps: """
        {`id`: `first`, `fields`: [{`id`: `kind`, `type`: `choice`, `choices`: [`passport`, `card`]}]},
        {`id`: `second`, `fields`: [{`id`: `number`, `type`: `text`}]}
        """
    ).verifying("number", reading: ["kind"])
  }
}
