/// What a form says apart from its steps.
package struct FormTexts: Sendable {
  let title: Template?
  let text: Template?
  /// What is shown once the form has been completed and submitted.
  let confirmation: (title: Template?, text: Template?)?
  /// Whether `text`, `help` and notes are Markdown.
  package let usesMarkdown: Bool
  /// The form's own words in place of built-in ones, by language tag.
  let ownWords: [String: Language]
}
