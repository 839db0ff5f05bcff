/// The options that go with a field's type.
package final class FieldRules: Sendable {
  package let min: Value?
  package let max: Value?
  package let minFrom: Formula?
  package let maxFrom: Formula?
  package let minLength: Int
  package let maxLength: Int
  package let pattern: Pattern?
  let patternMessage: Template?
  package let confirms: Bool
  package let currency: Currency?
  /// How many decimals a number may have, if that is limited.
  package let decimals: Int?
  package let choices: ChoiceList?
  package let choicesFrom: Formula?
  /// Whether `choices` is an empty list that no host can replace.
  package let listsNoChoices: Bool

  init(_ object: ObjectReader, kind: any FieldKind.Type) {
    object.refuseBoth("choices", "choicesFrom")
    min = Self.bound("min", in: object, kind: kind)
    max = Self.bound("max", in: object, kind: kind)
    minFrom = object.formula("minFrom", kind.valueType)
    maxFrom = object.formula("maxFrom", kind.valueType)
    minLength = object.count("minLength") ?? 0
    maxLength = object.count("maxLength") ?? kind.longestText
    pattern = Self.pattern(in: object)
    patternMessage = object.text("patternMessage")
    confirms = object.flag("confirm") ?? false
    currency = kind.options.contains("currency") ? Self.currency(in: object) : nil
    decimals = kind.fixedDecimals ?? currency?.digits ?? object.count("decimals", upTo: Limits.typedDigits)
    choicesFrom = object.formula("choicesFrom", .list(.mixed))
    if choicesFrom?.shape.secrecy == .secret {
      object.fail(.invalidValue, "choicesFrom", "choices are shown, so they cannot come from a secret")
    }
    choices = kind.selection != .none ? object["choices"].flatMap { object.names.choices(from: $0) } : nil
    listsNoChoices = object["choices"]?.list?.isEmpty == true
    if kind.selection != .none, !object.has("choicesFrom") { object.require("choices") }
  }

  func shape(of kind: any FieldKind.Type) -> Shape {
    guard kind.selection != .none else {
      return Shape(
        type: kind.valueType, meaning: currency.map(Shape.Meaning.money) ?? kind.meaning)
    }
    let type = choices?.type ?? choicesFrom?.shape.type.element ?? .unconstrained
    let meaning = choices.map(Shape.Meaning.choice) ?? choicesFrom?.shape.meaning ?? .plain
    return Shape(type: kind.selection == .one ? type : .list(type), meaning: meaning)
  }

  private static func bound(_ key: String, in object: ObjectReader, kind: any FieldKind.Type) -> Value? {
    guard let source = object[key], kind.options.contains(key) else { return nil }
    if kind.selection == .several { return object.count(key).map(Value.init) }
    let value = kind.bounds.read(source)
    if value == nil {
      object.fail(
        .invalidValue, key, "'\(key)' must be \(kind.valueType), such as \(kind.bounds.example)",
        suggestion: "an expression goes in '\(key)From'")
    }
    return value
  }

  private static func pattern(in object: ObjectReader) -> Pattern? {
    guard let source = object.string("pattern") else { return nil }
    do {
      return try Pattern(source)
    } catch {
      object.names.findings.add(
        .syntax, "in this pattern, " + error.message, at: object.location(of: "pattern").inside(at: error.offset))
      return nil
    }
  }

  private static func currency(in object: ObjectReader) -> Currency? {
    object.require("currency")
    guard let code = object.string("currency") else { return nil }
    if let currency = Currency(code: code) { return currency }
    let suggestion =
      Currency(code: code.uppercased()).map { "did you mean '\($0.code)'?" } ?? "use an ISO 4217 code, such as EUR"
    object.fail(.invalidValue, "currency", "there is no currency '\(code.clipped())'", suggestion: suggestion)
    return nil
  }
}
