import FormEngine

extension Interview {
  /// Takes a tag or the name of one of the form's languages, and offers those if it gets neither.
  func changeLanguage(to typed: String?) throws {
    let offered = session.cover.languages.compactMap(FormWords.init)
    let chosen = try typed.flatMap { offered.language(meantBy: $0) } ?? askForLanguage(among: offered)
    session.changeLanguage(to: chosen.language)
    start.changeLanguage(to: chosen.language)
    words = session.cover.words
    stage.speak(words)
    save()
  }

  private func askForLanguage(among offered: [FormWords]) throws -> FormWords {
    let entries = offered.map { Menu.Entry(label: $0.languageName) }
    let menu = Menu(entries, offered: [offered.firstIndex(of: words) ?? 0], isNumbered: true) { text in
      offered.index(meantBy: text).map { [$0] }
    }
    return offered[try pick(from: menu, asking: words.say(.whichLanguage))]
  }
}

extension [FormWords] {
  /// Two letters are a tag, even if a name starts with them, as Esperanto does with `es`.
  fileprivate func language(meantBy text: String) -> FormWords? {
    guard text.count != 2, let index = index(meantBy: text) else { return FormWords(language: text) }
    return self[index]
  }

  /// The language with this tag or number, or the only one whose name starts so.
  fileprivate func index(meantBy text: String) -> Int? {
    let key = text.searchKey
    if let index = firstIndex(where: { $0.language.searchKey == key }) { return index }
    let found = indices.filter { key == String($0 + 1) || self[$0].languageName.searchKey.hasPrefix(key) }
    return found.count == 1 ? found[0] : nil
  }
}
