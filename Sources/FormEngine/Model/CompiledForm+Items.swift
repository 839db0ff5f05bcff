/// What the form itself, or each item of one repeat, holds directly.
package struct Contents {
  /// With those that `each` steps add.
  package let fields: [Field]
  /// The repeats that have lists of their own there.
  package let lists: [Step]
}

extension CompiledForm {
  /// - Parameter owner: A repeat, or `nil` for the form.
  package func contents(of owner: Step?) -> Contents {
    let parts = owner.map { [$0] + joins[$0.index, default: []] }
    let stages = parts?.flatMap(\.stages) ?? topSteps.stages
    return Contents(
      fields: parts?.flatMap(\.ownFields) ?? stages.filter { $0.repetition == nil }.flatMap(\.fields),
      lists: stages.filter { $0.repetition?.owner == $0.index })
  }

  /// The repeat that a repeat's items belong to: itself, unless it is a join.
  package func owner(of step: Step) -> Step { step.repetition.map { steps[$0.owner] } ?? step }

  /// The groups around a step, the outermost first.
  package func groups(around step: Step) -> [Step] {
    guard let parent = step.parent else { return [] }
    return groups(around: steps[parent]) + [steps[parent]]
  }

  /// The repeats in whose items a step's fields are asked, the outermost first. The last may be the step itself.
  package func repeats(holding step: Step) -> [Step] { (groups(around: step) + [step]).filter { $0.repetition != nil } }

  /// The slot with the most complete list of a repeat, among those below `end`.
  package func slotOfLatestList(of step: Step, before end: Int) -> Int? {
    ([step] + joins[step.index, default: []]).compactMap(\.repetition?.listSlot).last { $0 < end }
  }

}
