/// How a step repeats.
package struct Repetition: Sendable {
  /// A term that is the same for every item, and the number under which its value is kept.
  struct SharedTerm {
    let term: Term
    let number: Int
  }

  /// A slot whose value is part of an item.
  package struct Column: Sendable {
    package let slot: Int
    /// An inner list shares its column with the slots of the `each` steps that add to it, of which the last counts.
    package let index: Int
  }

  /// What an `each` step needs to go through the items of an earlier repeat, and add to them.
  package struct Join: Sendable {
    /// The list as it is before this step.
    package let source: Formula
    /// How many columns its items have then.
    let width: Int
    /// `where`, as it reads an item that is in the slots.
    package let condition: Formula?
    /// Whether `where` holds for some item.
    package let hasItems: Formula
  }

  /// What an `each` step needs to have an item for each value of a multiple choice.
  package struct Spread: Sendable {
    /// The values that `where` lets through.
    package let values: Formula
    /// The field that `as` names.
    package let field: Field
  }

  package var key: [String] = []
  package var min = 0
  package var max = Limits.items
  /// The exact number of items. A spread has one too: that of its values.
  package var count: Formula?
  package var join: Join?
  package var spread: Spread?
  package var noun: Template?
  package var label: Template?
  var addLabel: Template?
  package var isFlattened = false
  package var renamedFrom: [String] = []
  /// The fields in which no two items may all agree.
  package var unique: [Field] = []

  /// The index of the repeat that the items belong to: this one, unless it is a join.
  package var owner = -1
  /// The `owner` of the repeat around this one, or -1.
  package var outerOwner = -1
  /// The slot that holds `index`.
  package var indexSlot = 0
  /// The slot that holds the list of items.
  package var listSlot = 0
  /// The list's column in the item around it, or -1.
  package var listColumn = -1
  package var columns: [Column] = []
  /// How many columns an item has.
  package var width = 0
  /// Whether its fields read the items before their own, which `listSlot` then holds.
  package var readsItself = false
  var sharedTerms: [SharedTerm] = []

  package var path: String { key.joined(separator: ".") }

  /// Whether the person says how many items there are.
  package var isOpenEnded: Bool { count == nil && join == nil }

  /// Whether it has `each`.
  package var isEach: Bool { join != nil || spread != nil }
}
