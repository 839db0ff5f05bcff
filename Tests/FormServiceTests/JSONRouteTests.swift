import FormEngine
import FormService
import Foundation
import Synchronization
import TestSupport
import Testing

struct JSONRouteTests {
  @Test func aDraftGoesForwardBackAndToItsResult() async throws {
    let client = Client(try lunchForm())
    let draft = try await client.draft(after: ["name": "Ana"])
    let invalid = try await client.call("POST", draft + "/next", ["revision": 2, "answers": ["guests": 9]])
    #expect(invalid.status == 422)
    #expect(invalid.body["errors"][0]["code"] == "too_large")
    #expect(try await client.call("POST", draft + "/submit", ["revision": 2]).body["errors"][0]["code"] == "required")
    #expect(
      try await client.call("POST", draft + "/back", ["revision": 2, "answers": ["guests": "tw"]]).body["step"] == "you"
    )
    let again = try await client.call("POST", draft + "/next", ["revision": 3]).body
    #expect(again["questions"][0]["value"] == "tw")
    #expect(again["progress"]["ratio"].json == "0.5")
    try await client.call("POST", draft + "/next", ["revision": 4, "answers": ["guests": 2]])
    try await client.call("POST", draft + "/edit", ["revision": 5, "step": "you"])
    #expect(
      try await client.call("POST", draft + "/next", ["revision": 6, "answers": ["name": "Bo"]]).body["kind"]
        == "review")
    #expect(
      try await client.call("POST", draft + "/submit", ["revision": 7]).body["result"]["answers"] == [
        "name": "Bo", "guests": 2,
      ])
    #expect(try await [client.call("DELETE", draft).status, client.call("GET", draft).status] == [204, 404])
    #expect(await client.store.results.count == 1)
  }

  @Test func aReplyDecodesToTheScreenThatASessionGives() async throws {
    let lunch = try lunchForm()
    let client = Client(lunch)
    let reply = try await client.call("GET", client.draft(after: ["name": "Ana"])).body
    var session = try FormSession(lunch, context: FormContext(today: today))
    try session.submit(["name": "Ana"])
    #expect(try JSONDecoder().decode(FormScreen.self, from: Data(reply.json.utf8)) == session.screen)
    #expect(reply["caption"] == "Step 2 of 2")
    #expect(reply["questions"][0]["maximum"] == 3)
  }

  @Test func twoTabsDoNotOverwriteEachOther() async throws {
    let client = Client(try lunchForm())
    let draft = try await client.draft(after: ["name": "First"])
    #expect(
      try await client.call("POST", draft + "/next", ["revision": 1, "answers": ["name": "Second"]]).status == 409)
    #expect(try await client.call("GET", draft).body["title"] == "For First")
  }

  @Test func manyClicksStoreOneSubmissionAndGetOneReply() async throws {
    let client = Client(try lunchForm())
    let draft = try await client.draft(after: ["name": "Ana"], ["guests": 1])
    let service = client.service
    let request = ServiceRequest(method: "POST", target: draft + "/submit", body: Data(#"{"revision": 3}"#.utf8))
    let replies = await withTaskGroup(of: ServiceResponse.self) { group in
      for _ in 0..<20 { group.addTask { await service.respond(to: request) } }
      return await group.reduce(into: []) { $0.append($1) }
    }
    #expect(replies.allSatisfy { $0 == replies[0] && $0.status == 200 })
    #expect(await client.store.results.count == 1)
    #expect(try await client.call("POST", draft + "/back", ["revision": 4]).status == 409)
  }

  @Test func submittingChecksAgainstTheHostAsItIsNow() async throws {
    let seats = Mutex(3)
    let isTaken = Mutex(false)
    let client = Client(try lunchForm().verifying("name")) { options in
      options.inputs = { _, _ in ["seats": FormValue(seats.withLock { $0 })] }
      options.verify = { _, _, _ in isTaken.withLock { $0 } ? .rejected("Taken") : .accepted }
    }
    let draft = try await client.draft(after: ["name": "Ana"], ["guests": 3])
    isTaken.withLock { $0 = true }
    #expect(try await client.call("POST", draft + "/submit", ["revision": 3]).body["errors"][0]["message"] == "Taken")
    seats.withLock { $0 = 2 }
    #expect(try await client.call("POST", draft + "/submit", ["revision": 3]).body["errors"][0]["path"] == "guests")
  }

  @Test(arguments: [
    ("POST", "/api/forms/test/drafts", "{`inputs`: {`seats`: 9}}", 400), ("POST", "/api/forms/test/drafts", "[]", 400),
    ("POST", "/api/forms/test/validate", "{`answers`: {`name`: `a`, `guests`: 9, `seats`: 9}}", 422),
    ("POST", "/api/forms/test/validate", "{`answers`: {`name`: `a`, `guests`: 1}}", 200),
    ("POST", "/api/forms/test/validate", "{`name`: `a`, `guests`: 1}", 200),
    ("POST", "/api/forms/other/drafts", "{}", 404),
    ("GET", "/api/forms/test/drafts", "{}", 405), ("GET", "/api/drafts", "{}", 404),
    ("GET", "/api/drafts/%00", "{}", 404),
    ("GET", "/health", "{}", 200), ("GET", "/api/openapi.json", "{}", 200),
  ]) func statuses(method: String, target: String, body: String, status: Int) async throws {
    #expect(try await Client(lunchForm()).call(method, target, json(body)).status == status)
  }

  @Test func draftsAreLimitedAndExpire() async throws {
    let clock = Mutex(0.0)
    let client = Client(try lunchForm()) { options in
      options.liveDraftLimit = 1
      options.draftLifetime = .seconds(60)
      options.bodyLimit = 500
      options.draftSizeLimit = 400
      options.now = { Date(timeIntervalSince1970: clock.withLock { $0 }) }
    }
    let draft = try await client.draft()
    #expect(try await client.call("POST", "/api/forms/test/drafts").status == 429)
    for length in [400, 500] {
      let body: FormValue = ["revision": 1, "answers": ["name": FormValue(String(repeating: "a", count: length))]]
      #expect(try await client.call("POST", draft + "/next", body).status == 413)
    }
    clock.withLock { $0 = 60 }
    #expect(
      try await [client.call("GET", draft).status, client.call("POST", "/api/forms/test/drafts").status] == [404, 201])
  }

  @Test func aDraftThatIsAcceptedCanBeSubmitted() async throws {
    let client = Client(try lunchForm()) { $0.draftSizeLimit = 1000 }
    let draft = try await client.draft(after: ["name": FormValue(String(repeating: "a", count: 700))], ["guests": 1])
    #expect(try await client.call("POST", draft + "/submit", ["revision": 3]).status == 200)
    #expect(try await client.call("GET", draft).body["kind"] == "finished")
  }

  @Test func aSecretReachesTheStoredResultAndNeverTheClient() async throws {
    let client = Client(try form(fields: "{`id`: `key`, `type`: `secret`}"))
    let draft = try await client.draft(after: ["key": "hunter2"])
    let edited = try await client.call("POST", draft + "/edit", ["revision": 2, "step": "only"]).body
    try await client.call("POST", draft + "/next", ["revision": 3])
    let submitted = try await client.call("POST", draft + "/submit", ["revision": 4]).body
    #expect(submitted["kind"] == "finished")
    #expect(!(edited.json + submitted.json).contains("hunter2"))
    #expect(await client.store.results.joined().contains("hunter2"))
  }

  @Test func aQuestionThatOtherAnswersWouldBringUpIsListedAsPending() async throws {
    let client = Client(
      try form(
        fields: "{`id`: `pet`, `type`: `boolean`, `default`: false}, {`id`: `kind`, `type`: `text`, `when`: `pet`}"))
    let draft = try await client.draft()
    #expect(try await client.call("GET", draft).body["questions"][1]["isPending"] == true)
    #expect(
      try await client.call("POST", draft + "/keep", ["revision": 1, "answers": ["pet": true]]).body["questions"][1][
        "isPending"] == false)
  }

  @Test func aSecretOfSpacesIsKept() async throws {
    let client = Client(try form(fields: "{`id`: `key`, `type`: `secret`}"))
    #expect(try await client.call("GET", client.draft(after: ["key": "  "])).body["kind"] == "review")
  }

  @Test func aDraftOfAFormNoLongerServedCanBeDeleted() async throws {
    let client = Client(try lunchForm())
    let draft = try await client.draft()
    client.service = FormService(forms: [], store: client.store)
    #expect(try await client.call("DELETE", draft).status == 204)
  }

  @Test func itMountsUnderAPrefix() async throws {
    let client = Client(try lunchForm()) { $0.prefix = "/my claims/" }
    #expect(try await client.call("POST", "/my%20claims/api/forms/test/drafts").status == 201)
    #expect(await client.visit("/forms/test").status == 404)
    #expect(
      await client.visit("/my%20claims/forms/test").headers["Set-Cookie"]?.contains("Path=/my%20claims/forms/test;")
        == true)
  }
}
