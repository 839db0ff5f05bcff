/// A checked piece of an expression.
struct Operand {
  var term: Term
  var shape: Shape
  let location: Location
  /// The literals of a list, each with its own place for a message.
  var elements: [Operand] = []
  /// For a block or a flattened repeat, the item or the items that it was read from.
  var holder: (term: Term, type: ValueType)?
  /// Whether its items are those of a list in sight, so that the lists around them are in sight too.
  var isInSight = false

  init(_ term: Term, _ type: ValueType, meaning: Shape.Meaning = .plain, at location: Location) {
    self.term = term
    shape = Shape(type: type, meaning: meaning)
    self.location = location
  }

  var type: ValueType { shape.type }
  var isBlock: Bool { if case .block = type { true } else { false } }
  var constant: Value? { if case .constant(let value) = term { value } else { nil } }
}
