extension FieldType {
  /// A country, as its ISO 3166 code.
  public static let country = FieldType(rawValue: "country")
}

enum CountryField: FieldKind {
  static let type = FieldType.country
  static let options = ["choices"]
  static let appearances: [FormQuestion.Appearance] = [.dropdown]
  static let autocomplete: String? = "country"
  static let meaning = Shape.Meaning.code(in: CountryField.self)

  static func read(_ given: FormValue, for field: Field, style: AnswerStyle, in scope: Scope) throws(Objection) -> Value
  {
    let text = try given.line()
    let language = scope.wording.language
    var named = Countries.codes(named: text, in: language)
    if named.count > 1, !style.isTyped, let code = Countries.code(formallyNamed: text) { named = [code] }
    if named.count == 1, field.rules.countries?.contains(named[0]) != false { return .text(named[0]) }
    let countries = offered(by: field.rules, in: language)
    let matches = named.isEmpty ? begun(by: text, among: countries) : countries.filter { named.contains($0.code) }
    if !named.isEmpty, matches.isEmpty {
      throw Objection(.notAChoice, .notAChoice, ChoiceReader.listing(countries.map(\.name)))
    }
    let mayBeMeant = style == .prompt || !named.isEmpty
    if mayBeMeant, matches.count == 1 { return .text(matches[0].code) }
    guard !field.isSensitive else { throw Objection(.notAChoice, .notCountry) }

    let typed = text.folded
    let close = matches.isEmpty && typed.count > 3 ? countries.filter { $0.name.folded.includes(typed) } : matches
    if mayBeMeant, (2...8).contains(close.count) {
      throw Objection(.ambiguous, .ambiguousChoice, close.map(\.name).joined(separator: language.listSeparator))
    }
    if let near = close.count == 1 ? close[0] : nearest(to: text, among: countries) {
      throw Objection(.notAChoice, .nearChoice, near.name)
    }
    throw Objection(.notAChoice, .notCountry)
  }

  /// The countries whose names start with a text. From four letters, everyday names count too.
  private static func begun(by text: String, among countries: [Countries.Country]) -> [Countries.Country] {
    let typed = text.folded
    guard (1...200).contains(typed.utf8.count) else { return [] }
    return countries.filter { country in
      country.name.folded.hasPrefix(typed)
        || typed.count > 3 && country.everydayNames.contains { $0.folded.hasPrefix(typed) }
    }
  }

  private static func nearest(to text: String, among countries: [Countries.Country]) -> Countries.Country? {
    let typed = text.caseless
    if let near = countries.first(where: {
      $0.everydayNames.contains { $0.count > 4 && typed.isOneSlip(from: $0.caseless) }
    }) {
      return near
    }
    let name = text.nearest(in: countries.map(\.name))
    return countries.first { $0.name == name }
  }

  private static func offered(by rules: FieldRules, in language: Language) -> [Countries.Country] {
    guard let codes = rules.countries else { return Countries.all(in: language) }
    return Countries.all(in: language).filter { codes.contains($0.code) }
  }

  static func entries(for value: Value, of field: Field, in scope: Scope) -> [String] {
    [scope.formatter.unmasked(value, as: field.shape)]
  }

  static func builtInOptions(for rules: FieldRules, in language: Language) -> [FormQuestion.Option] {
    offered(by: rules, in: language).map { FormQuestion.Option(FormValue($0.code), label: $0.name) }
  }

  static func schema(for rules: FieldRules) -> FormValue {
    ["enum": FormValue((rules.countries ?? Countries.codes).sorted().map { FormValue($0) })]
  }

  static func samples(avoiding taken: Set<String>) -> [String]? {
    let familiar = ["US", "FR", "CN"].filter { !taken.contains($0) }
    return familiar.isEmpty ? Array(Countries.codes.subtracting(taken).sorted().prefix(3)) : familiar
  }

}

extension CountryField: CodeList {
  static func contains(_ code: String) -> Bool { Countries.codes.contains(code) }

  static func name(of code: String, in language: Language) -> String? { Countries.name(of: code, in: language) }

  static func suggestion(for mistake: String) -> String {
    Countries.codes(named: mistake, in: .english).first.map { "did you mean '\($0)'?" }
      ?? "use a two-letter code, such as 'FR'"
  }
}
