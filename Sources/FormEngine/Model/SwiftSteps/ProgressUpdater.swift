/// Where a step stands on the stack, and how many steps may be left.
public struct StackPosition: Hashable, Sendable {
  /// The number of steps below this one.
  public let index: Int
  /// The fewest steps left, this one included. A form that ends early may finish sooner.
  public let least: Int
  /// The most steps left, this one included.
  public let most: Int

  /// Creates a position.
  public init(index: Int, least: Int, most: Int) {
    self.index = index
    self.least = least
    self.most = most
  }
}

/// Computes a step's progress ratio from its position on the stack.
public protocol ProgressUpdater {
  /// The share of the form that is done on arriving at this step.
  ///
  /// The engine calls it on every push, and keeps the result between the previous ratio and 1.
  func ratio(at position: StackPosition) -> Double
}

extension ProgressUpdater {
  /// The steps done over the most steps that there can be, so that the ratio never has to fall.
  ///
  /// Four plain steps give 0, ¼, ½ and ¾.
  public func ratio(at position: StackPosition) -> Double {
    position.most > 0 ? Double(position.index) / (Double(position.index) + Double(position.most)) : 1
  }
}
