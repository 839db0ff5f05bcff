import FormEngine

extension ImportContext {
  /// A SurveyJS text in all its languages, without markup, and with `{name}` as `{{ id }}`.
  func text(_ source: FormValue, owner: String) -> FormValue? {
    func convert(_ text: String) -> FormValue? {
      let plain = HTMLText.plain(text)
      return plain.isEmpty ? nil : FormValue(inserting(into: plain, owner: owner))
    }
    guard let members = source.members else { return source.spelling.flatMap(convert) }
    var result: FormValue = [:]
    for member in members.sorted(by: { $0.key == "default" && $1.key != "default" }) {
      let tag = member.key == "default" ? language : member.key
      guard let text = member.value.spelling.flatMap(convert) else { continue }
      if Wording.isTag(tag) {
        result.set(tag, to: text)
      } else {
        warn(owner, "has a text in '\(tag.clipped())', which is no language; it is left out")
      }
    }
    if result == [:] { return nil }
    return result.keys == [language] ? result[language] : result
  }

  /// Joins texts language by language.
  func joined(_ texts: [FormValue?], separator: String) -> FormValue? {
    let texts = texts.compactMap { $0 }
    func joined(in tag: String) -> FormValue {
      FormValue(
        texts.compactMap { $0.string ?? $0[tag].string ?? $0[language].string ?? $0.members?.first?.value.string }
          .joined(separator: separator))
    }
    let tags = texts.flatMap { $0.keys ?? [] }.uniqued()
    guard texts.count > 1 else { return texts.first }
    return tags.isEmpty ? joined(in: language) : FormValue(.object(tags.map { FormValue.Member($0, joined(in: $0)) }))
  }

  private func inserting(into text: String, owner: String) -> String {
    var result = ""
    var rest = text[...]
    while let open = rest.firstIndex(of: "{") {
      result += rest[..<open]
      rest = rest[open...].dropFirst()
      let name = rest.prefix(100).prefix { $0.isLetter || $0.isNumber || "_-.[] ".contains($0) }
      guard rest[name.endIndex...].first == "}", name.contains(where: \.isLetter) else {
        result += rest.first == "{" ? "{{ '{' }}" : "{"
        continue
      }
      rest = rest[name.endIndex...].dropFirst()
      guard let value = try? resolve(String(name), for: owner + ": its text", toleratesLater: true),
        value.constant == nil
      else { continue }
      result += (value.parts.isEmpty ? [value] : value.parts).map {
        "{{ \($0.kind == .whole ? "size(\($0.code))" : $0.code) }}"
      }.joined(separator: " ")
    }
    return result + rest
  }
}

/// HTML as the text that a reader would see.
enum HTMLText {
  private static let blocks: Set<String> = [
    "p", "div", "br", "ul", "ol", "tr", "table", "hr", "h1", "h2", "h3", "h4", "h5", "h6", "section", "blockquote",
  ]
  private static let entities: [String: String] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ", "rsquo": "’", "lsquo": "‘", "ldquo": "“",
    "rdquo": "”",
    "ndash": "–", "mdash": "—", "hellip": "…", "laquo": "«", "raquo": "»", "euro": "€", "pound": "£", "copy": "©",
    "szlig": "ß", "bull": "•",
  ]
  private static let accents: [String: String] = [
    "acute": "\u{301}", "grave": "\u{300}", "circ": "\u{302}", "uml": "\u{308}", "cedil": "\u{327}", "tilde": "\u{303}",
  ]

  static func plain(_ html: String) -> String {
    guard html.utf8.contains(where: "<&".utf8.contains) else { return html.trimmed }
    var text = ""
    var rest = html[...]
    var link = String?.none
    var hiddenUntil = String?.none
    let lastClose = html.lastIndex(of: ">") ?? html.startIndex
    while let character = rest.popFirst() {
      if character == "<", rest.startIndex < lastClose,
        rest.first.map({ $0.isLetter || $0 == "/" || $0 == "!" }) == true, let end = rest.firstIndex(of: ">")
      {
        let tag = rest[..<end]
        let name = tag.prefix { $0.isLetter || $0.isNumber || $0 == "/" }.lowercased()
        rest = rest[end...].dropFirst()
        if name == hiddenUntil {
          hiddenUntil = nil
        } else if hiddenUntil == nil, name == "script" || name == "style" {
          hiddenUntil = "/" + name
        }
        if name == "a" { link = tag.split { $0 == "\"" || $0 == "'" }.first { $0.hasPrefix("http") }.map(String.init) }
        if name == "/a", let address = link, !text.hasSuffix(address) { text += " (\(address))" }
        switch name {
        case "li": text += "\n- "
        case _ where blocks.contains(name.filter { $0 != "/" }): text += "\n"
        case "/td", "/th": text += " "
        default: break
        }
      } else if hiddenUntil != nil {
        continue
      } else if character == "&", let end = rest.prefix(10).firstIndex(of: ";"), let decoded = entity(rest[..<end]) {
        text += decoded
        rest = rest[end...].dropFirst()
      } else {
        text.append(character)
      }
    }
    return text.split(whereSeparator: \.isNewline).map {
      $0.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }.filter { !$0.isEmpty }.joined(separator: "\n")
  }

  private static func entity(_ name: Substring) -> String? {
    guard name.hasPrefix("#") else {
      return entities[String(name)] ?? accents[String(name.dropFirst())].map { name.prefix(1) + $0 }
    }
    return (name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())).flatMap(
      Unicode.Scalar.init
    ).map(String.init)
  }
}
