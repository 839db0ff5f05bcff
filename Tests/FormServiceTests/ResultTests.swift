import FormEngine
import FormService
import Foundation
import TestSupport
import Testing

struct ResultTests {
  let clock = Clock()
  let client: Client
  let draft: String
  let reference: Reference

  init() async throws {
    client = Client(try form(fields: "{`id`: `proof`, `type`: `file`}")) { [clock] options in
      options.now = clock.now
      options.resultLifetime = .seconds(100)
    }
    draft = try await client.draft()
    try await client.upload(Data("text".utf8), named: "a.txt", to: draft)
    try await client.call("POST", draft + "/next", ["revision": 2])
    let reply = try await client.call("POST", draft + "/submit", ["revision": 3]).body
    reference = try #require(reply["reference"].string.flatMap(Reference.init))
  }

  @Test func aStoredResultHasWhatThePersonWasGiven() async throws {
    let stored = try #require(await client.store.results(after: 0).first)
    #expect(stored.json.hasSuffix(#"}},"id":1,"reference":"\#(reference)","submitted":"1970-01-01T00:00:00Z"}"#))
    #expect(stored.isOf(form: "test"))
    #expect(!stored.isOf(form: "tes"))
  }

  @Test func erasingTakesTheFilesAndTheDraft() async throws {
    let stored = try #require(await client.store.results(after: 0).first)
    let digest = try FormValue(json: stored.result)["answers"]["proof"]["sha256"].string ?? ""
    #expect(await client.store.piece(0, ofFile: digest, inDraft: stored.draftID) != nil)
    #expect(await client.store.erase(reference))
    #expect(await client.store.piece(0, ofFile: digest, inDraft: stored.draftID) == nil)
    #expect(try await client.call("GET", draft).status == 404)
    #expect(await !client.store.erase(reference))
  }

  @Test(arguments: [(100.0, 1), (101, 0)]) func oldResultsAreErased(age: Double, left: Int) async throws {
    clock.advance(by: age)
    try await client.service.removeExpired()
    #expect(await client.store.results.count == left)
  }
}
