package struct Choice: Sendable {
  package static let keys = ["value", "label", "help", "when", "exclusive", "data"]

  package let value: Value
  package var label: Template?
  package var help: Template?
  package var when: Formula?
  package var isExclusive = false
  package var data: [(key: String, value: Value)] = []
  var meta: FormValue?
  package var location: Location = .nowhere
}

/// The choices of a field, in order.
package final class ChoiceList: Sendable {
  package let choices: [Choice]
  package let conditions: [Formula]
  /// What a screen shows for the choices, if that is the same for everyone.
  let plainOptions: [FormQuestion.Option]?
  let type: ValueType
  private let indices: [Value: Int]
  /// For a list that the host replaced, the one in the form, which its conditions were written against.
  private let replaced: ChoiceList?

  init(_ choices: [Choice], replacing replaced: ChoiceList? = nil, isDeclared: Bool = false) {
    let options =
      !isDeclared
      ? []
      : choices.compactMap { choice -> FormQuestion.Option? in
        guard choice.help == nil, let label = choice.label == nil ? choice.value.text : choice.label?.plain else {
          return nil
        }
        return FormQuestion.Option(choice, label: label, help: nil)
      }
    plainOptions = options.count == choices.count ? options : nil
    self.choices = choices
    self.replaced = replaced
    conditions = choices.compactMap(\.when)
    type = choices.isEmpty ? replaced?.type ?? .mixed : ValueType(common: choices.lazy.map(\.value))
    indices = choices.count > 8 ? Dictionary(choices.enumerated().map { ($1.value, $0) }) { first, _ in first } : [:]
  }

  /// Reads a list, reporting and leaving out what is faulty.
  convenience init(_ sources: [FormValue], replacing replaced: ChoiceList? = nil, names: Names) {
    var seen: Set<Value> = []
    let choices = sources.compactMap { Choice(reading: $0, names: names) }.filter { (choice: Choice) in
      if seen.insert(choice.value).inserted { return true }
      names.findings.add(
        .duplicate, "the choice \(choice.value.written.json.clipped()) is given twice", at: choice.location)
      return false
    }
    self.init(choices, replacing: replaced, isDeclared: true)
  }

  package func index(of value: Value) -> Int? {
    guard indices.isEmpty else { return indices[value] }
    if case .text(let text) = value { return choices.indices.first { choices[$0].value.text == text } }
    return choices.indices.first { choices[$0].value == value }
  }

  func choice(for value: Value) -> Choice? { index(of: value).map { choices[$0] } }

  /// The value of the choice that an answer spells exactly as a result would.
  func value(speltAs given: FormValue) -> Value? { Value(scalar: given).flatMap(index).map { choices[$0].value } }

  /// Whether a condition may name this value. An empty list is one that the host will fill.
  func mayHold(_ value: Value) -> Bool {
    choices.isEmpty || index(of: value) != nil || replaced?.mayHold(value) == true
  }

  func data(named name: String) -> [Value: Value]? {
    let pairs = choices.compactMap { choice in choice.data.first { $0.key == name }.map { (choice.value, $0.value) } }
    return pairs.isEmpty ? replaced?.data(named: name) : Dictionary(uniqueKeysWithValues: pairs)
  }
}

extension Choice {
  fileprivate init?(reading source: FormValue, names: Names) {
    let object = source.members == nil ? nil : ObjectReader(source, "a choice", names: names)
    object?.allow(Self.keys)
    object?.require("value")
    guard let written = object == nil ? source : object?["value"] else { return nil }
    guard let value = Value(scalar: written), value.text?.isEmpty != true else {
      names.findings.add(
        .invalidValue, "a choice's value is a text that is not empty, a number, true or false", at: Location(written))
      return nil
    }
    self.init(
      value: value, label: object?.text("label"), help: object?.text("help"), when: object?.formula("when", .boolean),
      isExclusive: object?.flag("exclusive") ?? false, meta: object?["meta"], location: Location(written))
    for member in object?.members("data") ?? [] {
      if let constant = Value(scalar: member.value) {
        data.append((member.key, constant))
      } else if !member.value.isBlank {
        names.findings.add(
          .invalidValue, "a choice's data is a text, a number, true or false", at: Location(member.value))
      }
    }
  }
}
