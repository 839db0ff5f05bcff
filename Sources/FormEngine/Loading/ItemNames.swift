/// The names inside the items of a repeat.
struct ItemNames {
  /// The id of the repeat that the items belong to, and its index among the steps.
  let id: String
  let owner: Int
  let indexSlot: Int
  /// The `owner` of the repeat around it, or -1.
  let outerOwner: Int
  /// Its fields, uses of blocks and inner lists.
  var bindings: [String: Binding] = [:]
  var columns: [Repetition.Column] = []
  var width = 0
  /// The ids in the items of its inner repeats.
  var innerIDs: Set<String> = []
  /// The id of the only field, if the repeat is flattened.
  var flattened: String?

  /// Gives a slot a column: a new one, unless it takes over from the slot that has this one.
  mutating func addColumn(for slot: Int, at index: Int? = nil) -> Int {
    columns.append(Repetition.Column(slot: slot, index: index ?? width))
    if index == nil { width += 1 }
    return index ?? width - 1
  }
}
