/// The choices that the host has supplied.
final class LookedUpChoices: Sendable {
  /// By the field's id, and then by the look-up's digest.
  let lists: [String: [String: ChoiceList]]

  init(_ lists: [String: [String: ChoiceList]]) { self.lists = lists }

  subscript(lookup: ChoiceLookup) -> ChoiceList? { lists[lookup.fieldID]?[lookup.digest] }

  /// The label of a value that was chosen somewhere, if every list that has the value agrees on it.
  func agreedLabel(of value: Value, fieldID: String) -> String? {
    let labels = Set(lists[fieldID, default: [:]].values.compactMap { $0.choice(for: value) }.map { $0.label?.plain })
    return labels.count == 1 ? labels.first ?? nil : nil
  }
}

extension ChoiceList {
  /// A value that comes twice counts once, and one that no answer could spell is left out.
  convenience init(supplied: [ChoiceLookup.Choice]) {
    var seen: Set<Value> = []
    let choices = supplied.compactMap { choice -> Choice? in
      guard let value = Value(scalar: choice.value), !choice.value.isEmptyAnswer, seen.insert(value).inserted else {
        return nil
      }
      return Choice(
        value: value, label: choice.label.map(Template.init(plain:)), help: choice.help.map(Template.init(plain:)))
    }
    self.init(choices)
  }
}

extension Scope {
  var lookedUp: LookedUpChoices? {
    get { attachment as? LookedUpChoices }
    set { attachment = newValue }
  }

  mutating func supply(_ choices: [ChoiceLookup.Choice], for lookup: ChoiceLookup) {
    var lists = lookedUp?.lists ?? [:]
    lists[lookup.fieldID, default: [:]][lookup.digest] = ChoiceList(supplied: choices)
    lookedUp = LookedUpChoices(lists)
  }
}
