import FormEngine

/// Saves an interview as it goes.
protocol DraftKeeper: AnyObject {
  /// What the person must be told about drafts that could not be used.
  var notices: [String] { get }
  /// Whether a draft is stored, and the last attempt to save did not fail.
  var isCurrent: Bool { get }
  /// Saves the session, and returns a warning for the person if there is one.
  func save(_ session: FormSession) -> String?
}

/// A draft from an earlier run, which the person may carry on with.
struct SavedDraft {
  let session: FormSession
  let report: RestoreReport
  let isFromOtherVersion: Bool
  /// When it was saved, as the person should read it.
  let date: String
  let time: String
}
