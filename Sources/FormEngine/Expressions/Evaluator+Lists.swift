/// The terms that make lists, and take values out of them.
extension Evaluator {
  /// A condition's verdict on one item.
  package func truth(of condition: Term, for item: Value) -> Value {
    var inner = self
    inner.tested = (tested ?? []) + CollectionOfOne(item)
    return inner.truth(of: condition)
  }

  func exists(in list: Value, where condition: Term) -> Value {
    if let obstacle = Self.obstacle(in: [list]) { return obstacle }
    return Self.junction(of: list.elements, settledBy: true) { truth(of: condition, for: $0) }
  }

  func filter(_ list: Value, where condition: Term) -> Value {
    guard list.isPresent else { return list }
    let verdicts = list.elements.map { truth(of: condition, for: $0) }
    return Self.obstacle(in: verdicts) ?? Value(list: zip(list.elements, verdicts).filter(\.1.isTrue).map(\.0))
  }

  func select(_ term: Term) -> Value {
    let operands = term.operands.map(evaluate)
    if case .list = term { return Self.gather(operands) }
    if case .label = term, operands[0].isAbsent { return .absent }
    if let obstacle = Self.obstacle(in: operands) { return obstacle }
    if case .label(_, _, let label) = term { return Self.apply(to: operands[0]) { label($0, self) } }
    if operands.contains(where: \.isAbsent) { return .absent }
    let first = operands[0]
    switch term {
    case .column(_, let column): return Self.apply(to: first) { $0.column(column) }
    case .part(_, let name): return Self.apply(to: first) { $0.part(name) }
    case .lookup(_, let table): return Self.apply(to: first) { table[$0] ?? .absent }
    case .chosen: return Self.apply(to: operands[1]) { Self.element(of: first, at: $0, countingFrom: 1) }
    case .concatenated: return Value(list: first.elements.flatMap(\.elements))
    case .itemised: return Value(list: first.elements.enumerated().map { .item(Item([$1], place: $0)) })
    case .matches(_, let pattern): return .boolean(pattern.matches(first.text ?? ""))
    default: return Self.element(of: first, at: operands[1], countingFrom: 0)
    }
  }

  private static func gather(_ values: [Value]) -> Value {
    obstacle(in: values) ?? Value(list: values.filter(\.isPresent))
  }

  /// What a value gives, or what each in a list does.
  private static func apply(to value: Value, _ transform: (Value) -> Value) -> Value {
    guard case .list(let values) = value else { return transform(value) }
    return gather(values.map(transform))
  }

  private static func element(of list: Value, at position: Value, countingFrom first: Int) -> Value {
    guard let position = position.number?.integer, list.elements.indices.contains(position - first) else {
      return .absent
    }
    return list.elements[position - first]
  }
}
