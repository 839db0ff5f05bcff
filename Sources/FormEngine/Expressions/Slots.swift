/// The value of each field, each repeat's list and each shared term, by number.
package struct Slots: Sendable {
  private var values: [Value]
  /// The slots from `trialStart` on, in a copy that tries one step out.
  private var trial: [Value] = []
  private var trialStart = Int.max

  package init(repeating value: Value, count: Int) { values = Array(repeating: value, count: count) }

  package subscript(slot: Int) -> Value {
    get { slot < trialStart ? values[slot] : trial[slot - trialStart] }
    // Inlined into a loop, this makes the optimiser copy `values` up front, even when only the trial changes.
    @inline(never) set {
      if slot < trialStart {
        values[slot] = newValue
      } else {
        trial[slot - trialStart] = newValue
      }
    }
  }

  /// Lets these slots change at their own cost, and not at that of a copy of all. Later slots go out of reach.
  mutating func beginTrial(of range: Range<Int>) {
    trial = range.map { self[$0] }
    trialStart = range.lowerBound
  }
}
