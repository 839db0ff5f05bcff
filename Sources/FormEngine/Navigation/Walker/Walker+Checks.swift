/// A step's checks, and the names of things in errors.
extension Walker {
  /// Runs the checks of a step that is being left: its declared ones, then its Swift code's.
  func failedChecks(of step: Step) -> [AnswerError] {
    var errors: [AnswerError] = []
    for check in step.checks {
      let verdict = scope.test(check.assertion)
      guard verdict.isFalse || verdict == .failed else { continue }
      let error =
        verdict.isFalse ? AnswerError(message: check.message.render(in: scope)) : scope.errorWording.notComputable(step)
      errors.append(error.at(check.slotOfEarlierField.flatMap(path(ofSlot:)) ?? path(blaming: check.field, in: step)))
    }
    guard step.isFromSwift else { return errors }
    let reply = StepAnswers.ask(step, in: scope, settled: .max) { $0.check($1) }
    guard reply.unknown == nil else { return errors }
    return errors + reply.result.map { $0.at(path(blaming: $0.path, in: step)) }
  }

  private func path(blaming fieldID: String?, in step: Step) -> String {
    guard let fieldID, !fieldID.isEmpty else { return path(of: step) }
    if step.repetition != nil { return path(of: ListID(step, in: item)) }
    return step.ownFields.first { $0.id == fieldID }.map(path) ?? fieldID
  }

  private func path(ofSlot slot: Int) -> String? {
    scope.form.steps.last { $0.slots.contains(slot) }?.fields.first { $0.slot == slot }.map(path)
  }

  /// A step's id within the item that the walker is in.
  func path(of step: Step) -> String { sheet.path(step.id, within: item, in: scope.form) }

  /// The path of a field in the item that the walker is in, or in one around that.
  func path(of field: Field) -> String {
    sheet.path(of: field, in: sheet.items.item(around: item, ownedBy: field.owner), of: scope.form)
  }

  func path(of cell: Cell) -> String { sheet.path(of: scope.form.field(at: cell), in: cell.page.item, of: scope.form) }

  func path(of list: ListID) -> String { sheet.path(of: list, in: scope.form) }
}
