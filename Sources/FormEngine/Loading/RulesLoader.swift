/// Reads the options that go with a field's type.
struct RulesLoader {
  let object: ObjectReader
  let kind: any FieldKind.Type
  let fieldID: String

  func load() -> FieldRules {
    object.refuseBoth("choices", "choicesFrom")
    object.refuseBoth("currency", "currencyFrom")
    if kind.type == .money, !object.has("currencyFrom") { object.require("currency") }
    for key in ["choices", "choicesFrom"] { object.refuseBoth(key, "itemsOf") }
    let otherSources = ["choicesFrom", "itemsOf"]
    for key in ["choices"] + otherSources { object.refuseBoth(key, "choicesFromHost") }
    if kind.selection != .none, !(otherSources + ["choicesFromHost"]).contains(where: object.has) {
      object.require("choices")
    }
    let currency = currency()
    return FieldRules(
      min: bound("min"),
      max: bound("max"),
      minFrom: boundFormula("minFrom"),
      maxFrom: boundFormula("maxFrom"),
      minLength: object.count("minLength") ?? 0,
      maxLength: object.count("maxLength") ?? kind.longestText,
      pattern: pattern(),
      patternMessage: object.text("patternMessage"),
      confirms: object.flag("confirm") ?? false,
      currency: currency,
      decimals: kind.fixedDecimals ?? currency?.digits ?? object.count("decimals", upTo: Limits.typedDigits),
      isGrouped: object.flag("grouping") ?? true,
      choices: choices(),
      choicesFrom: choicesFrom(),
      itemsOf: itemsOf(),
      hostChoices: option("choicesFromHost").flatMap { object.hostChoices(from: $0, fieldID: fieldID) },
      listsNoChoices: object["choices"]?.list?.isEmpty == true,
      currencyFrom: object.formula("currencyFrom", .text),
      mustBe: object.flag("mustBe"),
      phoneRegion: phoneRegion(),
      countries: countries(),
      extensions: extensions(),
      maxBytes: object.count("maxBytes", from: 1) ?? Limits.usualFileBytes,
      pathKind: object.word("kind", among: [PathKind.file, .folder]),
      exists: object.flag("exists"),
      appearance: object.word("appearance", among: FormQuestion.Appearance.all).flatMap {
        kind.appearances.contains($0) ? $0 : nil
      },
      source: source())
  }

  /// The value of an option, if the type takes it. Otherwise it has been reported as an unknown key.
  private func option(_ key: String) -> FormValue? {
    guard let source = object[key], kind.options.contains(key) else { return nil }
    return source
  }

  private func bound(_ key: String) -> Value? {
    guard let source = option(key) else { return nil }
    if kind.selection == .several { return object.count(key).map(Value.init) }
    if let value = kind.bounds.read(source) { return kind.bounds.widened(value, isUpper: key == "max") }
    let message = "'\(key)' must be \(kind.valueType), such as \(kind.bounds.example)"
    object.fail(.invalidValue, key, message, suggestion: "an expression goes in '\(key)From'")
    return nil
  }

  private func boundFormula(_ key: String) -> Formula? {
    guard kind.valueType == .datetime else { return object.formula(key, kind.valueType) }
    guard let formula = object.formula(key, .unconstrained) else { return nil }
    return formula.shape.type == .date ? formula : object.formula(key, .datetime)
  }

  private func phoneRegion() -> PhoneRegion? {
    guard option("country") != nil, let code = object.string("country") else { return nil }
    if let region = PhoneRegion(country: code) { return region }
    object.fail(
      .invalidValue, "country", "there is no country '\(code.clipped())' with phone numbers of its own",
      suggestion: CountryField.suggestion(for: code))
    return nil
  }

  private func countries() -> Set<String>? {
    guard kind.type == .country, object.has("choices") else { return nil }
    let codes = object.texts("choices")
    if object["choices"] == [] { object.fail(.invalidValue, "choices", "'choices' needs at least one country") }
    for code in codes where !CountryField.contains(code) {
      object.fail(
        .invalidValue, "choices", "there is no country '\(code.clipped())'",
        suggestion: CountryField.suggestion(for: code))
    }
    return Set(codes)
  }

  private func extensions() -> [String] {
    guard option("accept") != nil else { return [] }
    let extensions = object.texts("accept").map { String($0.caseless.drop { $0 == "." }) }
    for ending in extensions where ending.isEmpty || ending.contains(where: "/*, ".contains) {
      object.fail(
        .invalidValue, "accept", "'\(ending.clipped())' is not an extension",
        suggestion: #"write them as ["pdf", "jpg"]"#)
    }
    return extensions.uniqued()
  }

  private func pattern() -> Pattern? {
    guard let source = object.string("pattern") else { return nil }
    do {
      return try Pattern(source)
    } catch {
      let location = object.location(of: "pattern").inside(at: error.offset)
      object.names.findings.add(.syntax, "in this pattern, " + error.message, at: location)
      return nil
    }
  }

  private func currency() -> Currency? {
    guard option("currency") != nil, let code = object.string("currency") else { return nil }
    if let currency = Currency(code: code) { return currency }
    let suggestion =
      Currency(code: code.uppercased()).map { "did you mean '\($0.code)'?" } ?? "use an ISO 4217 code, such as EUR"
    object.fail(.invalidValue, "currency", "there is no currency '\(code.clipped())'", suggestion: suggestion)
    return nil
  }

  private func choices() -> ChoiceList? {
    kind.selection == .none ? nil : option("choices").flatMap(object.names.choices)
  }

  private func choicesFrom() -> Formula? {
    let formula = object.formula("choicesFrom", .list(.mixed))
    if formula?.shape.secrecy == .secret {
      object.fail(.invalidValue, "choicesFrom", "choices are shown, so they cannot come from a secret")
    }
    return formula
  }

  private func itemsOf() -> ItemChoices? {
    guard option("itemsOf") != nil else {
      if option("where") != nil {
        object.fail(
          .invalidValue, "where", "'where' goes with 'itemsOf'", suggestion: "a field's own condition is 'when'")
      }
      return nil
    }
    guard let list = object.repeatInSight("itemsOf") else { return nil }
    let condition = object.condition("where", on: list.formula.shape.type)
    return ItemChoices(
      list: list.formula, condition: condition, hasItems: list.formula.hasItems(where: condition), source: list.source)
  }

  private func source() -> InputSource? {
    guard let source = object.word("from", among: InputSource.allCases) else { return nil }
    for key in ["default", "defaultFrom", "value"] { object.refuseBoth(key, "from") }
    if !source.types.contains(kind.type) {
      object.fail(
        .invalidValue, "from",
        "'\(source)' fills an input of type " + source.types.map(\.rawValue).joined(separator: " or "))
    }
    return source
  }
}
