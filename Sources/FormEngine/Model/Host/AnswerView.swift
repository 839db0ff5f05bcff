/// Writes values out for a host's code, by their ids and as a result would spell them.
struct AnswerView {
  /// Notes what the host's code has done with them.
  final class Watch {
    /// Unknown if it has read an answer that is.
    var unknown = Value.absent
    /// The names that it asked for and may not read.
    var undeclared: [String] = []
    /// Whether it asked a step with no code of its own to compute a field.
    var foundNoCode = false
  }

  let scope: Scope
  /// The names that may be read, with the fields of those that are blocks.
  let bindings: [String: Binding]
  let watch = Watch()

  /// It is `nil` if the name may not be read.
  subscript(id: String) -> FormValue? {
    guard let binding = bindings[id] else { return nil }
    guard case .block = binding.shape.type else { return read(scope[binding.slot], as: binding.shape) }
    return object(of: binding.members.map { ($0, self[$0] ?? .blank) })[path: id]
  }

  func read(_ value: Value, as shape: Shape) -> FormValue {
    watch.unknown = watch.unknown.alsoWaiting(for: value)
    guard let id = shape.type.itemID, let step = scope.form.steps.first(where: { $0.id == id }) else {
      return shape.written(value)
    }
    return items(value, of: step)
  }

  func items(_ list: Value, of step: Step) -> FormValue {
    watch.unknown = watch.unknown.alsoWaiting(for: list)
    let owner = scope.form.owner(of: step)
    let parts = [owner] + scope.form.joins[owner.index, default: []].filter { $0.index <= step.index }
    let fields = parts.flatMap(\.ownFields).filter { $0.role != .note }
    // The last of the repeats that share a column is the one that knows all its fields.
    let inner = parts.flatMap(\.stages).filter { $0.repetition != nil }
    let items = list.elements.map { item in
      let lists = inner.map {
        (scope.form.owner(of: $0).id, self.items(item.column($0.repetition?.listColumn ?? 0), of: $0))
      }
      return object(of: fields.map { ($0.id, read(item.column($0.column), as: $0.shape)) } + lists)
    }
    return items.isEmpty ? .blank : FormValue(items)
  }

  /// The values that are present, with those of a block under the id of its use.
  func object(of values: [(path: String, value: FormValue)]) -> FormValue {
    var object = DocumentBuilder()
    for (path, value) in values where !value.isBlank {
      object.put(value, at: path.pieces(between: ".").map { .key($0) }[...])
    }
    return object.document
  }
}

extension FormValue {
  subscript(path path: String) -> FormValue { path.pieces(between: ".").reduce(self) { $0[$1] } }
}
