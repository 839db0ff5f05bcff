/// What became of a draft's answers in today's form.
public struct RestoreReport: Equatable, Sendable, Codable {
  /// The paths of the answers that still stand, those set aside among them.
  public internal(set) var kept: [String] = []
  /// The ids of the answers that today's form has no question for.
  public internal(set) var dropped: [String] = []
  /// The paths of the answers, repeats and steps that are no longer valid, and will be asked again.
  public internal(set) var askAgain: [String] = []
}
