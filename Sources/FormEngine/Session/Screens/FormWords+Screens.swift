extension FormWords {
  /// A question's label, with its currency and whether it is optional: "Fare (EUR, optional)".
  public func label(of question: FormQuestion) -> String {
    let remarks = [question.currency, question.isRequired ? nil : wording.say(.optional)].compactMap { $0 }
    return remarks.isEmpty ? question.label : "\(question.label) (\(remarks.joined(separator: ", ")))"
  }

  /// "Step 2 of 6", "Step 2 of 5–7" while the bounds differ, or ``review`` once no step is left.
  public func caption(of progress: FormProgress) -> String {
    guard progress.most > 0 else { return review }
    return wording.say(.stepOf, String(progress.position + 1), steps(of: progress, adding: progress.position))
  }

  /// "Steps done: 2. Steps left: 3–5."
  public func summary(of progress: FormProgress) -> String {
    wording.say(.stepsDoneAndLeft, String(progress.position), steps(of: progress, adding: 0))
  }

  private func steps(of progress: FormProgress, adding done: Int) -> String {
    progress.least == progress.most ? "\(done + progress.most)" : "\(done + progress.least)–\(done + progress.most)"
  }
}
