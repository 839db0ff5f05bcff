#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A draft as a store holds it.
public struct StoredDraft: Equatable, Sendable, CustomReflectable {
  /// The SHA-256 of the draft's token, in hexadecimal. The token itself is never stored.
  public var id: String
  /// Starts at 1, and rises with each change.
  public var revision: Int
  /// JSON that only the service reads. It holds every answer, secrets too.
  public var content: String
  /// When the draft may be removed, in whole seconds.
  public var expiry: Date
  /// What the service says of a draft that it hands to a store. A store need not keep it, or give it back.
  public var summary: DraftSummary?

  /// Creates a stored draft.
  public init(id: String, revision: Int, content: String, expiry: Date) {
    self.id = id
    self.revision = revision
    self.content = content
    self.expiry = expiry
  }

  /// A mirror that shows no answers.
  public var customMirror: Mirror { Mirror(self, children: ["id": id, "revision": revision], displayStyle: .struct) }
}

/// Where a ``FormService`` keeps drafts and results. Each method must be atomic, and durable once it returns.
public protocol DraftStore: Sendable {
  /// Adds a draft and returns `true`, unless `liveLimit` drafts without a result are stored already.
  func insert(_ draft: StoredDraft, liveLimit: Int) async throws -> Bool

  /// The draft with this id, expired or not.
  func draft(id: String) async throws -> StoredDraft?

  /// Replaces the draft with the same id and returns `true`, but only if that is still at `revision`.
  ///
  /// A `result` is the JSON of a submission. It must be stored in the same transaction, and outlive the draft.
  /// A draft that has a result may be replaced again without one, and still has it.
  func replace(_ draft: StoredDraft, ifAt revision: Int, result: String?) async throws -> Bool

  /// Removes a draft, if it is there.
  func remove(id: String) async throws

  /// Removes the drafts whose expiry is at or before this time.
  func removeExpired(at time: Date) async throws
}
