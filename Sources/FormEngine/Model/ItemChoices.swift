/// A field's `itemsOf`: the items of a repeat as its choices.
package final class ItemChoices: Sendable {
  package let list: Formula
  /// `where`, as a condition on the tested item.
  package let condition: Formula?
  /// Whether `where` holds for some item.
  package let hasItems: Formula
  let source: ItemSource

  init(list: Formula, condition: Formula?, hasItems: Formula, source: ItemSource) {
    self.list = list
    self.condition = condition
    self.hasItems = hasItems
    self.source = source
  }
}

/// The repeat that a number is a place in.
package struct ItemSource: Sendable {
  let id: String
  /// The repeat's index among the steps.
  package let owner: Int
  let isTopLevel: Bool
  /// Where its list is found, with the type of that list. It is `nil` if the list is out of sight.
  var list: (term: Term, type: ValueType)?
}

extension ItemChoices {
  /// The items on offer by their names, or `nil` if the list is unknown.
  func offered(in scope: Scope) -> ChoiceList? {
    let items = scope.evaluate(list.term)
    guard !items.isUnknown else { return nil }
    let step = scope.form.steps[source.owner]
    let choices = items.elements.filter { offers($0, in: scope) }.map { item in
      let name = scope.formatter.name(of: item, in: step)
      return Choice(value: item.part("index"), label: Template(plain: name.text), isMasked: name.isMasked)
    }
    return ChoiceList(choices)
  }

  /// The place that an answer gives, if that item is on offer. This spares naming every item.
  func place(speltAs given: FormValue, in scope: Scope) -> Value? {
    let items = scope.evaluate(list.term).elements
    guard let place = given.int, items.indices.contains(place - 1), offers(items[place - 1], in: scope) else {
      return nil
    }
    return Value(place)
  }

  /// An item whose condition is unknown counts, as a choice does.
  private func offers(_ item: Value, in scope: Scope) -> Bool {
    guard let condition else { return true }
    let verdict = scope.truth(of: condition.term, for: item)
    return verdict.isTrue || verdict.isUnknown
  }
}
