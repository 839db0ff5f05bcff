/// What the walker meets that its driver has to know of, or to settle.
enum Encounter {
  /// A step or a group that is on the route.
  case step(Step)
  /// A question that applies. The driver calls `answer` or `leaveOpen`.
  case question(Field)
  /// The end of the fields of the step with this index.
  case endOfPage(step: Int)
  /// The point before or after an item, unless in a join. The driver calls `beginItem` or `closeList`.
  case betweenItems
  /// A step that is off the route.
  case skippedStep(Step)
  /// An item that a join's `where` does not let through.
  case skippedItem(Step, ItemID)
  /// A document had more than one item for some values of a spread. The first of each has been kept.
  indirect case doubledItems([AnswerError], kept: [ItemID])
  /// A question that does not apply.
  case skippedQuestion(Field)
  /// Something could not be computed or does not hold. The walker has moved on, with its value unknown.
  indirect case fault(Step, AnswerError, field: Field? = nil)
  /// A step's checks do not hold. The walker has moved on.
  indirect case failedChecks(Step, [AnswerError])
  /// The `end` step that stops the form, or else the end of its steps.
  case end(Step?)
}
