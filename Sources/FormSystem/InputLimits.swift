import FormEngine

/// The engine's limits that a front end must know before it hands anything over.
public enum InputLimits {
  /// The most bytes in a draft.
  public static let draftBytes = Limits.draftBytes
  /// The most bytes in a document of answers, and so in one answer.
  public static let answersBytes = Limits.answersBytes
}
