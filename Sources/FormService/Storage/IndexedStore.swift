#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// What a store may know of a draft without reading its content.
public struct DraftSummary: Equatable, Sendable {
  /// The form's id.
  public var form: String
  /// The id of the step where the person is, or `nil` from the review on.
  public var step: String?
  /// The SHA-256 of its owner's name, in hexadecimal.
  public var owner: String?
  /// Whether the person has given no answer.
  public var isEmpty = false
  /// When it was submitted.
  public var submitted: Date?

  /// Creates the summary of a draft of this form.
  public init(form: String) { self.form = form }
}

/// How many unsubmitted drafts have got no further than one step.
public struct StepTally: Hashable, Sendable {
  /// The form's id.
  public let form: String
  /// The step's id, or `nil` for the review.
  public let step: String?
  /// Those that are there now.
  public let waiting: Int
  /// Those that have ever expired there.
  public let abandoned: Int

  /// Creates a tally.
  public init(form: String, step: String?, waiting: Int, abandoned: Int) {
    self.form = form
    self.step = step
    self.waiting = waiting
    self.abandoned = abandoned
  }
}

/// A store that can find drafts by their ``StoredDraft/summary``.
///
/// Over any other, an owner's draft needs its token, empty drafts never give way, and metrics name no steps.
public protocol IndexedStore: DraftStore {
  /// The owner's draft of this form that expires last. One that is empty counts only if all of them are.
  func latestDraft(ofForm form: String, owner: String) async throws -> StoredDraft?

  /// Removes one empty draft whose expiry is at or before this time, and returns whether there was one.
  func removeEmptyDraft(expiringBy time: Date) async throws -> Bool

  /// A tally for each step where there are, or have expired, drafts without a result.
  func stepTallies() async throws -> [StepTally]
}
