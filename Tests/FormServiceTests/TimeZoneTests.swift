import FormEngine
import FormService
import Foundation
import TestSupport
import Testing

/// It is 20:00 UTC on 25 December.
struct TimeZoneTests {
  private func client(hostOffset: Int = 0) throws -> Client {
    let now = try Date("2026-12-25T20:00:00Z", strategy: .iso8601)
    return Client(try form(fields: "{`id`: `day`, `type`: `date`, `maxFrom`: `today()`}")) { options in
      options.today = nil
      options.now = { now }
      options.utcOffset = { _ in hostOffset }
    }
  }

  @Test(arguments: [
    (0, "", 422),
    (540, "", 200),
    (0, "?utcOffset=780", 200),
    (540, "?utcOffset=-300", 422),
    (0, "?utcOffset=841", 400),
    (0, "?utcOffset=east", 400),
  ]) func todayIsThePersonsOrElseTheHosts(hostOffset: Int, query: String, status: Int) async throws {
    let reply = try await client(hostOffset: hostOffset).call(
      "POST", "/api/forms/test/validate" + query, ["day": "2026-12-26"])
    #expect(reply.status == status)
  }

  @Test func aDraftRemembersItsTimeZone() async throws {
    let client = try client()
    let draft = try await client.draft()
    try await client.call("POST", draft + "/next?utcOffset=780", ["revision": 1, "answers": ["day": "2026-12-26"]])
    #expect(try await client.call("POST", draft + "/submit", ["revision": 2]).status == 200)
  }
}
