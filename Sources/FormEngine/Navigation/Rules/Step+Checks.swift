extension Step {
  /// Runs the checks of a step that is being left: its declared ones, then its Swift code's.
  func failedChecks(in scope: Scope) -> [AnswerError] {

    var errors: [AnswerError] = []
    for check in checks {
      switch scope.test(check.assertion) {
      case .failed:
        errors.append(scope.errorWording.notComputable(self).at(path(blaming: check.field)))
      case .boolean(false):
        errors.append(AnswerError(path: path(blaming: check.field), message: check.message.render(in: scope)))
      default:
        break
      }
    }
    guard isFromSwift else { return errors }
    let reply = StepAnswers.ask(self, in: scope, settled: .max) { $0.check($1) }
    guard reply.unknown == nil else { return errors }
    return errors + reply.result.map { $0.at(path(blaming: $0.path)) }
  }

  private func path(blaming fieldID: String?) -> String {
    guard let fieldID, !fieldID.isEmpty else { return id }
    if let repetition { return repetition.path }
    return fields.first { $0.id == fieldID }.map { path(of: $0, item: 0) } ?? fieldID
  }
}
