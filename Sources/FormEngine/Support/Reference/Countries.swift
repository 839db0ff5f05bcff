/// The ISO 3166 countries, by code and by name.
package enum Countries {
  package struct Country: Sendable {
    let code: String
    let name: String
    /// What people also call it, such as Holland.
    let everydayNames: ArraySlice<String>
  }

  package static let codes = Set(Tables.words(of: Tables.countryCodes))

  private static let lists = Shelf<[Country]>()
  /// The codes by every name, which is made on first use since folding the names would delay the first prompt.
  private static let indexes = Shelf<[String: [String]]>()
  private static let formalIndex = index(of: Tables.formalCountryNames)

  /// The countries in the language's own order.
  package static func all(in language: Language) -> [Country] {
    lists.item(for: language.tag) {
      Tables.rows(of: Tables.countries(in: language.tag) ?? "").map {
        Country(code: $0.key, name: $0.values[0], everydayNames: $0.values.dropFirst())
      }
    }
  }

  static func name(of code: String, in language: Language) -> String? {
    all(in: language).first { $0.code == code }?.name
  }

  /// The countries that have this code or name. Names in the language come first, then English and formal ones.
  static func codes(named text: String, in language: Language) -> [String] {
    guard text.utf8.count <= 200 else { return [] }
    let code = text.narrowed.uppercased()
    if codes.contains(code) { return [code] }
    let key = key(for: text)
    return index(in: language)[key] ?? index(in: .english)[key] ?? formalIndex[key] ?? []
  }

  /// The country that ISO 3166 gives this name, which settles "Congo" for a program.
  static func code(formallyNamed text: String) -> String? { formalIndex[key(for: text)]?.first }

  private static func index(in language: Language) -> [String: [String]] {
    indexes.item(for: language.tag) { index(of: Tables.countries(in: language.tag) ?? "") }
  }

  private static func index(of table: String) -> [String: [String]] {
    var index: [String: [String]] = [:]
    for (code, names) in Tables.rows(of: table) {
      for key in names.map(key).uniqued() where !key.isEmpty { index[key, default: []].append(code) }
    }
    return index
  }

  private static func key(for name: String) -> String {
    let words = name.narrowed.split { $0 == " " || $0 == "-" }.map { String($0).folded }
    return words.filter { $0 != "and" && $0 != "the" }.map { $0 == "st" ? "saint" : $0 }.joined()
  }
}
