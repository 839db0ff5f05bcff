/// How a step repeats.
package struct Repetition: Sendable {
  /// A term that is the same for every item, and the slot that keeps its value.
  struct SharedTerm {
    let term: Term
    let slot: Int
  }

  package let key: [String]
  package let min: Int
  package let max: Int
  package let count: Formula?
  package let noun: Template?
  package let isFlattened: Bool
  package let renamedFrom: [String]
  /// The offsets of the fields in which no two items may agree.
  package var unique: [Int] = []
  /// The slot that holds `index`.
  package var indexSlot = 0
  /// The slot that holds the list of items.
  package var listSlot = 0
  var sharedTerms: [SharedTerm] = []

  package var path: String { key.joined(separator: ".") }
}
