/// The shape of a form's answers: which fields and repeats stand under which keys.
package final class KeyTree: Sendable {
  package let name: String
  /// The fields whose answers stand here. Several may share a key.
  package let fields: [Field]
  /// The repeating steps whose lists stand here.
  package let repeats: [Step]
  /// The shape of one item, if repeats stand here.
  package let item: KeyTree?
  package let children: [KeyTree]
  private let indices: [String: Int]

  /// - Parameter indices: The position of each child, by its name.
  init(name: String, fields: [Field], repeats: [Step], item: KeyTree?, children: [KeyTree], indices: [String: Int]) {
    assert(indices.count == children.count)
    self.name = name
    self.fields = fields
    self.repeats = repeats
    self.item = item
    self.children = children
    self.indices = indices
  }

  /// The position of a child. Answers tend to come in form order, so `guess` usually saves a lookup.
  package func index(of key: String, guess: Int = 0) -> Int? {
    guess < children.count && children[guess].name == key ? guess : indices[key]
  }

  package subscript(key: [String]) -> KeyTree? {
    key.reduce(self as KeyTree?) { tree, name in tree?.index(of: name).flatMap { tree?.children[$0] } }
  }
}

/// One part of a field's key.
struct KeyPart: Sendable {
  let name: String
  /// The field's place among its step's fields.
  let offset: Int32
  let isLast: Bool

  init(of field: Field, depth: Int) {
    name = field.key[depth]
    offset = Int32(field.offset)
    isLast = field.key.count == depth + 1
  }
}
