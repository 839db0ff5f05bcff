/// The keys of a field that change how it is put to a person, and no data.
package struct Presentation: Sendable {
  /// The author's words for an error, by its code.
  var messages: [AnswerError.Code: Template] = [:]
  var autocomplete: String?
  var image: Picture?
  /// Whether a computed value is shown on its page.
  var isShown = false
}

/// An `image` of a field or a choice.
package struct Picture: Sendable {
  let url: Template
  let alt: Template

  func rendered(in scope: Scope) -> FormQuestion.Image {
    FormQuestion.Image(url: url.render(in: scope), alt: alt.render(in: scope))
  }
}
