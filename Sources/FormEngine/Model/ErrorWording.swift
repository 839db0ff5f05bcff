/// Puts errors into words, in a scope's language.
package struct ErrorWording {
  let scope: Scope

  private var wording: Wording { scope.wording }

  func error(for objection: Objection, to field: Field) -> AnswerError {
    // A check's own message says more than one for all the field's checks.
    let isOwnCheck = objection.code == .check && objection.isAuthored
    if !isOwnCheck, let own = field.presentation.messages[objection.code] {
      return AnswerError(code: objection.code, message: own.render(in: scope), bound: objection.bound)
    }
    let message =
      switch objection.reason {
      case .authored(let template):
        template.render(in: scope)
      case .builtIn(let message, let details):
        wording.say(message, [subject(field.label.render(in: scope))] + details)
      }
    return AnswerError(code: objection.code, message: message, bound: objection.bound)
  }

  /// A label as the subject of a sentence. A question, a request or anything long has to be quoted.
  private func subject(_ label: String) -> String {
    let isPhrase = label.count <= 48 && !label.hasPrefix("Please ") && !"?？.。:：!".contains(label.last ?? "?")
    return isPhrase ? label : wording.say(.answerTo, label.clipped(to: 80))
  }

  func notComputable(_ field: Field) -> AnswerError { error(for: .notComputable, to: field) }

  func notComputable(_ step: Step) -> AnswerError {
    let message = wording.say(.notComputable, scope.formatter.name(of: step))
    return AnswerError(code: .notComputable, message: message)
  }

  func tooManyItems(in step: Step, most: Int) -> AnswerError {
    let message = wording.say(.tooManyItems, scope.formatter.name(of: step), String(most))
    return AnswerError(code: .tooLarge, message: message, bound: FormValue(most))
  }

  func tooFewItems(_ count: Int, in step: Step, fewest: Int) -> AnswerError {
    let message = wording.say(.tooFewItems, scope.formatter.name(of: step), String(fewest))
    return AnswerError(
      code: count == 0 ? .required : .tooSmall, message: message,
      bound: FormValue(fewest))
  }

  func tooManyInnerItems(at path: String) -> AnswerError {
    let message = wording.say(.tooManyInnerItems, String(Limits.innerItems))
    return AnswerError(path: path, code: .tooLarge, message: message, bound: FormValue(Limits.innerItems))
  }

  func duplicate(in step: Step, twin: Int) -> AnswerError {
    let labels = (step.repetition?.unique ?? []).map { $0.label.render(in: scope) }.joined(separator: ", ")
    return refusal(.duplicateItem, scope.formatter.noun(of: step), String(twin + 1), labels)
  }

  func unknownKey(_ key: String, at path: String, among known: @autoclosure () -> [String]) -> AnswerError {
    guard let nearest = key.nearest(in: known()) else {
      return AnswerError(path: path, code: .unknownField, message: wording.say(.unknownField, key.clipped()))
    }
    return AnswerError(path: path, code: .unknownField, message: wording.say(.nearField, key.clipped(), nearest))
  }

  /// An error in the shape of a whole set of answers, or in when it is given.
  func refusal(_ message: Message, _ details: String...) -> AnswerError {
    AnswerError(code: .invalid, message: wording.say(message, details))
  }

  var answersAreNoObject: AnswerError { refusal(.notAnObject, wording.say(.theAnswers)) }
}
