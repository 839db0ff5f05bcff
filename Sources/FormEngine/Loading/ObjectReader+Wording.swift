extension ObjectReader {
  /// A form's `wording`, by language tag.
  func ownWords(formLanguage: String) -> [String: Language] {
    var languages: [String: Language] = [:]
    for member in members("wording") {
      guard Wording.isTag(member.key),
        member.value.members?.allSatisfy({ $0.key == "meta" || $0.value.string != nil }) == true,
        let words = ObjectReader(member.value, "'wording'", names: names)
      else {
        names.findings.add(
          .invalidValue, "'wording' holds words by language", at: Location(member.offset),
          suggestion: #"write it as {"de": {"yes": "Ja", "no": "Nein"}}"#)
        continue
      }
      languages[Wording.normalised(member.key)] = Wording(member.key, formLanguages: [formLanguage]).language.replacing(
        words.messages())
    }
    return languages
  }

  private func messages() -> [Message: String] {
    allow(OwnWords.all.map(\.key))
    var messages: [Message: String] = [:]
    for (key, message, values) in OwnWords.all {
      guard var text = string(key) else { continue }
      var rest = text
      for (number, name) in values.enumerated() {
        text = text.pieces(between: "{\(name)}").joined(separator: "{\(number)}")
        rest = rest.pieces(between: "{\(name)}").joined()
      }
      if rest.contains("{") || text.isBlank {
        let names = values.map { "{\($0)}" }.joined(separator: " and ")
        fail(
          .invalidValue, key,
          "'\(key)' must be words that insert " + (values.isEmpty ? "nothing" : "nothing but " + names))
      }
      messages[message] = text
    }
    if let yes = messages[.yes], yes.caseless == messages[.no]?.caseless {
      fail(.invalidValue, "no", "'yes' and 'no' must differ")
    }
    return messages
  }
}
