/// How a step repeats.
package struct Repetition: Sendable {
  package static let keys = ["min", "max", "count", "noun", "unique", "flatten"]

  package let key: [String]
  package let min: Int
  package let max: Int
  package let count: Formula?
  package let noun: Template?
  package let isFlattened: Bool
  package let renamedFrom: [String]
  /// The positions of the fields in which no two items may agree.
  package private(set) var unique: [Int] = []
  package private(set) var indexSlot = 0
  /// The slot that holds the list of items.
  package private(set) var listSlot = 0
  package private(set) var sharedTerms: [(term: Term, slot: Int)] = []

  package var path: String { key.joined(separator: ".") }

  init?(in step: ObjectReader, id: String) {
    guard let source = step["repeat"] else {
      for key in ["key", "renamedFrom"] where step.has(key) {
        step.fail(.unknownKey, key, "only a repeating step takes '\(key)'", suggestion: "put it on a field")
      }
      return nil
    }
    guard let object = ObjectReader(source, "a repeat", names: step.names) else { return nil }
    object.allow(Self.keys)
    for key in ["min", "max"] { object.refuseBoth("count", key) }
    key = step.key() ?? [id]
    renamedFrom = step.identifiers("renamedFrom")
    let most = object.count("max", upTo: Limits.items)
    min = object.count("min", upTo: Limits.items) ?? 1
    max = most ?? Swift.max(min, 100)
    if max < Swift.max(min, 1) { object.fail(.invalidValue, "max", "'max' must be at least \(Swift.max(min, 1))") }
    count = object.formula("count", .number)
    noun = object.text("noun")
    isFlattened = object.flag("flatten") ?? false
  }

  /// Takes the item's names out of scope, and declares the list in their place.
  mutating func close(with fields: [Field], in step: ObjectReader, id: String) {
    let names = step.names
    let valued = fields.enumerated().filter { $0.element.role != .note }
    let columns = Dictionary(valued.map { ($1.id, Binding(slot: $0, shape: $1.shape)) }) { first, _ in first }
    (indexSlot, sharedTerms) = names.endRepeat()
    listSlot = names.takeSlot()
    names.repeats[id] = (columns, isFlattened ? valued.first?.element.id : nil)
    names.declare(id, as: Binding(slot: listSlot, shape: Shape(type: .list(.item(id)))), at: step.location(of: "id"))
    guard let source = step["repeat"], let object = ObjectReader(source, "a repeat", names: names) else { return }
    if step.list("fields").isEmpty { step.fail(.missingKey, "repeat", "a repeating step needs 'fields'") }
    if isFlattened, valued.count != 1 {
      object.fail(.invalidValue, "flatten", "only a repeat of one field can be flattened")
    }
    for name in object.identifiers("unique") {
      if let column = columns[name] {
        unique.append(column.slot)
      } else {
        object.fail(
          .unknownName, "unique", "this step has no field '\(name)'",
          suggestion: names.findings.suggest(name, from: fields.map(\.id)))
      }
    }
  }
}
