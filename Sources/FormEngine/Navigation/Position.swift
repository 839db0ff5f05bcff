/// A place in a form. Those at which a session waits for the person are called stops.
package struct Position: Hashable, Comparable, Sendable {
  /// Before the step's condition is tested. A session waits here only at an `end` step, or past the last step.
  package static let arrival = -2
  /// "Add another?", after `item` items.
  package static let decision = -1

  private var parts: Parts

  private struct Parts: Hashable {
    var step, item, field: Int32
  }

  package init(step: Int, item: Int = 0, field: Int = Position.arrival) {
    parts = Parts(step: Int32(step), item: Int32(item), field: Int32(field))
  }

  package var step: Int { Int(parts.step) }
  package var item: Int { Int(parts.item) }

  /// The field's offset in its step. One past the last is the end of the page, where a page of text waits.
  package var field: Int {
    get { Int(parts.field) }
    set { parts.field = Int32(newValue) }
  }

  package func at(field: Int) -> Position { Position(step: step, item: item, field: field) }

  /// Whether both are asked on one screen.
  package func sharesPage(with other: Position) -> Bool {
    step == other.step && item == other.item && (field < 0) == (other.field < 0)
  }

  package static func < (a: Position, b: Position) -> Bool { (a.step, a.item, a.field) < (b.step, b.item, b.field) }
}
