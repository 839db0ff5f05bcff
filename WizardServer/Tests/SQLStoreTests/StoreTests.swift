import FormService
import Foundation
import SQLStore
import Testing

enum StoreKind: CaseIterable {
  case memory, sqlite, postgres

  /// The URL of an empty database that the tests may fill.
  static let postgresURL = ProcessInfo.processInfo.environment["WIZARD_TEST_POSTGRES"]
  static let available = allCases.filter { $0 != .postgres || postgresURL != nil }
  static let sql = available.filter { $0 != .memory }

  /// Runs a test on a store that is empty, giving it a way to read the results.
  func use(_ test: (any FileStore & IndexedStore & ResultStore, () async throws -> [String]) async throws -> Void)
    async throws
  {
    if self == .memory {
      let store = MemoryDraftStore()
      return try await test(store) { await store.results }
    }
    try await useSQL { store in try await test(store) { try store.results() } }
  }

  func useSQL(_ test: (SQLStore) async throws -> Void) async throws {
    try await withTemporaryFile { path in
      let store = try SQLStore(location: self == .postgres ? #require(Self.postgresURL) : path)
      try store.removeExpired(at: .distantFuture)
      try store.forEachResult { _ = try store.erase($0.reference) }
      try await test(store)
    }
  }
}

extension SQLStore {
  func results() throws -> [String] {
    var all: [String] = []
    try forEachResult { all.append($0.result) }
    return all
  }
}

func withTemporaryFile(_ test: (String) async throws -> Void) async throws {
  let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: folder) }
  try await test(folder.appending(path: "store.sqlite").path)
}

func newDraft(expiry: Double = 1000) -> StoredDraft {
  let id = String(UInt64.random(in: 1 << 63...UInt64.max), radix: 16)
  return StoredDraft(id: id, revision: 1, content: "{}", expiry: Date(timeIntervalSince1970: expiry))
}

extension StoredDraft {
  func next(_ content: String) -> StoredDraft {
    StoredDraft(id: id, revision: revision + 1, content: content, expiry: expiry)
  }
}

@Suite(.serialized) struct StoreTests {
  @Test(arguments: StoreKind.available) func textComesBackAsItWent(kind: StoreKind) async throws {
    try await kind.use { (store, _) throws in
      var draft = newDraft()
      draft.content = #"{"a": "'); DROP TABLE wizard_drafts; -- $1 \u0000 中文 😀"}"#
      #expect(try await store.insert(draft, liveLimit: 1))
      #expect(try await store.draft(id: draft.id) == draft)
      #expect(try await store.draft(id: "' OR ''='") == nil)
    }
  }

  @Test(arguments: StoreKind.available) func staleRevisionChangesNothing(kind: StoreKind) async throws {
    try await kind.use { (store, results) throws in
      let draft = newDraft()
      #expect(try await !store.replace(draft.next("missing"), ifAt: 1, result: "lost"))
      #expect(try await store.insert(draft, liveLimit: 1))
      #expect(try await store.replace(draft.next("first"), ifAt: 1, result: nil))
      #expect(try await !store.replace(draft.next("second"), ifAt: 1, result: "lost"))
      #expect(try await store.draft(id: draft.id) == draft.next("first"))
      #expect(try await results() == [])
    }
  }

  @Test(arguments: StoreKind.available) func oneOfManyRacersWins(kind: StoreKind) async throws {
    try await kind.use { (store, results) throws in
      let draft = newDraft()
      #expect(try await store.insert(draft, liveLimit: 1))
      let winners = try await race { try await store.replace(draft.next("\($0)"), ifAt: 1, result: "\($0)") }
      #expect(winners.count == 1)
      #expect(try await results() == winners.map(String.init))
      #expect(try await store.draft(id: draft.id)?.content == winners.first.map(String.init))
    }
  }

  @Test(arguments: StoreKind.available) func limitHoldsUnderRaces(kind: StoreKind) async throws {
    try await kind.use { (store, _) throws in
      let winners = try await race { _ in try await store.insert(newDraft(), liveLimit: 5) }
      #expect(winners.count == 5)
    }
  }

  @Test(arguments: StoreKind.available) func submittingRemovingAndExpiringEachFreeOnePlace(kind: StoreKind) async throws
  {
    try await kind.use { (store, results) throws in
      let drafts = [newDraft(expiry: 10), newDraft(), newDraft(expiry: 10), newDraft(expiry: 11)]
      for draft in drafts { #expect(try await store.insert(draft, liveLimit: 4)) }
      #expect(try await store.replace(drafts[0].next("done"), ifAt: 1, result: "result"))
      for _ in 0..<2 { try await store.remove(id: drafts[1].id) }
      try await store.removeExpired(at: Date(timeIntervalSince1970: 10))
      for draft in drafts { #expect(try await store.draft(id: draft.id) == (draft == drafts[3] ? draft : nil)) }
      #expect(try await race { _ in try await store.insert(newDraft(), liveLimit: 4) }.count == 3)
      #expect(try await results() == ["result"])
    }
  }

  @Test(arguments: StoreKind.available) func resultsComeOldestFirst(kind: StoreKind) async throws {
    try await kind.use { (store, results) throws in
      for number in 0..<210 {
        let draft = newDraft()
        _ = try await (store.insert(draft, liveLimit: 1), store.replace(draft.next(""), ifAt: 1, result: "\(number)"))
      }
      #expect(try await results() == (0..<210).map(String.init))
    }
  }

  func race(_ attempt: @escaping @Sendable (Int) async throws -> Bool) async throws -> [Int] {
    try await withThrowingTaskGroup(of: Int?.self) { group in
      for racer in 0..<20 { group.addTask { try await attempt(racer) ? racer : nil } }
      return try await group.reduce(into: []) { $0 += [$1].compactMap { $0 } }
    }
  }
}
