import FormEngine

extension FormSession {
  /// The session on the screen with this id, if that screen has been reached.
  ///
  /// A screen's id is its address, so that the browser's Back button and links can return to it.
  func turned(to id: String) -> FormSession? {
    if id == screenID { return self }
    var session = self
    return session.edit(id: id) && session.screenID == id ? session : nil
  }

  /// What a file question says of a file past its limit.
  func refusalOfOversizeFile(for question: FormQuestion) -> AnswerError? {
    guard let limit = question.maxBytes else { return nil }
    return refusal(
      ofFile: ["name": FormValue("." + (question.extensions.first ?? "")), "size": FormValue(limit + 1)],
      for: question.id)
  }
}
