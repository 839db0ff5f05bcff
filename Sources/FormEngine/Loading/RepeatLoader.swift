/// Reads a step's `repeat`. Between opening and closing it, the names that are declared belong to one item.
package struct RepeatLoader {
  package static let keys = [
    "min", "max", "count", "noun", "unique", "flatten", "label", "addLabel", "each", "where", "as",
  ]
  private static let usualMax = 100

  let id: String
  let index: Int
  let step: ObjectReader
  let object: ObjectReader
  var repetition = Repetition()
  /// The repeat whose name stands for this step's list once it is closed, in a join.
  var joinedID: String?

  var names: Names { step.names }

  /// - Parameter index: The step's index among all steps.
  init?(opening step: ObjectReader, id: String, index: Int) {
    guard let source = step["repeat"] else {
      for key in ["key", "renamedFrom"] where step.has(key) {
        step.fail(.unknownKey, key, "only a repeating step takes '\(key)'", suggestion: "put it on a field")
      }
      return nil
    }
    guard let object = ObjectReader(source, "a repeat", names: step.names) else { return nil }
    object.allow(Self.keys)
    self.id = id
    self.index = index
    self.step = step
    self.object = object
    repetition.key = step.key() ?? [id]
    repetition.noun = object.text("noun")
    repetition.renamedFrom = step.identifiers("renamedFrom")
    repetition.outerOwner = names.owner
    if object.has("each") {
      openEach()
    } else {
      readLength()
      beginOwnItems()
    }
    repetition.addLabel = object.text("addLabel")
  }

  private mutating func readLength() {
    for key in ["where", "as"] where object.has(key) { object.fail(.invalidValue, key, "'\(key)' goes with 'each'") }
    for key in ["min", "max"] { object.refuseBoth("count", key) }
    let fewest = object.count("min", upTo: Limits.items) ?? 1
    let most = object.count("max", upTo: Limits.items) ?? max(fewest, Self.usualMax)
    if most < max(fewest, 1) { object.fail(.invalidValue, "max", "'max' must be at least \(max(fewest, 1))") }
    repetition.min = fewest
    repetition.max = most
    repetition.count = object.formula("count", .number)
    repetition.isFlattened = object.flag("flatten") ?? false
  }

  /// Declares a list of its own, and starts the names of its items.
  mutating func beginOwnItems() {
    repetition.owner = index
    repetition.indexSlot = names.takeSlot()
    repetition.listSlot = names.takeSlot()
    repetition.listColumn = names.declare(id, as: list, at: step.location(of: "id"))
    names.openLists[repetition.listSlot] = false
    let item = ItemNames(id: id, owner: index, indexSlot: repetition.indexSlot, outerOwner: repetition.outerOwner)
    names.begin(item, firstSlot: repetition.indexSlot)
  }

  private var list: Binding { Binding(slot: repetition.listSlot, shape: Shape(type: .list(.item(id)))) }

  /// Takes the item's names out of sight.
  ///
  /// - Parameter fields: The fields of the step and of its steps, but for those in an inner repeat.
  func close(with fields: [Field], hasInnerRepeats: Bool) -> Repetition {
    var repetition = repetition
    names.sharesTerms = false
    repetition.label = object.text("label")
    names.sharesTerms = true

    let valued = fields.filter { $0.role != .note }
    let frame = names.endItem(of: id, flattened: repetition.isFlattened ? valued.first?.id : nil)
    repetition.columns = frame.item.columns
    repetition.width = frame.item.width
    repetition.sharedTerms = frame.sharedTerms
    repetition.readsItself = names.openLists.removeValue(forKey: repetition.listSlot) ?? false
    if let joinedID { repetition.listColumn = names.bind(joinedID, to: list) }

    if step.list("fields").isEmpty, !step.has("steps") {
      step.fail(.missingKey, "repeat", "a repeating step needs 'fields' or 'steps'")
    }
    if repetition.isFlattened, valued.count != 1 || hasInnerRepeats || valued.first?.uses.isEmpty == false {
      object.fail(.invalidValue, "flatten", "only a repeat of one field can be flattened")
    }
    repetition.unique = unique(among: valued)
    return repetition
  }

  /// A use of a block stands for all its fields.
  private func unique(among fields: [Field]) -> [Field] {
    let ids = object.identifiers("unique")
    func names(_ id: String, _ field: Field) -> Bool { field.id == id || field.id.hasPrefix(id + ".") }
    for id in ids where !fields.contains(where: { names(id, $0) }) {
      let suggestion = step.names.findings.suggest(id, from: fields.map(\.id))
      object.fail(.unknownName, "unique", "this step has no field '\(id)'", suggestion: suggestion)
    }
    return fields.filter { field in ids.contains { names($0, field) } }
  }
}
