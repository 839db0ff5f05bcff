import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A draft during one request.
struct OpenDraft {
  let token: Token
  var storedRevision: Int
  var expiry: Date
  var content: DraftContent
  /// The answers as today's form takes them. It is `nil` once they have been submitted.
  var session: FormSession? {
    didSet { screen = session?.screen }
  }
  /// The session's screen. It is built once, since checking the draft, storing it and replying all need it.
  private(set) var screen: FormScreen?

  /// The answers that stand for files which have been uploaded to it. No other may come into it.
  var files: Set<FormValue>
  /// What has become of the answers on this opening, if the person must be told and has not been.
  var newlyRestored: FormValue?

  init(token: Token, storedRevision: Int, expiry: Date, content: DraftContent) {
    self.token = token
    self.storedRevision = storedRevision
    self.expiry = expiry
    self.content = content
    files = content.files
  }

  /// The lists `kept`, `dropped` and `askAgain`, and the same in sentences as `notes`.
  var restored: FormValue? { newlyRestored ?? content.restored }
  var restoredNotes: [String] { restored?["notes"].texts ?? [] }

  /// The revision that clients know.
  var revision: Int { storedRevision - content.quietRevisions }

  var reference: Reference { Reference(draftID: token.storeID) }
  var fileDigests: Set<String> { Set(files.compactMap { $0["sha256"].string }) }

  /// Whether the person has given no answer. A first revision holds only what the host has filled in.
  var isEmpty: Bool {
    guard case .live(let draft) = content.state else { return false }
    let answers = (draft["answers"].values ?? []).lazy.map { $0["value"] }
    return revision == 1 || draft["repeats"] == [:] && answers.allSatisfy { $0.isBlank || $0 == "" || $0 == [] }
  }

  /// What its review shows now. It is `nil` unless the session is there.
  var review: ReviewRecord? {
    guard let session, let screen, screen.kind == .review else { return nil }
    return ReviewRecord(screen.review, of: session)
  }

  /// The last screen, once it has been submitted.
  var submittedScreen: FormValue? {
    if case .submitted(let screen) = content.state { screen } else { nil }
  }

  /// Call it before saving a session that has lost an item.
  mutating func noteRemoval() { content.lastRemoval = revision + 1 }

  /// The session, for a change that was asked for at this revision.
  func session(at revision: Int) throws -> FormSession {
    guard let session else { throw Refusal(409, "submitted", saying: .alreadySubmitted).worded(for: content) }
    guard revision == self.revision else { throw refusalOfOldRevision.worded(for: content) }
    return session
  }

  var refusalOfOldRevision: Refusal {
    guard let changes = content.changes, content.reviewed != nil else { return .stale }
    var refusal = Refusal(409, "result_changed", saying: .resultChanged)
    refusal.details = FormValue(members: ["changes": FormValue(changes), "restored": restored])
    return refusal
  }
}
