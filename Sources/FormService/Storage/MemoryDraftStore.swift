#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A store that lasts as long as the process, for tests and trials.
public actor MemoryDraftStore: FileStore, IndexedStore, ResultStore {
  private struct File {
    var pieces: [Data] = []
    var sha256: String?
  }
  private struct Stop: Hashable {
    let form: String
    let step: String?
  }

  private var drafts: [String: StoredDraft] = [:]
  private var live: Set<String> = []
  private var abandoned: [Stop: Int] = [:]
  /// By the id of their draft.
  private var files: [String: [FileUpload: File]] = [:]
  /// No draft expires before this, which spares most sweeps a scan.
  private var firstExpiry = Date.distantFuture
  private var storedResults: [StoredResult] = []
  private var lastResultID = 0

  /// The JSON of each submitted result, oldest first.
  public var results: [String] { storedResults.map(\.result) }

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
      lastResultID += 1
      let submitted = draft.summary?.submitted ?? Date()
      storedResults.append(StoredResult(id: lastResultID, draftID: draft.id, submitted: submitted, result: result))
      live.remove(draft.id)
    }
    return true
  }

  /// Removes a draft, and its files unless it has a result.
  public func remove(id: String) {
    drafts[id] = nil
    if live.remove(id) != nil { files[id] = nil }
  }

  /// Removes the drafts that have expired.
  public func removeExpired(at time: Date) {
    guard firstExpiry <= time else { return }
    for draft in drafts.values.filter({ $0.expiry <= time }) {
      if let stop = stop(of: draft) { abandoned[stop, default: 0] += 1 }
      remove(id: draft.id)
    }
    firstExpiry = drafts.values.map(\.expiry).min() ?? .distantFuture
  }

  /// The owner's latest draft of a form.
  public func latestDraft(ofForm form: String, owner: String) -> StoredDraft? {
    let owned = drafts.values.filter { $0.summary?.owner == owner && $0.summary?.form == form }
    let answered = owned.filter { $0.summary?.isEmpty == false }
    return (answered.isEmpty ? owned : answered).max { $0.expiry < $1.expiry }
  }

  /// Removes one empty draft.
  public func removeEmptyDraft(expiringBy time: Date) -> Bool {
    guard let empty = drafts.values.first(where: { $0.summary?.isEmpty == true && $0.expiry <= time }) else {
      return false
    }
    remove(id: empty.id)
    return true
  }

  /// Where drafts are, and have expired.
  public func stepTallies() -> [StepTally] {
    let waiting = Dictionary(drafts.values.compactMap(stop).map { ($0, 1) }, uniquingKeysWith: +)
    return Set(waiting.keys).union(abandoned.keys).map {
      StepTally(form: $0.form, step: $0.step, waiting: waiting[$0] ?? 0, abandoned: abandoned[$0] ?? 0)
    }
  }

  /// The results with a greater id.
  public func results(after id: Int) -> [StoredResult] { storedResults.filter { $0.id > id } }

  /// Erases a result, with its files and its draft.
  public func erase(_ reference: Reference) -> Bool {
    let count = storedResults.count
    erase { $0.reference == reference }
    return storedResults.count < count
  }

  /// Erases old results, with their files and their drafts.
  public func eraseResults(before time: Date) { erase { $0.submitted < time } }

  /// Adds a piece to an upload, if there is room.
  public func append(_ piece: Data, number: Int, to upload: FileUpload, limit: Int) -> Bool {
    let size = files[upload.draftID, default: [:]].values.flatMap(\.pieces).reduce(piece.count) { $0 + $1.count }
    guard live.contains(upload.draftID), size <= limit, files[upload.draftID]?[upload]?.pieces.count ?? 0 == number
    else { return false }
    files[upload.draftID, default: [:]][upload, default: File()].pieces.append(piece)
    return true
  }

  /// Makes an upload readable by its digest.
  public func complete(_ upload: FileUpload, sha256: String) -> Bool {
    guard var kept = files[upload.draftID]?.filter({ $0.value.sha256 != sha256 }), kept[upload] != nil else {
      return false
    }
    kept[upload]?.sha256 = sha256
    files[upload.draftID] = kept
    return true
  }

  /// Removes an upload.
  public func discard(_ upload: FileUpload) { files[upload.draftID]?[upload] = nil }

  /// One piece of a file.
  public func piece(_ number: Int, ofFile sha256: String, inDraft id: String) -> Data? {
    files[id]?.values.first { $0.sha256 == sha256 }?.pieces.dropFirst(number).first
  }

  /// Removes the files that a draft no longer needs.
  public func removeFiles(ofDraft id: String, before revision: Int, keeping digests: Set<String>) {
    files[id] = files[id]?.filter { $0.key.revision >= revision || digests.contains($0.value.sha256 ?? "") }
  }

  private func erase(where isChosen: (StoredResult) -> Bool) {
    for result in storedResults where isChosen(result) {
      drafts[result.draftID] = nil
      files[result.draftID] = nil
    }
    storedResults.removeAll(where: isChosen)
  }

  private func stop(of draft: StoredDraft) -> Stop? {
    guard live.contains(draft.id), let summary = draft.summary else { return nil }
    return Stop(form: summary.form, step: summary.step)
  }

  private func put(_ draft: StoredDraft) {
    drafts[draft.id] = draft
    firstExpiry = min(firstExpiry, draft.expiry)
  }
}
