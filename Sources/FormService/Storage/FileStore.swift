#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// One file on its way into a store.
public struct FileUpload: Hashable, Sendable {
  /// A random name that no other upload has.
  public let id: String
  /// The ``StoredDraft/id`` of the draft that the file belongs to.
  public let draftID: String
  /// The draft's revision when the upload began.
  public let revision: Int

  /// Describes an upload.
  public init(id: String, draftID: String, revision: Int) {
    self.id = id
    self.draftID = draftID
    self.revision = revision
  }
}

/// A store that also keeps the files of its drafts, in pieces. Over a plain ``DraftStore``, a service takes no files.
///
/// Removing a draft, by its id or on expiry, must remove its files with it, unless it has a result.
public protocol FileStore: DraftStore {
  /// Adds the piece with this number, from 0, and returns `true`.
  ///
  /// It returns `false` if the draft is gone or has a result, or if its files would then have more than `limit` bytes.
  func append(_ piece: Data, number: Int, to upload: FileUpload, limit: Int) async throws -> Bool

  /// Makes an upload the draft's file with this digest, in place of any earlier one that has it.
  ///
  /// It returns `false` if the upload has been removed meanwhile.
  func complete(_ upload: FileUpload, sha256: String) async throws -> Bool

  /// Removes an upload that will not be completed.
  func discard(_ upload: FileUpload) async throws

  /// One piece of a draft's file, or `nil` if there is no such piece.
  func piece(_ number: Int, ofFile sha256: String, inDraft id: String) async throws -> Data?

  /// Removes a draft's uploads that began before this revision, but for the files with these digests.
  func removeFiles(ofDraft id: String, before revision: Int, keeping digests: Set<String>) async throws
}
