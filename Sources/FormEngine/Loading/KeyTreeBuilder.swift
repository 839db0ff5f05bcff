/// Sorts a form's fields and repeats by their keys, and reports a key that would hold two shapes of answer.
struct KeyTreeBuilder {
  private enum Owner {
    case field(Field)
    case repeating(Step)

    var location: Location {
      switch self {
      case .field(let field): field.location
      case .repeating(let step): step.location
      }
    }
  }

  private struct Entry {
    /// What is left of the owner's key at this depth.
    var key: ArraySlice<String>
    let owner: Owner
  }

  let findings: Findings

  /// The `each` steps that add to a repeat's items, by that repeat's index.
  let joins: [Int: [Step]]

  func tree(of steps: [Step]) -> KeyTree { tree(named: "", of: steps.flatMap(entries)) }

  /// What a step puts in the object around it.
  private func entries(of step: Step) -> [Entry] {
    guard let repetition = step.repetition else { return contents(of: step) }
    return repetition.join == nil ? [Entry(key: repetition.key[...], owner: .repeating(step))] : []
  }

  private func contents(of step: Step) -> [Entry] {
    step.fields.filter { $0.role != .note }.map { Entry(key: $0.key[...], owner: .field($0)) }
      + step.children.flatMap(entries)
  }

  private func itemEntries(of step: Step) -> [Entry] {
    let entries = ([step] + joins[step.index, default: []]).flatMap(contents)
    return step.repetition?.isFlattened == true ? entries.map { Entry(key: [], owner: $0.owner) } : entries
  }

  private func tree(named name: String, of entries: [Entry]) -> KeyTree {
    var fields: [Field] = []
    var repeats: [Step] = []
    var indices: [String: Int] = [:]
    var groups: [(name: String, entries: [Entry])] = []
    for var entry in entries {
      switch (entry.key.popFirst(), entry.owner) {
      case (nil, .field(let field)):
        fields.append(field)
      case (nil, .repeating(let step)):
        repeats.append(step)
      case (let next?, _):
        if let index = indices[next] {
          groups[index].entries.append(entry)
        } else {
          indices[next] = groups.count
          groups.append((next, [entry]))
        }
      }
    }
    if [fields.count, repeats.count, groups.count].count(where: { $0 > 0 }) > 1, let last = entries.last {
      findings.add(
        .duplicate, "the key '\(name.clipped())' would hold two shapes of answer", at: last.owner.location,
        suggestion:
          "fields may share a key, and so may repeats, but not with each other or with the start of a longer key")
    }
    let item = repeats.isEmpty ? nil : tree(named: name, of: repeats.flatMap(itemEntries))
    let children = groups.map { tree(named: $0.name, of: $0.entries) }
    return KeyTree(name: name, fields: fields, repeats: repeats, item: item, children: children, indices: indices)
  }
}
