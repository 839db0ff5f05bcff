/// How far a person has come, as it stood on arriving at a step.
public struct FormProgress: Hashable, Sendable, Codable {
  /// From 0 to 1. It never falls going forward.
  public let ratio: Double
  /// The number of steps done.
  public let position: Int
  /// The fewest steps left, the current one included.
  public let least: Int
  /// The most steps left, the current one included.
  public let most: Int

  /// The ratio in percent, rounded down, so that 100 is never shown early.
  public var percent: Int {
    // The nudge undoes binary rounding: 29 steps of 100 are 29%.
    min(most > 0 ? 99 : 100, Int(min(1, max(0, ratio)) * 100 + 1e-9))
  }
}
