/// Reads the options that go with a field's type.
struct RulesLoader {
  let object: ObjectReader
  let kind: any FieldKind.Type

  func load() -> FieldRules {
    object.refuseBoth("choices", "choicesFrom")
    kind.requiredOptions.forEach(object.require)
    if kind.selection != .none, !object.has("choicesFrom") { object.require("choices") }
    let currency = currency()
    return FieldRules(
      min: bound("min"),
      max: bound("max"),
      minFrom: object.formula("minFrom", kind.valueType),
      maxFrom: object.formula("maxFrom", kind.valueType),
      minLength: object.count("minLength") ?? 0,
      maxLength: object.count("maxLength") ?? kind.longestText,
      pattern: pattern(),
      patternMessage: object.text("patternMessage"),
      confirms: object.flag("confirm") ?? false,
      currency: currency,
      decimals: kind.fixedDecimals ?? currency?.digits ?? object.count("decimals", upTo: Limits.typedDigits),
      choices: choices(),
      choicesFrom: choicesFrom(),
      listsNoChoices: object["choices"]?.list?.isEmpty == true)
  }

  /// The value of an option, if the type takes it. Otherwise it has been reported as an unknown key.
  private func option(_ key: String) -> FormValue? {
    guard let source = object[key], kind.options.contains(key) else { return nil }
    return source
  }

  private func bound(_ key: String) -> Value? {
    guard let source = option(key) else { return nil }
    if kind.selection == .several { return object.count(key).map(Value.init) }
    if let value = kind.bounds.read(source) { return value }
    let message = "'\(key)' must be \(kind.valueType), such as \(kind.bounds.example)"
    object.fail(.invalidValue, key, message, suggestion: "an expression goes in '\(key)From'")
    return nil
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

  private func choices() -> ChoiceList? { option("choices").flatMap(object.names.choices) }

  private func choicesFrom() -> Formula? {
    let formula = object.formula("choicesFrom", .list(.mixed))
    if formula?.shape.secrecy == .secret {
      object.fail(.invalidValue, "choicesFrom", "choices are shown, so they cannot come from a secret")
    }
    return formula
  }
}
