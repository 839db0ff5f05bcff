import Synchronization

/// One of the answers that a field offers.
package struct Choice: Sendable {
  package let value: Value
  package var label: Template?
  package var help: Template?
  package var when: Formula?
  package var isExclusive = false
  /// Whether its label hides a sensitive value, so that it must not be matched as an answer.
  var isMasked = false
  package var data: [(key: String, value: Value)] = []
  var meta: FormValue?
  var image: Picture?
  package var location: Location = .nowhere

  /// What a screen shows for the choice, if that is the same for everyone.
  fileprivate var plainOption: FormQuestion.Option? {
    guard help == nil, image == nil, let label = label == nil ? value.text : label?.plain else { return nil }
    return FormQuestion.Option(self, label: label, help: nil)
  }
}

/// The choices of a field, in order.
package final class ChoiceList: Sendable {
  package let choices: [Choice]
  package let conditions: [Formula]
  /// What a screen shows for the choices, if that is the same for everyone.
  let plainOptions: [FormQuestion.Option]?
  let type: ValueType
  /// The value of each choice, which is quicker to reach than through the choice.
  private let values: [Value]
  private let indices: [Value: Int]
  /// For a list that the host replaced, the one in the form, which its conditions were written against.
  private let replaced: ChoiceList?
  /// The names in the language that was last asked for, if no answer can change them.
  private let knownNames = Mutex<(language: String, names: ChoiceNames)?>(nil)

  /// - Parameter isDeclared: Whether the list is written in the form, and so will be shown again and again.
  init(_ choices: [Choice], replacing replaced: ChoiceList? = nil, isDeclared: Bool = false) {
    let options = isDeclared ? choices.compactMap(\.plainOption) : []
    plainOptions = options.count == choices.count ? options : nil
    self.choices = choices
    self.replaced = replaced
    values = choices.map(\.value)
    conditions = choices.compactMap(\.when)
    type = choices.isEmpty ? replaced?.type ?? .mixed : ValueType(common: choices.lazy.map(\.value))
    indices = choices.count > 8 ? Dictionary(choices.enumerated().map { ($1.value, $0) }) { first, _ in first } : [:]
  }

  package func index(of value: Value) -> Int? {
    guard indices.isEmpty else { return indices[value] }
    if case .text(let text) = value { return values.firstIndex { $0.text == text } }
    return values.firstIndex(of: value)
  }

  func choice(for value: Value) -> Choice? { index(of: value).map { choices[$0] } }

  /// The value of the choice that an answer spells exactly as a result would.
  func value(speltAs given: FormValue) -> Value? {
    guard let value = Value(scalar: given), let index = index(of: value) else { return nil }
    return values[index]
  }

  func names(in field: Field, scope: Scope) -> ChoiceNames {
    if let known = knownNames.withLock({ $0 }), known.language == scope.wording.tag { return known.names }
    let names = ChoiceNames(of: choices, in: field, scope: scope)
    if choices.allSatisfy({ $0.label?.formulas.isEmpty ?? true }) {
      knownNames.withLock { $0 = (scope.wording.tag, names) }
    }
    return names
  }

  /// Whether a condition may name this value. An empty list is one that the host will fill.
  func mayHold(_ value: Value) -> Bool {
    choices.isEmpty || index(of: value) != nil || replaced?.mayHold(value) == true
  }

  func data(named name: String) -> [Value: Value]? {
    let pairs = choices.compactMap { choice in choice.data.first { $0.key == name }.map { (choice.value, $0.value) } }
    return pairs.isEmpty ? replaced?.data(named: name) : Dictionary(uniqueKeysWithValues: pairs)
  }
}
