import FormEngine

extension Markup {
  /// A button for each of a form's languages. As buttons, they post what has been typed on the page.
  static func languageButtons(for cover: FormCover) -> Markup? {
    guard cover.languages.count > 1 else { return nil }
    let matching = cover.languages.filter { (cover.words.language + "-").hasPrefix($0 + "-") }
    let current = matching.max { $0.count < $1.count }
    let buttons = cover.languages.map { tag -> Markup in
      """
      <button class="link" name="language" value="\(tag)" lang="\(tag)"\(if: tag == current, " aria-current=\"true\"")>\
      \(FormWords(language: tag)?.languageName ?? tag)</button>
      """
    }
    return "<nav class=\"languages\" aria-label=\"\(cover.words.say(.language))\">\(buttons)</nav>"
  }
}
