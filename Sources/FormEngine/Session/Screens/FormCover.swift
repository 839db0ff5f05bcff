/// What a form says before its first step.
public struct FormCover: Hashable, Sendable {
  /// The form's heading.
  public let title: String?
  /// The form's own text.
  public let text: String?
  /// Whether ``text`` is Markdown, which ``MarkedText`` reads.
  public let usesMarkdown: Bool
  /// The built-in words in the same language.
  public let words: FormWords
  /// The languages that the form has texts in, its default first.
  public let languages: [String]
}

extension FormCover {
  init(_ scope: Scope) {
    let form = scope.form
    self.init(
      title: form.texts.title?.render(in: scope), text: form.texts.text?.render(in: scope),
      usesMarkdown: form.texts.usesMarkdown, words: FormWords(scope.wording), languages: form.languages)
  }
}

extension FormDefinition {
  /// The form's title and text, with the inputs in them.
  ///
  /// - Throws: Errors for bad or missing inputs.
  public func cover(context: FormContext) throws(AnswerErrors) -> FormCover {
    FormCover(try Scope(compiled, context: context))
  }

  /// The form's title and text with "…" for each inserted value, as in a list of forms.
  public func cover(language: String?) -> FormCover {
    let wording = compiled.wording(in: language)
    return FormCover(
      title: compiled.texts.title?.render(for: wording) { _ in "…" },
      text: compiled.texts.text?.render(for: wording) { _ in "…" },
      usesMarkdown: compiled.texts.usesMarkdown, words: FormWords(wording), languages: languages)
  }

  /// The first of these tags whose language the form has texts in, in lower case.
  ///
  /// ```swift
  /// form.language(preferring: ["de", "fr_CA", "en"])  // "fr-ca", for a form in English and French
  /// ```
  public func language(preferring tags: [String]) -> String? {
    let known = languages.map(Wording.base)
    return tags.map(Wording.normalised).first { Wording.isTag($0) && known.contains(Wording.base(of: $0)) }
  }
}
