/// One move in filling in a form.
package enum Instruction: Sendable {
  /// Tests whether the step or group is on the route, and jumps past it if not. An `end` step stops the form here.
  case enter(Step)
  /// Works out how many items a repeat may have.
  case openList(Step)
  /// Begins another item, or completes the list and jumps past ``closeItem``.
  case nextItem(Step)
  /// Asks a question, computes a value or shows a note, if the field applies.
  case field(Field)
  /// Ends the fields of a step, or of one of its items.
  case leavePage(step: Int)
  /// Adds the item to its list, and jumps back to ``nextItem``.
  case closeItem(Step)
  /// Runs the checks of a step that has any.
  case check(Step)
}

/// A form's steps as one flat list of instructions. An address is a position in that list.
package struct Program: Sendable {
  /// Where the instructions of one step stand.
  struct Landmarks: Sendable {
    var enter = 0
    var nextItem = 0
    var firstField = 0
    var leavePage = 0
    /// The first address after its fields or items: that of its checks, if it has any.
    var afterAnswers = 0
    /// The first address after the step.
    var end = 0
  }

  private(set) var instructions: [Instruction] = []
  /// By the index of the step.
  private(set) var landmarks: [Landmarks] = []

  /// - Parameter count: How many steps there are, with those inside groups.
  init(_ steps: [Step], count: Int) {
    landmarks = Array(repeating: Landmarks(), count: count)
    for step in steps { compile(step) }
  }

  private mutating func compile(_ step: Step) {
    var marks = Landmarks()
    marks.enter = append(.enter(step))
    if step.repetition != nil {
      append(.openList(step))
      marks.nextItem = append(.nextItem(step))
    }
    marks.firstField = instructions.count
    for field in step.fields { append(.field(field)) }
    if step.children.isEmpty { marks.leavePage = append(.leavePage(step: step.index)) }
    for child in step.children { compile(child) }
    if step.repetition != nil { append(.closeItem(step)) }
    marks.afterAnswers = instructions.count
    if step.hasChecks { append(.check(step)) }
    marks.end = instructions.count
    landmarks[step.index] = marks
  }

  /// Returns the instruction's address.
  @discardableResult
  private mutating func append(_ instruction: Instruction) -> Int {
    instructions.append(instruction)
    return instructions.count - 1
  }
}
