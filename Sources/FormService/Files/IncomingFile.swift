import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// One file, from its first byte to its place in the store. It holds no more than one piece at a time.
struct IncomingFile {
  static let pieceSize = 256 << 10
  private static let longestName = 255

  let questionID: String
  private let name: String
  private let session: FormSession
  private let store: any FileStore
  private let upload: FileUpload
  private let keptDigests: Set<String>
  private let limit: Int
  private let maxBytes: Int
  private let path: String
  private var digest = FileDigest()
  private var pending: [UInt8] = []
  private var piecesStored = 0
  private var isComplete = false

  /// - Parameter size: How many bytes have been announced.
  /// - Throws: The refusal of a file with this name and size.
  init(
    named given: String, size: Int, for question: FormQuestion, in session: FormSession, of draft: OpenDraft,
    service: FormService
  ) throws {
    guard let store = service.store as? any FileStore else {
      throw Refusal(501, "no_file_store", "This service has nowhere to keep files")
    }
    self.store = store
    self.session = session
    questionID = question.id
    name = Self.name(in: given)
    upload = FileUpload(id: Token().text, draftID: draft.token.storeID, revision: draft.storedRevision)
    keptDigests = draft.fileDigests
    limit = service.options.draftFilesLimit
    maxBytes = question.maxBytes ?? 0
    path = question.path
    try refuse(ifWrong: ["name": FormValue(name), "size": FormValue(size)])
    guard size <= limit else { throw noRoom }
  }

  /// The last part of what a client calls the file, with nothing in it that a terminal or a header would obey.
  private static func name(in given: String) -> String {
    let last = given.unicodeScalars.split { $0 == "/" || $0 == "\\" }.last.map(String.init) ?? ""
    let name = FormText.printable(last).replacing("\n", with: " ").unicodeScalars.suffix(longestName)
    return name.allSatisfy { $0 == "." } ? "file" : String(String.UnicodeScalarView(name))
  }

  mutating func take(_ bytes: [UInt8]) async throws {
    let size = digest.size + bytes.count
    if size > maxBytes { try refuse(ifWrong: ["name": FormValue(name), "size": FormValue(size)]) }
    digest.append(bytes)
    pending += bytes
    while pending.count >= Self.pieceSize { try await storeNextPiece() }
  }

  /// Gives the answer that stands for the file.
  mutating func complete() async throws -> FormValue {
    let answer = digest.answer(named: name)
    try refuse(ifWrong: answer)
    if !pending.isEmpty || piecesStored == 0 { try await storeNextPiece() }
    guard try await store.complete(upload, sha256: answer["sha256"].string ?? "") else { throw Refusal.stale }
    isComplete = true
    return answer
  }

  /// If this fails, the pieces go with a later upload to the draft, or with the draft.
  func discard() async {
    if piecesStored > 0, !isComplete { try? await store.discard(upload) }
  }

  /// Pieces are of one size, so a download reads the same if the file is uploaded again meanwhile.
  private mutating func storeNextPiece() async throws {
    if piecesStored == 0 {
      // What a crash has left of earlier uploads must not take up the draft's room.
      try await store.removeFiles(ofDraft: upload.draftID, before: upload.revision, keeping: keptDigests)
    }
    let piece = Data(pending.prefix(Self.pieceSize))
    guard try await store.append(piece, number: piecesStored, to: upload, limit: limit) else {
      throw try await store.draft(id: upload.draftID)?.revision == upload.revision ? noRoom : Refusal.stale
    }
    piecesStored += 1
    pending.removeFirst(piece.count)
  }

  private func refuse(ifWrong file: FormValue) throws {
    guard let error = session.refusal(ofFile: file, for: questionID) else { return }
    throw Refusal(status: error.code == .tooLarge ? 413 : 422, errors: [error])
  }

  private var noRoom: Refusal {
    let message = session.cover.words.say(.noRoomForFile(mebibytes: limit >> 20))
    return Refusal(status: 413, errors: [AnswerError(path: path, code: .tooLarge, message: message)])
  }
}
