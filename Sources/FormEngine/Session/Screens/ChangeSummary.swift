extension FormSession {
  /// What follows from the changes made since `earlier`, such as "2 answers set aside, payout €78.00 → €65.00".
  public func changeSummary(since earlier: FormSession) -> String? {
    let before = earlier.outlook
    let after = outlook
    guard let old = before.survey, let new = after.survey else { return nil }
    let wasAside = Set(old.setAside)
    let wasAsked = Set(old.asked.map(\.place))
    let setAside = new.setAside.count { !wasAside.contains($0) }
    let restored = new.asked.count { wasAside.contains($0.place) }
    let toAsk = new.asked.count { !$0.isAnswered && !wasAsked.contains($0.place) }
    let counts: [(Int, Message, Message)] = [
      (setAside, .oneSetAside, .manySetAside), (restored, .oneRestored, .manyRestored),
      (toAsk, .oneNewQuestion, .manyNewQuestions),
      (after.errors.count, .oneToCorrect, .manyToCorrect),
    ]
    var parts = counts.filter { $0.0 > 0 }.map { scope.wording.say($0.0 == 1 ? $0.1 : $0.2, String($0.0)) }
    for step in form.steps where step.repetition == nil {
      for field in step.fields where field.role == .computed && field.isOutput && !field.isSensitive {
        let old = before.scope[field.slot]
        let new = after.scope[field.slot]
        guard old.isPresent, new.isPresent, old != new else { continue }
        parts.append(
          "\(field.label.render(in: after.scope)) \(before.scope.formatter.display(old, as: field.shape)) → \(after.scope.formatter.display(new, as: field.shape))"
        )
      }
    }
    return parts.isEmpty ? nil : parts.joined(separator: scope.wording.language.listSeparator)
  }

  /// All that can be known from the answers so far, those beyond the cursor too.
  package var outlook: AnswerRun { AnswerRun(sheet, in: scope, surveys: true, isUnfinished: true) }
}
