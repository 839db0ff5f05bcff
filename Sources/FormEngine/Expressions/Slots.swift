/// The value of each field and of each repeat's list, by number.
package struct Slots: Sendable {
  private var values: [Value]
  /// The slots in `trialRange`, in a copy that tries one step out. An empty array would cost more to copy than `nil`.
  private var trial: [Value]?
  private var trialRange = 0..<0

  package init(repeating value: Value, count: Int) { values = Array(repeating: value, count: count) }

  package subscript(slot: Int) -> Value {
    get { trialRange.contains(slot) ? trial![slot - trialRange.lowerBound] : values[slot] }
    // Inlined into a loop, this makes the optimiser copy `values` up front, even when only the trial changes.
    @inline(never) set {
      if trialRange.contains(slot) {
        trial?[slot - trialRange.lowerBound] = newValue
      } else {
        values[slot] = newValue
      }
    }
  }

  /// Lets these slots change at their own cost, and not at that of a copy of all. Later slots must not be read.
  mutating func beginTrial(of range: Range<Int>) {
    let start = trial == nil ? range.lowerBound : min(range.lowerBound, trialRange.lowerBound)
    var copies: [Value] = []
    copies.reserveCapacity(range.upperBound - start)
    for slot in start..<range.upperBound { copies.append(self[slot]) }
    trial = copies
    trialRange = start..<range.upperBound
  }
}
