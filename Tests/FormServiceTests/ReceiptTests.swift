import FormEngine
import FormService
import Foundation
import Synchronization
import TestSupport
import Testing

struct ReceiptTests {
  private func client(configure: (inout FormService.Options) -> Void = { _ in }) throws -> Client {
    let fields = """
      {`id`: `name`, `type`: `text`}, {`id`: `pin`, `type`: `secret`, `required`: false},
      {`id`: `passport`, `type`: `text`, `sensitive`: true, `required`: false}
      """
    return Client(try form(fields: fields, and: "`confirmation`: {`title`: `Sent, {{ name }}`},")) { options in
      options.now = { Date(timeIntervalSince1970: 1_798_191_000.7) }
      configure(&options)
    }
  }

  @Test func theReplyAndThePageHaveOneReferenceAndTime() async throws {
    let client = try client { $0.utcOffset = { _ in 330 } }
    let draft = try await client.draft(after: ["name": "<Ana>", "pin": "hunter2", "passport": "X123456789"])
    #expect(try await client.call("GET", draft).body["reference"].isBlank)
    let reply = try await client.call("POST", draft + "/submit", ["revision": 2]).body
    let reference = try #require(reply["reference"].string)
    #expect(reference.wholeMatch(of: /([0-9A-HJKMNP-TV-Z]{4}-?){3}/) != nil)
    #expect(reply["submitted"] == "2026-12-25T09:30:00Z")
    client.adopt(draft)
    await client.visit("/forms/test")
    for shown in [reference, "Sent, &#60;Ana&#62;", "25 December 2026 (15:00 UTC+05:30)", ">&#60;Ana&#62;</dd>"] {
      #expect(client.page.html.contains(shown))
    }
    for hidden in ["hunter2", "X123456789", "/steps/"] { #expect(!client.page.html.contains(hidden)) }
  }

  @Test(arguments: ["0410-6105-0R3G", "04106105 0r3g", "O4I0–6L05–OR3G", "０４１０-6105-0R3G"])
  func aReferenceIsReadAsPeopleWriteIt(text: String) {
    #expect(Reference(text) == Reference(draftID: "0102030405060708"))
    #expect(Reference(text)?.description == "0410-6105-0R3G")
    #expect(Reference(text)?.draftIDPrefix == "010203040506070")
  }

  @Test(arguments: ["", "0410-6105-0R3", "0410-6105-0R3G0", "0410-6105-0R3U"])
  func whatIsNoReferenceIsRefused(text: String) { #expect(Reference(text) == nil) }

  @Test func theHostIsToldOnce() async throws {
    let told = Mutex<[String]>([])
    let client = try client { options in
      options.didSubmit = { submission, _ in
        told.withLock { $0.append("\(submission.reference) \(submission.result.answers["pin"].json)") }
        return "/pay"
      }
    }
    let draft = try await client.draft(after: ["name": "Ana", "pin": "hunter2"])
    let reply = try await client.call("POST", draft + "/submit", ["revision": 2]).body
    try await client.call("POST", draft + "/submit", ["revision": 2])
    #expect(reply["redirect"] == "/pay")
    #expect(told.withLock { $0 } == ["\(reply["reference"].string ?? "") \"hunter2\""])
  }

  @Test func theHostMaySendThePersonOn() async throws {
    let client = try client { $0.didSubmit = { _, _ in "/health" } }
    await client.start()
    await client.post("q-name=Ana")
    await client.post()
    #expect(client.page.address == "/health")
  }

  @Test func anotherSiteIsReachedWithThePolicyUnchanged() async throws {
    let client = try client { $0.didSubmit = { _, _ in "https://pay.example/?to=A na\r\nX: y" } }
    await client.start()
    await client.post("q-name=Ana")
    await client.post()
    #expect(client.lastHeaders["Refresh"] == "0; url=https://pay.example/?to=A%20na%0D%0AX:%20y")
    #expect(client.lastHeaders["Content-Security-Policy"]?.contains("form-action 'self';") == true)
  }

  @Test func aHookThatFailsDoesNotFailTheSubmission() async throws {
    let client = try client { $0.didSubmit = { _, _ in throw CancellationError() } }
    #expect(
      try await client.call("POST", client.draft(after: ["name": "Ana"]) + "/submit", ["revision": 2]).status == 200)
  }
}
