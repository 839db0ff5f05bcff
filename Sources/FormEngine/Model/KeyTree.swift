/// The shape of a form's answers: which fields and repeats stand under which keys.
package final class KeyTree: Sendable {
  struct Entry {
    enum Owner {
      case field(Field)
      case repeating(Step)
    }

    var key: ArraySlice<String>
    let owner: Owner

    var location: Location {
      switch owner {
      case .field(let field): field.location
      case .repeating(let step): step.location
      }
    }
  }

  package let name: String

  package let fields: [Field]

  package let repeats: [Step]
  /// The shape of one item, if repeats stand here.
  package let item: KeyTree?
  package let children: [KeyTree]
  private let indices: [String: Int]

  convenience init(steps: [Step], findings: Findings) {
    let entries = steps.flatMap { step in
      step.repetition.map { [Entry(key: $0.key[...], owner: .repeating(step))] } ?? Self.entries(of: step)
    }
    self.init(name: "", entries: entries, findings: findings)
  }

  private static func entries(of step: Step) -> [Entry] {
    step.fields.filter { $0.role != .note }.map {
      Entry(key: step.repetition?.isFlattened == true ? [] : $0.key[...], owner: .field($0))
    }
  }

  private init(name: String, entries: [Entry], findings: Findings) {
    var fields = [Field]()
    var repeats = [Step]()
    var indices = [String: Int]()
    var groups = [(name: String, entries: [Entry])]()
    for var entry in entries {
      if let next = entry.key.popFirst() {
        if let index = indices[next] {
          groups[index].entries.append(entry)
        } else {
          indices[next] = groups.count
          groups.append((next, [entry]))
        }
        continue
      }
      switch entry.owner {
      case .field(let field): fields.append(field)
      case .repeating(let step): repeats.append(step)
      }
    }
    if [fields.count, repeats.count, groups.count].count(where: { $0 > 0 }) > 1, let last = entries.last {
      findings.add(
        .duplicate, "the key '\(name.clipped())' would hold two shapes of answer", at: last.location,
        suggestion:
          "fields may share a key, and so may repeats, but not with each other or with the start of a longer key")
    }
    self.name = name
    self.fields = fields
    self.repeats = repeats
    self.indices = indices

    item = repeats.isEmpty ? nil : KeyTree(name: name, entries: repeats.flatMap(Self.entries), findings: findings)
    children = groups.map { KeyTree(name: $0.name, entries: $0.entries, findings: findings) }
  }

  /// The position of a child. Answers tend to come in form order, so `guess` usually saves a lookup.
  package func index(of key: String, guess: Int = 0) -> Int? {
    guess < children.count && children[guess].name == key ? guess : indices[key]
  }

  package subscript(key: [String]) -> KeyTree? {
    key.reduce(self as KeyTree?) { tree, name in tree?.index(of: name).flatMap { tree?.children[$0] } }
  }
}
