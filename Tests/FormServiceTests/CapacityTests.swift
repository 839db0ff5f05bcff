import FormEngine
import FormService
import Foundation
import Synchronization
import TestSupport
import Testing

struct CapacityTests {
  @Test func onlyADraftThatHasBeenEmptyForOverAnHourGivesWay() async throws {
    let clock = Clock()
    let reports = Mutex<[String]>([])
    let client = Client(try lunchForm()) { options in
      options.liveDraftLimit = 3
      options.now = clock.now
      options.report = { error in reports.withLock { $0.append("\(error)") } }
    }
    func start() async throws -> Int { try await client.call("POST", "/api/forms/test/drafts").status }
    let answered = try await client.draft(after: ["name": "Ana"])
    let blank = try await client.draft()
    try await client.call("POST", blank + "/keep", ["revision": 1, "answers": ["name": ""]])
    _ = try await client.draft()
    clock.advance(by: 3600)
    #expect(try await start() == 429)
    #expect(reports.withLock { $0 } == ["the limit of 3 unsubmitted drafts is reached"])
    clock.advance(by: 1)
    #expect(try await [start(), start(), start()] == [201, 201, 429])
    #expect(try await client.call("GET", answered).status == 200)
  }

  private struct ReadOnlyStore: DraftStore {
    func insert(_ draft: StoredDraft, liveLimit: Int) throws -> Bool { throw CancellationError() }
    func draft(id: String) -> StoredDraft? { nil }
    func replace(_ draft: StoredDraft, ifAt revision: Int, result: String?) throws -> Bool { throw CancellationError() }
    func remove(id: String) {}
    func removeExpired(at time: Date) {}
  }

  @Test func healthNeedsAWriteAndLeavesNothingBehind() async throws {
    let client = Client(try lunchForm()) { $0.liveDraftLimit = 1 }
    #expect(try await client.call("GET", "/health").status == 200)
    #expect(try await client.call("POST", "/api/forms/test/drafts").status == 201)
    #expect(try await client.call("GET", "/health").status == 200)
    client.service = FormService(forms: [], store: ReadOnlyStore())
    #expect(try await client.call("GET", "/health").status == 503)
  }
}
