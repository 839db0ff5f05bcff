/// A range that includes its ends, as a form's bounds do: `1...5`, `18...` or `...100`.
public protocol AnswerRange<Bound>: RangeExpression {
  /// The least and the greatest value, where there is one.
  var ends: (least: Bound?, most: Bound?) { get }
}

extension ClosedRange: AnswerRange {
  /// Both ends.
  public var ends: (least: Bound?, most: Bound?) { (lowerBound, upperBound) }
}

extension PartialRangeFrom: AnswerRange {
  /// The lower end.
  public var ends: (least: Bound?, most: Bound?) { (lowerBound, nil) }
}

extension PartialRangeThrough: AnswerRange {
  /// The upper end.
  public var ends: (least: Bound?, most: Bound?) { (nil, upperBound) }
}
