extension ObjectReader {
  func presentation(isComputed: Bool) -> Presentation {
    if has("show"), !isComputed {
      fail(.invalidValue, "show", "only a computed field takes 'show'", suggestion: "give it a 'value', or remove this")
    }
    return Presentation(
      messages: messages(), autocomplete: autocomplete(), image: image(), isShown: flag("show") ?? false)
  }

  func image() -> Picture? {
    guard let source = self["image"], let object = ObjectReader(source, "an image", names: names) else { return nil }
    object.allow(["url", "alt"])
    object.require("url")
    object.require("alt")
    // An address is data: an answer must not decide what a page fetches.
    let url = object["url"].flatMap(TemplateParser(names: names, isLiteral: true).parse)
    let addresses = object["url"].map { $0.members?.map(\.value) ?? [$0] } ?? []
    for address in addresses.compactMap(\.string)
    where address.isEmpty || ![nil, "http", "https"].contains(address.urlScheme) {
      object.fail(.invalidValue, "url", "an image's 'url' is an http or https address, or a path")
    }
    guard let url, let alt = object.text("alt") else { return nil }
    return Picture(url: url, alt: alt)
  }

  private func messages() -> [AnswerError.Code: Template] {
    guard let source = self["messages"], let object = ObjectReader(source, "'messages'", names: names) else {
      return [:]
    }
    object.allow(AnswerError.Code.ofFields.map(\.rawValue))
    var messages: [AnswerError.Code: Template] = [:]
    for code in AnswerError.Code.ofFields { messages[code] = object.text(code.rawValue) }
    return messages
  }

  private func autocomplete() -> String? {
    guard let tokens = string("autocomplete") else { return nil }
    if tokens.isBlank || !tokens.utf8.allSatisfy({ $0.isNameCharacter || "- ".utf8.contains($0) }) {
      fail(.invalidValue, "autocomplete", "'autocomplete' must be an HTML autofill token, such as \"postal-code\"")
    }
    return tokens
  }
}
