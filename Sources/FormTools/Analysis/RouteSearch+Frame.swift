import FormEngine

extension RouteSearch {
  /// Statements to blame, as positions in the model.
  struct Conflict {
    var statements: Set<Int> = []
    var isExact = true

    mutating func merge(_ other: Conflict) {
      statements.formUnion(other.statements)
      isExact = isExact && other.isExact
    }
  }

  /// A statement that is being run, with what is left to try there.
  struct Frame {
    let statement: Int
    /// What this statement's result depends on, and why its candidates have failed so far.
    var blame = Conflict()
    var untried: ArraySlice<Candidate> = []
    /// The field whose candidates are worked out only once the guesses have failed.
    var unexplored: Field?
    var taken: Value?
    /// The watched goals that have been met here, before the statement had its value and after.
    var metBefore: [Int] = []
    var metAfter: [Int] = []
    /// Whether the candidate is a spare or a guess, whose failure takes nothing from a proof.
    var isTryingSpare = false
    /// Whether something inexact decided that the statement applies.
    var isLoose = false
    /// What a repeat's slot held before this statement put the whole list there: the items before the examined one.
    var earlierItems: (slot: Int, value: Value, certainty: Certainty)?
  }
}
