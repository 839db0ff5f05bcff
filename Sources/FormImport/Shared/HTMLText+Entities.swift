extension HTMLText {
  private static let entities: [String: String] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ", "rsquo": "’", "lsquo": "‘", "ldquo": "“",
    "rdquo": "”", "ndash": "–", "mdash": "—", "hellip": "…", "laquo": "«", "raquo": "»", "euro": "€", "pound": "£",
    "copy": "©", "szlig": "ß", "bull": "•",
  ]
  private static let accents: [String: String] = [
    "acute": "\u{301}", "grave": "\u{300}", "circ": "\u{302}", "uml": "\u{308}", "cedil": "\u{327}", "tilde": "\u{303}",
  ]

  static func entity(_ name: Substring) -> String? {
    guard name.hasPrefix("#") else {
      return entities[String(name)] ?? accents[String(name.dropFirst())].map { name.prefix(1) + $0 }
    }
    let code = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
    return code.flatMap(Unicode.Scalar.init).map(String.init)
  }
}
