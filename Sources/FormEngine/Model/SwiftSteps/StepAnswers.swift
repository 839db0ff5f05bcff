/// The answers that a step's Swift code may see: the names that it declared it reads, and its own fields so far.
public struct StepAnswers: CustomReflectable {
  /// Notes what a call has done.
  final class Watch {
    /// Unknown if it has read an answer that is.
    var unknown = Value.absent
    /// The names that it asked for and may not read.
    var undeclared: [String] = []
    /// Whether it asked a step with no code of its own to compute a field.
    var foundNoCode = false
  }

  private let scope: Scope
  private let step: Step
  /// The step's own slots below this one have their values.
  private let settled: Int
  let watch = Watch()

  /// Today's date, as the host gave it.
  public var today: CalendarDate { scope.today }
  /// The language tag of the person filling in the form.
  public var language: String { scope.wording.tag }
  /// A mirror that shows no answers.
  public var customMirror: Mirror { Mirror(self, children: ["step": step.id]) }

  /// The answer with this id as a result would hold it, or blank if it is absent or was not declared.
  ///
  /// A repeat is a list of objects, with its fields under their ids, and a use of a block is one such object.
  public subscript(id: String) -> FormValue {
    if let binding = step.hostReads[id] {
      guard case .block = binding.shape.type else { return read(scope[binding.slot], as: binding.shape) }
      return object(of: binding.members.map { ($0, self[$0]) })[path: id]
    }
    let fields = step.ownFields.filter { $0.id == id || $0.id.hasPrefix(id + ".") }
    if fields.isEmpty, id != step.id { watch.undeclared.append(id) }
    if let listSlot = step.repetition?.listSlot, settled == .max {
      return id == step.id ? items(scope[listSlot], of: step) : .blank
    }
    return object(of: fields.filter { $0.slot < settled }.map { ($0.id, read(scope[$0.slot], as: $0.shape)) })[path: id]
  }

  private func read(_ value: Value, as shape: Shape) -> FormValue {
    watch.unknown = watch.unknown.alsoWaiting(for: value)
    guard let id = shape.type.itemID, let step = scope.form.steps.first(where: { $0.id == id }) else {
      return shape.written(value)
    }
    return items(value, of: step)
  }

  private func items(_ list: Value, of step: Step) -> FormValue {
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
  private func object(of values: [(path: String, value: FormValue)]) -> FormValue {
    var object: FormValue = [:]
    for (path, value) in values where !value.isBlank {
      object.put(value, at: path.pieces(between: ".").map { .key($0) }[...])
    }
    return object
  }

  /// Runs a step's Swift code only to see what it does.
  static func watch(_ step: Step, in scope: Scope, _ call: (any FormStep, StepAnswers) -> Void) -> Watch {
    let answers = StepAnswers(scope: scope, step: step, settled: 0)
    call(step.host, answers)
    return answers.watch
  }

  /// Runs a step's Swift code. Its result means nothing if `unknown` is set.
  static func ask<T>(_ step: Step, in scope: Scope, settled: Int, _ call: (any FormStep, StepAnswers) -> T) -> (
    result: T, unknown: Value?
  ) {
    let answers = StepAnswers(scope: scope, step: step, settled: settled)
    let result = call(step.host, answers)
    return (result, answers.watch.unknown.isUnknown ? answers.watch.unknown : nil)
  }
}

extension FormValue {
  fileprivate subscript(path path: String) -> FormValue { path.pieces(between: ".").reduce(self) { $0[$1] } }
}
