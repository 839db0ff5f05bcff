/// A place in a form. Those at which a session waits for the person are called stops.
package struct Position: Hashable, Comparable, Sendable {
  /// Before the step's condition is tested. A session waits here only at an `end` step, or past the last step.
  package static let arrival = -2
  /// "Add another?", after `item` items.
  package static let decision = -1

  private var parts: SIMD4<Int32>

  package init(step: Int, item: Int = 0, field: Int = Position.arrival) {
    parts = [Int32(step), Int32(item), Int32(field), 0]
  }

  package var step: Int { Int(parts[0]) }
  package var item: Int { Int(parts[1]) }

  /// The field's offset in its step. One past the last is the end of the page, where a page of text waits.
  package var field: Int {
    get { Int(parts[2]) }
    set { parts[2] = Int32(newValue) }
  }

  package func at(field: Int) -> Position { Position(step: step, item: item, field: field) }

  /// Whether both are asked on one screen.
  package func sharesPage(with other: Position) -> Bool {
    step == other.step && item == other.item && (field < 0) == (other.field < 0)
  }

  package static func < (a: Position, b: Position) -> Bool { (a.step, a.item, a.field) < (b.step, b.item, b.field) }
}
