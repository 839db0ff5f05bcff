import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A file of a draft, for whoever holds that draft's token.
struct Download {
  let size: Int
  private let name: String
  private let sha256: String
  private let draftID: String
  private let store: any FileStore
  private var sent = (pieces: 0, bytes: 0)

  init(_ sha256: String, of draft: OpenDraft?, service: FormService) throws {
    guard let draft else { throw Refusal.noDraft }
    guard let file = draft.files.first(where: { $0["sha256"].string == sha256 }),
      let store = service.store as? any FileStore
    else {
      throw Refusal.notFound
    }
    size = file["size"].int ?? 0
    name = file["name"].string ?? ""
    draftID = draft.token.storeID
    self.sha256 = sha256
    self.store = store
  }

  /// Whatever the file is, a browser must save it and never show it as a page of this site.
  var response: ServiceResponse {
    var response = ServiceResponse(status: 200, type: "application/octet-stream", body: [])
    response.headers["Content-Disposition"] = "attachment; filename*=UTF-8''" + name.percentEncoded
    response.headers["Content-Security-Policy"] = "default-src 'none'; sandbox"
    return response
  }

  mutating func nextPiece() async throws -> Data? {
    guard sent.bytes < size else { return nil }
    guard let piece = try await store.piece(sent.pieces, ofFile: sha256, inDraft: draftID), !piece.isEmpty else {
      throw HostFailure(description: "a file is missing from the store")
    }
    sent.pieces += 1
    sent.bytes += piece.count
    return piece
  }
}
