/// The value of each field and of each repeat's list, by number.
package struct Slots: Sendable {
  private var values: [Value]
  /// The slots from `trialStart` on, in a copy that tries one step out.
  private var trial: [Value] = []
  private var trialStart = Int.max

  package init(repeating value: Value, count: Int) { values = Array(repeating: value, count: count) }

  package subscript(slot: Int) -> Value {
    get { isOnTrial(slot) ? trial[slot - trialStart] : values[slot] }
    // Inlined into a loop, this makes the optimiser copy `values` up front, even when only the trial changes.
    @inline(never) set {
      if isOnTrial(slot) {
        trial[slot - trialStart] = newValue
      } else {
        values[slot] = newValue
      }
    }
  }

  private func isOnTrial(_ slot: Int) -> Bool { slot >= trialStart && slot - trialStart < trial.count }

  /// Lets these slots change at their own cost, and not at that of a copy of all. Later slots must not be read.
  mutating func beginTrial(of range: Range<Int>) {
    let start = min(range.lowerBound, trialStart)
    trial = (start..<range.upperBound).map { self[$0] }
    trialStart = start
  }
}
