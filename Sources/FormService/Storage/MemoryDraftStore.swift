#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A store that lasts as long as the process, for tests and trials.
public actor MemoryDraftStore: DraftStore {
  private var drafts: [String: StoredDraft] = [:]
  private var live: Set<String> = []
  /// No draft expires before this, which spares most sweeps a scan.
  private var firstExpiry = Date.distantFuture
  /// The JSON of each submitted result, oldest first.
  public private(set) var results: [String] = []

  /// Creates an empty store.
  public init() {}

  /// Adds a draft, unless the limit is reached.
  public func insert(_ draft: StoredDraft, liveLimit: Int) -> Bool {
    guard live.count < liveLimit else { return false }
    live.insert(draft.id)
    put(draft)
    return true
  }

  /// The draft with this id.
  public func draft(id: String) -> StoredDraft? { drafts[id] }

  /// Replaces a draft that is still at this revision, and keeps its result.
  public func replace(_ draft: StoredDraft, ifAt revision: Int, result: String?) -> Bool {
    guard drafts[draft.id]?.revision == revision else { return false }
    put(draft)
    if let result {
      results.append(result)
      live.remove(draft.id)
    }
    return true
  }

  /// Removes a draft.
  public func remove(id: String) {
    drafts[id] = nil
    live.remove(id)
  }

  /// Removes the drafts that have expired.
  public func removeExpired(at time: Date) {
    guard firstExpiry <= time else { return }
    for id in drafts.values.filter({ $0.expiry <= time }).map(\.id) { remove(id: id) }
    firstExpiry = drafts.values.map(\.expiry).min() ?? .distantFuture
  }

  private func put(_ draft: StoredDraft) {
    drafts[draft.id] = draft
    firstExpiry = min(firstExpiry, draft.expiry)
  }
}
