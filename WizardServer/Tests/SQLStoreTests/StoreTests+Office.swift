import FormService
import Foundation
import SQLStore
import Testing

/// Summaries, erasing and deliveries.
extension StoreTests {
  @Test(arguments: StoreKind.available) func anOwnersLatestDraftIsOneWithAnswers(kind: StoreKind) async throws {
    try await kind.use { (store, _) throws in
      let drafts = [
        draft(expiry: 10, owner: "ana"), draft(expiry: 20, owner: "ana"),
        draft(expiry: 30, owner: "ana", isEmpty: true),
        draft(expiry: 40, owner: "bo"), draft(expiry: 50, form: "other", owner: "ana"), draft(expiry: 60),
      ]
      for draft in drafts { #expect(try await store.insert(draft, liveLimit: 9)) }
      #expect(try await store.latestDraft(ofForm: "f", owner: "ana")?.id == drafts[1].id)
      #expect(try await store.latestDraft(ofForm: "f", owner: "") == nil)
    }
  }

  @Test(arguments: StoreKind.available) func eachOldEmptyDraftFreesOnePlace(kind: StoreKind) async throws {
    try await kind.use { (store, _) throws in
      let drafts = [
        draft(expiry: 5), draft(expiry: 9, isEmpty: true), draft(expiry: 10, isEmpty: true),
        draft(expiry: 11, isEmpty: true),
      ]
      for draft in drafts { #expect(try await store.insert(draft, liveLimit: 4)) }
      #expect(try await race { _ in try await store.removeEmptyDraft(expiringBy: time(10)) }.count == 2)
      #expect(try await race { _ in try await store.insert(newDraft(), liveLimit: 4) }.count == 2)
    }
  }

  @Test(arguments: StoreKind.available) func talliesOutliveTheirDrafts(kind: StoreKind) async throws {
    try await kind.use { (store, _) throws in
      let form = UUID().uuidString
      for (expiry, step) in [(1.0, "a"), (2, "a"), (2, "a"), (9, "a"), (9, nil)] {
        #expect(try await store.insert(draft(expiry: expiry, form: form, step: step), liveLimit: 9))
      }
      try await store.submit(draft(expiry: 1, form: form))
      for second in [1.0, 2] { try await store.removeExpired(at: time(second)) }
      #expect(
        try await Set(store.stepTallies().filter { $0.form == form }) == [
          StepTally(form: form, step: "a", waiting: 1, abandoned: 3),
          StepTally(form: form, step: nil, waiting: 1, abandoned: 0),
        ])
    }
  }

  @Test(arguments: StoreKind.available) func aSubmittedDraftStaysSubmitted(kind: StoreKind) async throws {
    try await kind.use { (store, _) throws in
      let submitted = try await store.submit(draft())
      #expect(try await store.replace(submitted.next("claimed"), ifAt: 2, result: nil))
      try await store.remove(id: submitted.id)
      #expect(try await race { _ in try await store.insert(newDraft(), liveLimit: 2) }.count == 2)
    }
  }

  @Test(arguments: StoreKind.available) func resultsAreErasedByReferenceAndByAge(kind: StoreKind) async throws {
    try await kind.use { (store, _) throws in
      var drafts: [StoredDraft] = []
      for second in 0..<30 { drafts.append(try await store.submit(draft(), at: time(Double(second)))) }
      #expect(try await store.erase(Reference(draftID: drafts[29].id)))
      #expect(try await !store.erase(Reference(draftID: drafts[29].id)))
      try await store.eraseResults(before: time(28))
      #expect(try await store.results(after: 0).map(\.submitted) == [time(28)])
      for draft in drafts { #expect(try await (store.draft(id: draft.id) != nil) == (draft == drafts[28])) }
    }
  }

  @Test(arguments: StoreKind.sql) func aDeliveryGoesToOneClaimantUntilItIsDueAgain(kind: StoreKind) async throws {
    try await kind.useSQL { plain in
      try await plain.submit(draft())
      var queueing = plain
      queueing.queuesDeliveries = true
      let store = queueing
      try await store.submit(draft(), at: time(0))
      let now = Date()
      #expect(try await race { _ in try store.claimDelivery(at: now, until: now + 20) != nil }.count == 1)
      let claimed = try #require(try store.claimDelivery(at: now + 20, until: now + 40))
      try store.postponeDelivery(of: claimed.result, until: now + 100, because: "HTTP 500")
      #expect(try store.deliveries().map(\.error) == ["HTTP 500"])
      #expect(try store.claimDelivery(at: now + 99, until: now + 200) == nil)
      #expect(try store.retryDeliveries(of: claimed.result.reference, at: now) == 1)
      #expect(try store.claimDelivery(at: now, until: now + 200)?.failures == 1)

      try store.eraseResults(before: time(1))
      #expect(try store.results().count == 2)
      try store.completeDelivery(of: claimed.result)
      try store.eraseResults(before: time(1))
      #expect(try store.results().count == 1)
    }
  }

  @Test(arguments: [
    "host=db dbname=forms password=hunter2", "mysql://me:hunter2@db/x", "Postgres://me:hunter2@db",
    "postgres:/me:hunter2@db",
  ])
  func whatIsMeantForAServerMakesNoFile(location: String) {
    let error = #expect(throws: (any Error).self) { try SQLStore(location: location) }
    #expect(error.map { "\($0)" } == "--store must be an SQLite file, or a URL such as postgres://USER@HOST/DATABASE")
  }
}

private func time(_ seconds: Double) -> Date { Date(timeIntervalSince1970: seconds) }

private func draft(
  expiry: Double = 1000, form: String = "f", step: String? = nil, owner: String? = nil, isEmpty: Bool = false
)
  -> StoredDraft
{
  var draft = newDraft(expiry: expiry)
  draft.summary = DraftSummary(form: form)
  draft.summary?.step = step
  draft.summary?.owner = owner
  draft.summary?.isEmpty = isEmpty
  return draft
}

extension DraftStore {
  @discardableResult fileprivate func submit(_ draft: StoredDraft, at time: Date? = nil) async throws -> StoredDraft {
    var submitted = draft
    submitted.revision = 2
    submitted.summary?.submitted = time
    #expect(try await insert(draft, liveLimit: 100))
    #expect(try await replace(submitted, ifAt: 1, result: "{}"))
    return submitted
  }
}
