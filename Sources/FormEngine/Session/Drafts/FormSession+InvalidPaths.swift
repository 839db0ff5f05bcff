extension FormSession {
  /// The paths of the answers, repeats and steps that are not valid as things stand, beyond the current screen too.
  ///
  /// Keep them beside a draft to tell which of ``RestoreReport/askAgain`` are news.
  public var invalidPaths: [String] {
    let outlook = navigator.outlook
    let form = navigator.form
    let overfull = sheet.lists.filter { list, answer in
      sheet.items.contains(list.parent) && form.steps[list.step].repetition?.isExceeded(by: answer) == true
    }
    let listPaths = overfull.keys.map { sheet.path(of: $0, in: form) }.sorted()
    return (listPaths + outlook.errorsInAnswers.map(\.path) + outlook.pathsInOtherCurrency).uniqued()
  }
}

extension AnswerRun {
  /// A look-up that has not been made says nothing against an answer.
  var errorsInAnswers: [AnswerError] { errors.filter { $0.code != .notLookedUp } }

  var pathsInOtherCurrency: [String] { (survey?.inOtherCurrency ?? []).map(path) }
}

extension Repetition {
  func isExceeded(by answer: ListAnswer) -> Bool { count == nil && answer.count > max }
}
