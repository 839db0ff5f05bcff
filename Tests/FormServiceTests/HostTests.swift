import FormEngine
import FormService
import TestSupport
import Testing

struct HostTests {
  let desk = Desk()

  private func client(_ form: FormDefinition) -> Client {
    Client(form) { [desk] options in
      options.verify = { asked, _, _ in (try? desk.verify(asked)) ?? .unavailable }
      options.choices = { lookup, _, _ in try desk.choices(lookup) }
    }
  }

  private func filledDraft(_ client: Client) async throws -> String {
    try await client.draft(after: ["postcode": "A1"], ["address": 2], ["name": "Ana"])
  }

  @Test func choicesAreLookedUpOnceAndAgainOnSubmitting() async throws {
    let client = client(try addressForm())
    let draft = try await filledDraft(client)
    try await client.call("GET", draft)
    #expect(desk.asked == ["address at A1"])
    let reply = try await client.call("POST", draft + "/submit", ["revision": 4])
    #expect(reply.body["result"]["answers"] == ["postcode": "A1", "address": 2, "name": "Ana"])
    #expect(desk.asked.count == 2)
  }

  @Test(arguments: [(["1 Mill Lane"], "questions"), (["1 Mill Lane", "9 Other Road"], "review"), ([], "review")])
  func aChoiceThatHasChangedIsNotSubmittedUnseen(streets: [String], kind: String) async throws {
    let client = client(try addressForm())
    let draft = try await filledDraft(client)
    desk.set(streets, at: "A1")
    #expect(try await client.call("POST", draft + "/submit", ["revision": 4]).status == 409)
    #expect(try await client.call("GET", draft).body["kind"].string == kind)
  }

  @Test func aFailedLookUpKeepsThePostcodeAndIsTriedAgain() async throws {
    let client = client(try addressForm())
    desk.setDown(true)
    let draft = try await client.draft(after: ["postcode": "A1"])
    #expect(try await client.call("GET", draft).body["errors"][0]["code"] == "not_looked_up")
    desk.setDown(false)
    let screen = try await client.call("GET", draft).body
    #expect(screen["questions"][0]["options"].list?.count == 2)
    #expect(screen["revision"] == 2)
  }

  @Test func aFailedLookUpOnSubmittingLosesNothing() async throws {
    let client = client(try addressForm())
    let draft = try await filledDraft(client)
    desk.setDown(true)
    #expect(try await client.call("POST", draft + "/submit", ["revision": 4]).status == 422)
    desk.setDown(false)
    #expect(try await client.call("POST", draft + "/submit", ["revision": 4]).status == 200)
  }

  @Test func anAddressPickedAtAnotherPostcodeIsAskedAgain() async throws {
    let client = client(try addressForm(onOnePage: true))
    await client.start()
    await client.post("q-postcode=A1")
    #expect(client.page.html.contains("2 {{ postcode }} Row"))
    await client.post("q-postcode=B2&q-address=1")
    #expect(client.page.html.contains("1 High Street"))
    #expect(!client.page.html.contains(" checked"))
    await client.post("q-postcode=B2&q-address=1")
    #expect(client.page.address.hasSuffix("steps/who"))
  }

  @Test func theReviewPageSaysThatAChoiceHasChanged() async throws {
    let client = client(try addressForm())
    client.adopt(try await filledDraft(client))
    await client.visit("/forms/test/review")
    desk.set(["1 Mill Lane", "9 Other Road"], at: "A1")
    #expect(await client.post() == 409)
    #expect(client.page.html.contains("9 Other Road"))
    #expect(await client.post() == 200)
  }

  @Test func aOneTimeCodeOutlastsARefusedPostAndSubmitting() async throws {
    let client = client(try codeForm())
    let draft = try await client.draft(after: ["phone": "1", "code": "1234", "user": "root"])
    try await client.call(
      "POST", draft + "/next", ["revision": 1, "answers": ["phone": "1", "code": "1234", "user": "ana"]])
    #expect(try await client.call("POST", draft + "/submit", ["revision": 2]).status == 200)
    #expect(desk.asked == ["code 1234", "user root", "user ana", "user ana"])
  }

  @Test func soItDoesOnAPage() async throws {
    let client = client(try codeForm())
    await client.start()
    await client.post("q-phone=1&q-code=1234&q-user=root")
    await client.post("q-phone=1&q-code=1234&q-user=ana")
    #expect(client.page.address.hasSuffix("review"))
    #expect(desk.asked.count { $0 == "code 1234" } == 1)
  }

  @Test func andOnAPageThatIsOutOfDate() async throws {
    let client = client(try codeForm())
    await client.start()
    try await client.call(
      "POST", "/api/drafts/\(client.cookie.suffix(32))/keep", ["revision": 1, "answers": ["user": "b"]])
    #expect(await client.post("q-phone=1&q-code=1234&q-user=ana") == 409)
    await client.post("q-phone=1&q-code=1234&q-user=ana")
    #expect(client.page.address.hasSuffix("review"))
  }

  @Test func aPostMeantForAScreenThatARetryTakesAwayIsStale() async throws {
    let client = client(try addressForm())
    desk.setDown(true)
    let draft = try await client.draft(after: ["postcode": "nowhere"])
    desk.setDown(false)
    #expect(try await client.call("POST", draft + "/next", ["revision": 2]).status == 409)
  }

  @Test func aPrefilledAddressIsSentItsCodeAtOnce() async throws {
    let steps = """
      {`id`: `a`, `fields`: [{`id`: `email`, `type`: `text`, `verify`: {`once`: true}}]},
      {`id`: `b`, `fields`: [{`id`: `code`, `type`: `text`, `verify`: {`once`: true}}]}
      """
    let client = Client(try form(steps: steps)) { [desk] options in
      options.verify = { asked, _, _ in (try? desk.verify(asked)) ?? .unavailable }
      options.prefill = { _, _ in ["email": "ana"] }
    }
    let draft = try await client.draft(after: ["code": "1234"])
    #expect(try await client.call("POST", draft + "/submit", ["revision": 2]).status == 200)
    #expect(desk.asked == ["email ana", "code 1234"])
  }

  @Test func oneDraftsCodeDoesNotVouchForAnothers() async throws {
    let client = client(try codeForm())
    let answers: FormValue = ["phone": "1", "code": "1234", "user": "ana"]
    _ = try await client.draft(after: answers)
    let second = try await client.draft()
    try await client.call("POST", second + "/keep", ["revision": 1, "answers": answers])
    #expect(try await client.call("POST", second + "/submit", ["revision": 2]).status == 422)
    #expect(
      try await client.call("POST", second + "/next", ["revision": 2]).body["errors"][0]["message"] == "Wrong code")
  }

  @Test func aWholeSetOfAnswersIsLookedUpToo() async throws {
    let answers: FormValue = ["postcode": "B2", "address": 2, "name": "Ana"]
    let reply = try await client(addressForm()).call("POST", "/api/forms/test/validate", answers)
    #expect(reply.body["errors"][0]["code"] == "not_a_choice")
  }
}
