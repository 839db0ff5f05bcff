import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A result that has just been stored.
public struct Submission: Sendable {
  /// The result, secrets too.
  public let result: FormResult
  /// What the person is given to quote.
  public let reference: Reference
  /// When it was submitted, in whole seconds.
  public let submitted: Date
}
