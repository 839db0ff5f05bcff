/// Reads a step's `repeat`. Between opening and closing it, the names that are declared belong to one item.
package struct RepeatLoader {
  package static let keys = ["min", "max", "count", "noun", "unique", "flatten"]

  private static let usualMax = 100

  private let id: String
  private let step: ObjectReader
  private let object: ObjectReader
  private var repetition: Repetition

  private var names: Names { step.names }

  init?(opening step: ObjectReader, id: String) {
    guard let source = step["repeat"] else {
      for key in ["key", "renamedFrom"] where step.has(key) {
        step.fail(.unknownKey, key, "only a repeating step takes '\(key)'", suggestion: "put it on a field")
      }
      return nil
    }
    guard let object = ObjectReader(source, "a repeat", names: step.names) else { return nil }
    object.allow(Self.keys)
    for key in ["min", "max"] { object.refuseBoth("count", key) }
    let fewest = object.count("min", upTo: Limits.items) ?? 1
    let most = object.count("max", upTo: Limits.items) ?? max(fewest, Self.usualMax)
    if most < max(fewest, 1) { object.fail(.invalidValue, "max", "'max' must be at least \(max(fewest, 1))") }

    self.id = id
    self.step = step
    self.object = object
    repetition = Repetition(
      key: step.key() ?? [id], min: fewest, max: most, count: object.formula("count", .number),
      noun: object.text("noun"), isFlattened: object.flag("flatten") ?? false,
      renamedFrom: step.identifiers("renamedFrom"))
    repetition.indexSlot = names.beginItem()
  }

  /// Takes the item's names out of scope, and declares the list in their place.
  func close(with fields: [Field]) -> Repetition {
    var repetition = repetition
    repetition.sharedTerms = names.endItem()
    repetition.listSlot = names.takeSlot()

    let valued = fields.filter { $0.role != .note }
    let columns = Dictionary(valued.map { ($0.id, Binding(slot: $0.offset, shape: $0.shape)) }) { first, _ in first }
    names.repeats[id] = Names.ItemShape(columns: columns, flattened: repetition.isFlattened ? valued.first?.id : nil)
    let list = Binding(slot: repetition.listSlot, shape: Shape(type: .list(.item(id))))
    names.declare(id, as: list, at: step.location(of: "id"))

    if step.list("fields").isEmpty { step.fail(.missingKey, "repeat", "a repeating step needs 'fields'") }
    if repetition.isFlattened, valued.count != 1 {
      object.fail(.invalidValue, "flatten", "only a repeat of one field can be flattened")
    }
    repetition.unique = object.identifiers("unique").compactMap { name in
      if let column = columns[name] { return column.slot }
      let suggestion = names.findings.suggest(name, from: fields.map(\.id))
      object.fail(.unknownName, "unique", "this step has no field '\(name)'", suggestion: suggestion)
      return nil
    }
    return repetition
  }
}
