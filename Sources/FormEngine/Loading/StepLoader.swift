/// Reads steps, from a file or from Swift, and declares their names.
package struct StepLoader {
  package static let keys = [
    "id", "title", "text", "when", "fields", "steps", "checks", "repeat", "end", "key", "renamedFrom",
  ]

  let names: Names
  /// The index of the group that the steps are in, and of the innermost repeat.
  var parent: Int?
  var holder: Int?
  var depth = 0
  /// Whether the group around them is one that a host has inserted.
  var isInserted = false

  func load(_ hosts: [any FormStep]) -> [Step] {
    var steps: [Step] = []
    for host in hosts {
      guard let step = load(host) else { continue }
      steps.append(step)
      // A step that takes the id of the one before it is a fault, and must not be inserted after itself.
      if let inserted = names.insertions.removeValue(forKey: step.id) { steps += load(inserted) }
    }
    return steps
  }

  private func load(_ host: any FormStep) -> Step? {
    let declaration = host.declaration
    guard let object = ObjectReader(declaration.source, "a step", names: names) else { return nil }
    let outerName = names.findings.step
    names.findings.step = object["id"]?.string
    defer { names.findings.step = outerName }

    let id = id(in: object)
    let index = names.stepCount
    names.stepCount += 1
    object.allow(Self.keys)
    let outcome = outcome(in: object)
    let isFromSwift = isInserted || names.source.insertedIDs?.contains(id) ?? true
    let firstSlot = names.slotCount
    let hostReads = names.bindings(forHost: declaration.reads)
    let when = object.formula("when", .boolean)

    // From here until the repeat is closed, names are those of one item.
    let repeating = RepeatLoader(opening: object, id: id, index: index)
    let title = object.text("title")
    let text = object.prose("text")
    var fields = repeating?.repetition.spread.map { [$0.field] } ?? []
    FieldLoader(names: names, step: index, computed: declaration.computed)
      .load(object.list("fields"), into: &fields)
    let inner = StepLoader(
      names: names, parent: index, holder: repeating == nil ? holder : index, depth: depth + 1, isInserted: isFromSwift)
    let children = inner.children(in: object, of: declaration)
    let stages = children.stages
    let ownFields = fields + stages.filter { $0.repetition == nil }.flatMap(\.fields)
    let repetition = repeating?.close(with: ownFields, hasInnerRepeats: stages.contains { $0.repetition != nil })

    let checks = object.checks(blaming: ownFields.map(\.id) + (repetition == nil ? [] : [id]))
    return Step(
      id: id, index: index, title: title, text: text, when: when, fields: fields, children: children, parent: parent,
      holder: holder, checks: checks, repetition: repetition, outcome: outcome, slots: firstSlot..<names.slotCount,
      meta: object["meta"], location: object.location(of: "id"), host: host, isFromSwift: isFromSwift,
      hostReads: hostReads)
  }

  private func id(in object: ObjectReader) -> String {
    guard let id = object.identifier() else { return "" }
    if !names.stepIDs.insert(id).inserted {
      object.fail(.duplicate, "id", "there is already a step '\(id)'", suggestion: "give it another id")
    }
    return id
  }

  private func outcome(in object: ObjectReader) -> String? {
    for key in ["fields", "steps", "repeat", "checks"] { object.refuseBoth("end", key) }
    let outcome = object.string("end")
    if outcome == "" { object.fail(.invalidValue, "end", "an outcome needs a name") }
    if outcome != nil, holder != nil {
      object.fail(
        .invalidValue, "end", "a form cannot end inside a repeat",
        suggestion: "put the end after it, with a condition such as any(…)")
    }
    return outcome
  }

  private func children(in group: ObjectReader, of declaration: StepDeclaration) -> [Step] {
    guard group.has("steps") else { return [] }
    group.refuseBoth("fields", "steps")
    if group.has("text"), !group.has("repeat") {
      group.fail(
        .unknownKey, "text", "only a group that repeats takes 'text'", suggestion: "put it on one of its steps")
    }
    if group["steps"] == [] { group.fail(.invalidValue, "steps", "'steps' must be a list of at least one step") }
    guard depth <= Limits.groupDepth else {
      group.fail(.limit, "steps", "groups are nested deeper than the limit of \(Limits.groupDepth) levels")
      return []
    }
    return load(declaration.steps.isEmpty ? group.list("steps").map(StepDeclaration.init(source:)) : declaration.steps)
  }
}
