import FormService
import Foundation
import Testing

/// In the same suite as the drafts, since all share one PostgreSQL database.
extension StoreTests {
  @Test(arguments: StoreKind.available) func bytesComeBackAsTheyWent(kind: StoreKind) async throws {
    try await kind.use { (store, _) throws in
      let draft = try await store.addDraft()
      let pieces = [Data(0...255), Data("\\x00'".utf8), Data()]
      try await store.addFile(pieces, as: "a", to: draft)
      for (number, piece) in pieces.enumerated() {
        #expect(try await store.piece(number, ofFile: "a", inDraft: draft.id) == piece)
      }
      #expect(try await store.piece(3, ofFile: "a", inDraft: draft.id) == nil)
      #expect(try await !store.has("a", in: store.addDraft()))
    }
  }

  @Test(arguments: StoreKind.available) func filesGoWithADraftAndStayWithAResult(kind: StoreKind) async throws {
    try await kind.use { (store, _) throws in
      let deleted = try await store.addDraft()
      let expired = try await store.addDraft()
      let submitted = try await store.addDraft()
      for draft in [deleted, expired, submitted] { try await store.addFile(as: "a", to: draft) }
      #expect(try await store.replace(submitted.next("done"), ifAt: 1, result: "result"))
      #expect(try await !store.append(Data([1]), number: 0, to: newUpload(to: submitted), limit: 100))
      try await store.remove(id: deleted.id)
      #expect(try await !store.has("a", in: deleted))
      try await store.removeExpired(at: .distantFuture)
      #expect(try await !store.has("a", in: expired))
      #expect(try await store.has("a", in: submitted))
    }
  }

  @Test(arguments: StoreKind.available) func theLimitOnFilesHoldsUnderRaces(kind: StoreKind) async throws {
    try await kind.use { (store, _) throws in
      let draft = try await store.addDraft()
      let winners = try await race { _ in
        try await store.append(Data([1, 2]), number: 0, to: newUpload(to: draft), limit: 7)
      }
      #expect(winners.count == 3)
    }
  }

  @Test(arguments: StoreKind.available) func aDiscardedOrRepeatedUploadTakesNoRoom(kind: StoreKind) async throws {
    try await kind.use { (store, _) throws in
      let draft = try await store.addDraft()
      let upload = newUpload(to: draft)
      #expect(try await store.append(Data([1]), number: 0, to: upload, limit: 1))
      try await store.discard(upload)
      #expect(try await !store.append(Data([1]), number: 1, to: upload, limit: 9))
      #expect(try await !store.complete(upload, sha256: "a"))
      for _ in 0..<2 { try await store.addFile(as: "a", to: draft) }
      #expect(try await store.append(Data([1]), number: 0, to: newUpload(to: draft), limit: 2))
    }
  }

  @Test(arguments: StoreKind.available) func onlyEarlierFilesThatAreNotKeptAreRemoved(kind: StoreKind) async throws {
    try await kind.use { (store, _) throws in
      let draft = try await store.addDraft()
      for digest in ["kept", "replaced"] { try await store.addFile(as: digest, to: draft) }
      try await store.addFile(as: "later", to: draft.next(""))
      try await store.removeFiles(ofDraft: draft.id, before: 2, keeping: ["kept"])
      #expect(try await store.has("kept", in: draft))
      #expect(try await !store.has("replaced", in: draft))
      #expect(try await store.has("later", in: draft))
    }
  }
}

private func newUpload(to draft: StoredDraft) -> FileUpload {
  FileUpload(id: UUID().uuidString, draftID: draft.id, revision: draft.revision)
}

extension FileStore {
  fileprivate func addDraft() async throws -> StoredDraft {
    let draft = newDraft()
    #expect(try await insert(draft, liveLimit: 10))
    return draft
  }

  fileprivate func addFile(_ pieces: [Data] = [Data([1])], as digest: String, to draft: StoredDraft) async throws {
    let upload = newUpload(to: draft)
    for (number, piece) in pieces.enumerated() {
      #expect(try await append(piece, number: number, to: upload, limit: 1000))
    }
    #expect(try await complete(upload, sha256: digest))
  }

  fileprivate func has(_ digest: String, in draft: StoredDraft) async throws -> Bool {
    try await piece(0, ofFile: digest, inDraft: draft.id) != nil
  }
}
