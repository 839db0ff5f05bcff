import FormEngine

extension FormSession {
  /// The session on the screen with this id, if that screen has been reached.
  ///
  /// A screen's id is its address, so that the browser's Back button and links can return to it.
  func turned(to address: String) -> FormSession? {
    let id = address.split(separator: FormScreen.markSeparator).first.map(String.init) ?? ""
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

extension FormScreen {
  fileprivate static let markSeparator = "/~"

  /// Stands for the names of the items that the screen is about, or offers. It is `nil` if there are none.
  var itemMark: String? {
    let offered = questions.filter(\.choosesItems).flatMap(\.allOptions).map(\.label)
    guard item != nil || !offered.isEmpty else { return nil }
    return SHA256.hex(of: (headings + offered).joined(separator: "\n"))
  }

  /// On Back, a browser puts what was typed into any form that posts to the same path, so the path follows the items.
  func postingAddress(in draft: OpenDraft) -> String {
    guard let itemMark else { return id }
    return id + Self.markSeparator + SHA256.hex(of: "\(draft.content.lastRemoval ?? 0) \(itemMark)").prefix(8)
  }
}
