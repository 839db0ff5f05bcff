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
    let code = Countries.code(named: text, in: language)
    if let code, field.rules.countries?.contains(code) != false { return .text(code) }
    let countries = offered(by: field.rules, in: language)
    if code != nil { throw Objection(.notAChoice, .notAChoice, ChoiceReader.listing(countries.map(\.name))) }
    let typed = text.folded
    let begun = typed.isEmpty ? [] : countries.filter { $0.name.folded.hasPrefix(typed) }
    if style == .prompt, begun.count == 1 { return .text(begun[0].code) }
    guard !field.isSensitive else { throw Objection(.notAChoice, .notCountry) }

    let matches = begun.isEmpty && typed.count > 3 ? countries.filter { $0.name.folded.includes(typed) } : begun
    if style == .prompt, (2...8).contains(matches.count) {
      throw Objection(.ambiguous, .ambiguousChoice, matches.map(\.name).joined(separator: ", "))
    }
    if let near = matches.count == 1 ? matches[0].name : text.nearest(in: countries.map(\.name)) {
      throw Objection(.notAChoice, .nearChoice, near)
    }
    throw Objection(.notAChoice, .notCountry)
  }

  private static func offered(by rules: FieldRules, in language: Language) -> [(code: String, name: String)] {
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
    Countries.code(named: mistake, in: .english).map { "did you mean '\($0)'?" }
      ?? "use a two-letter code, such as 'FR'"
  }
}
