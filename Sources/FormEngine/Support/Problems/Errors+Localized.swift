#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension AnswerError: LocalizedError {
  /// The message.
  public var errorDescription: String? { message }
}

extension AnswerErrors: LocalizedError {
  /// One line for each error.
  public var errorDescription: String? { description }
}

extension FormProblems: LocalizedError {
  /// Each fault with its place.
  public var errorDescription: String? { description }
}
