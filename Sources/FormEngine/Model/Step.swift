/// A step of a loaded form.
package final class Step: Sendable {
  package static let keys = ["id", "title", "text", "when", "fields", "checks", "repeat", "end", "key", "renamedFrom"]

  package let id: String
  package let index: Int
  package let title: Template?
  package let text: Template?
  package let when: Formula?
  package let fields: [Field]
  package let checks: [Check]
  package let repetition: Repetition?
  /// The outcome, if the form stops here.
  package let outcome: String?
  package let slots: Range<Int>
  package let meta: FormValue?
  package let location: Location
  /// Whether it is shown whenever it applies, whatever the answers.
  package let isAlwaysShown: Bool
  let host: any FormStep
  /// A step from a file has no code of its own, so the engine need not ask it.
  let isFromSwift: Bool
  /// The earlier names that its Swift code may read.
  let hostReads: [String: Binding]

  init?(_ host: any FormStep, declaration: StepDeclaration, index: Int, names: Names) {
    guard let object = ObjectReader(declaration.source, "a step", names: names) else { return nil }
    names.findings.step = object["id"]?.string
    defer { names.findings.step = nil }
    let id = object.identifier() ?? ""
    object.allow(Self.keys)
    for key in ["fields", "repeat", "checks"] { object.refuseBoth("end", key) }
    self.id = id
    self.index = index
    self.host = host
    meta = object["meta"]
    location = object.location(of: "id")
    isFromSwift = names.source.insertedIDs?.contains(id) ?? true
    outcome = object.string("end")
    if outcome == "" { object.fail(.invalidValue, "end", "an outcome needs a name") }
    let start = names.slotCount
    hostReads = names.bindings(forHost: declaration.reads)
    when = object.formula("when", .boolean)
    var repetition = Repetition(in: object, id: id)
    if repetition != nil { names.beginRepeat() }
    title = object.text("title")
    text = object.text("text")
    let fields = object.list("fields").compactMap { Field($0, step: index, host: declaration, names: names) }
    repetition?.close(with: fields, in: object, id: id)
    let targets = fields.map(\.id) + (repetition == nil ? [] : [id])
    checks = object.list("checks").compactMap { Check($0, targets: targets, names: names) }
    self.fields = fields
    self.repetition = repetition
    slots = start..<names.slotCount
    isAlwaysShown =
      fields.isEmpty
      || fields.contains {
        $0.role != .computed && $0.when == nil
          && (!$0.hasChoices || $0.rules.choices?.choices.contains { $0.when == nil } == true)
      }
  }

  /// A field's position among this step's fields.
  package func offset(of field: Field) -> Int {
    repetition == nil ? field.slot - slots.lowerBound : fields.partitionIndex { $0.slot >= field.slot }
  }

  /// A field's name in errors: its key, after the repeat's key and the item's number.
  package func path(of field: Field, item: Int) -> String {
    let own = field.key.count == 1 ? field.key[0] : field.key.joined(separator: ".")
    guard let repetition else { return own }
    return "\(repetition.path)[\(item)]" + (repetition.isFlattened ? "" : "." + own)
  }
}

extension Array {
  /// The first index at which `isPast` holds, given that it holds from there on.
  package func partitionIndex(where isPast: (Element) -> Bool) -> Int {
    var low = 0
    var high = count
    while low < high {
      let middle = (low + high) / 2
      if isPast(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
