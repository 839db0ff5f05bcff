import FormEngine

extension ImportContext {
  private static let longestName = 100

  /// A SurveyJS text in all its languages, without HTML, and with `{name}` as `{{ id }}`.
  func text(_ source: FormValue, as style: HTMLText.Style = .plain, owner: Subject) -> FormValue? {
    func convert(_ text: String) -> FormValue? {
      var words = text.trimmed
      if HTMLText.isNeeded(for: text) || style == .markdown {
        let html = HTMLText(text, as: style)
        if html.losesMedia { warn(owner, "a picture or a video in HTML", as: .looks) }
        words = html.text
      }
      let template = Texts.template(from: words, opening: "{") { shown($0, owner: owner) }
      return template.isBlank ? nil : FormValue(template)
    }
    guard let members = source.members else { return source.spelling.flatMap(convert)?.at(source.offset) }
    var result: FormValue = [:]
    for member in members.sorted(by: { $0.key == "default" && $1.key != "default" }) {
      let tag = member.key == "default" ? language : member.key
      guard let text = member.value.spelling.flatMap(convert) else { continue }
      if Wording.isTag(tag) {
        result.set(tag, to: text)
      } else {
        warn(owner, "a text in '\(tag.clipped())', which is no language", as: .looks)
      }
    }
    if result == [:] { return nil }
    return (result.keys == [language] ? result[language] : result).at(source.offset)
  }

  func joined(_ texts: [FormValue?], separator: String) -> FormValue? {
    Texts.joined(texts, separator: separator, language: language)
  }

  /// The expressions that show what a name holds, or `nil` if it is no name.
  private func shown(_ name: String, owner: Subject) -> [String]? {
    guard name.count <= Self.longestName, name.contains(where: \.isLetter),
      name.allSatisfy({ $0.isLetter || $0.isNumber || "_-.[] ".contains($0) })
    else { return nil }
    let translator = SurveyTranslator(
      context: self, owner: owner.narrowed(to: "its text", at: .unknown), later: .showNothing)
    guard let value = try? translator.resolve(name), value.constant?.isEmptyAnswer != true else { return [] }
    let parts = value.parts.isEmpty ? [value] : value.parts
    return parts.map { $0.kind == .whole ? "size(\($0.code))" : $0.code }
  }
}
