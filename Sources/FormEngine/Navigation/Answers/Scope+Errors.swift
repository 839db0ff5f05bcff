extension Scope {
  /// An error whose message names the field first.
  func complain(_ code: AnswerError.Code, _ message: Message, about field: Field, _ details: String...) -> AnswerError {
    AnswerError(code: code, message: wording.say(message, [subject(field.label.render(in: self))] + details))
  }

  /// A label as the subject of a sentence. A question, or anything long, has to be quoted.
  private func subject(_ label: String) -> String {
    let isPhrase = label.count <= 48 && !"?？.。:：!".contains(label.last ?? "?")
    return isPhrase ? label : wording.say(.answerTo, label.clipped(to: 80))
  }

  func notComputable(_ field: Field) -> AnswerError { complain(.notComputable, .notComputable, about: field) }

  func notComputable(_ step: Step) -> AnswerError {
    AnswerError(path: step.id, code: .notComputable, message: wording.say(.notComputable, name(of: step)))
  }

  package func name(of step: Step) -> String { step.title?.render(in: self) ?? step.id }
  package func noun(of step: Step) -> String { step.repetition?.noun?.render(in: self) ?? wording.say(.item) }

  func countError(_ step: Step, most: Int) -> AnswerError {
    AnswerError(
      path: step.repetition?.path ?? "", code: .tooLarge,
      message: wording.say(.tooManyItems, name(of: step), String(most)))
  }

  func duplicateError(_ step: Step, item: Int, twin: Int) -> AnswerError {
    let fields = (step.repetition?.unique ?? []).sorted().map { step.fields[$0] }
    let labels = fields.map { $0.label.render(in: self) }.joined(separator: ", ")
    return AnswerError(
      path: step.path(of: fields[fields.count - 1], item: item), code: .invalid,
      message: wording.say(.duplicateItem, noun(of: step), String(twin + 1), labels))
  }

  package func unknownKey(_ key: String, at path: String, among known: @autoclosure () -> [String]) -> AnswerError {
    let message =
      key.nearest(in: known()).map { wording.say(.nearField, key.clipped(), $0) }
      ?? wording.say(.unknownField, key.clipped())
    return AnswerError(path: path, code: .unknownField, message: message)
  }
}
