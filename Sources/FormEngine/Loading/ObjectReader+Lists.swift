/// The keys that name a list, and the conditions on its items.
extension ObjectReader {
  /// The list of the repeat that a key names.
  func repeatInSight(_ key: String) -> (formula: Formula, source: ItemSource)? {
    guard let name = string(key) else { return nil }
    guard let binding = names[name] else {
      let (message, suggestion) = names.explainUnknownRepeat(name)
      fail(.unknownName, key, message, suggestion: suggestion)
      return nil
    }
    guard let id = binding.shape.type.itemID else {
      fail(.typeMismatch, key, "'\(key)' must name a repeat, and '\(name)' is \(binding.shape.type)")
      return nil
    }
    names.noteReading(of: binding.slot)
    guard let item = names.item(id) else { return nil }
    let list = Term.slot(binding.slot)
    let formula = Formula(list, source: name, location: location(of: key), shape: binding.shape, reads: [binding.slot])
    return (
      formula,
      ItemSource(id: name, owner: item.owner, isTopLevel: item.outerOwner < 0, list: (list, binding.shape.type))
    )
  }

  /// A condition that tests the items of a list of this type.
  func condition(_ key: String, on list: ValueType) -> Formula? {
    formula(key, .boolean, testing: list.itemID.flatMap(names.item))
  }
}

extension Formula {
  /// Whether this list has an item for which a condition holds.
  func hasItems(where condition: Formula?) -> Formula {
    Formula(
      .exists(term, where: condition?.term ?? .constant(.boolean(true))),
      source: condition.map { "any(\(source), \($0.source))" } ?? "has(\(source))",
      location: condition?.location ?? location, shape: Shape(type: .boolean), reads: reads + (condition?.reads ?? []))
  }
}
