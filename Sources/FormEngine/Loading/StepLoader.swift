/// Reads a step, from a file or from Swift, and declares its names.
package struct StepLoader {
  package static let keys = ["id", "title", "text", "when", "fields", "checks", "repeat", "end", "key", "renamedFrom"]

  let names: Names

  func load(_ host: any FormStep, index: Int) -> Step? {
    var declaration = host.declaration
    declaration.verified.formUnion(names.source.verified)
    guard let object = ObjectReader(declaration.source, "a step", names: names) else { return nil }
    names.findings.step = object["id"]?.string
    defer { names.findings.step = nil }

    let id = object.identifier() ?? ""
    object.allow(Self.keys)
    let outcome = outcome(in: object)
    let firstSlot = names.slotCount
    let hostReads = names.bindings(forHost: declaration.reads)
    let when = object.formula("when", .boolean)

    // From here until the repeat is closed, names are those of one item.
    let repeating = RepeatLoader(opening: object, id: id)
    let title = object.text("title")
    let text = object.text("text")
    let fields = fields(in: object, of: declaration, step: index)
    let repetition = repeating?.close(with: fields)

    let targets = fields.map(\.id) + (repetition == nil ? [] : [id])
    let checks = object.checks(blaming: targets)
    return Step(
      id: id, index: index, title: title, text: text, when: when, fields: fields, checks: checks,
      repetition: repetition, outcome: outcome, slots: firstSlot..<names.slotCount, meta: object["meta"],
      location: object.location(of: "id"), host: host, isFromSwift: names.source.insertedIDs?.contains(id) ?? true,
      hostReads: hostReads)
  }

  private func outcome(in object: ObjectReader) -> String? {
    for key in ["fields", "repeat", "checks"] { object.refuseBoth("end", key) }
    let outcome = object.string("end")
    if outcome == "" { object.fail(.invalidValue, "end", "an outcome needs a name") }
    return outcome
  }

  private func fields(in object: ObjectReader, of declaration: StepDeclaration, step: Int) -> [Field] {
    let loader = FieldLoader(names: names, step: step, computed: declaration.computed, verified: declaration.verified)
    var fields: [Field] = []
    for source in object.list("fields") {
      if let field = loader.load(source, offset: fields.count) { fields.append(field) }
    }
    return fields
  }
}
