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
  /// A repeat is a list of objects, with its fields under their ids.
  public subscript(id: String) -> FormValue {
    if let binding = step.hostReads[id] { return read(scope[binding.slot], as: binding.shape) }
    let field = step.fields.first { $0.id == id }
    if field == nil, id != step.id { watch.undeclared.append(id) }
    if let listSlot = step.repetition?.listSlot, listSlot < settled {
      return id == step.id ? items(scope[listSlot], of: step) : .blank
    }
    guard let field, field.slot < settled else { return .blank }
    return read(scope[field.slot], as: field.shape)
  }

  private func read(_ value: Value, as shape: Shape) -> FormValue {
    watch.unknown = watch.unknown.alsoWaiting(for: value)
    guard case .list(.item(let id)) = shape.type, let step = scope.form.steps.first(where: { $0.id == id }) else {
      return shape.written(value)
    }
    return items(value, of: step)
  }

  private func items(_ list: Value, of step: Step) -> FormValue {
    watch.unknown = watch.unknown.alsoWaiting(for: list)
    let items = list.elements.map { item in
      let members = zip(step.fields, item.elements).map {
        FormValue.Member($0.id, $0.role == .note ? .blank : read($1, as: $0.shape))
      }
      return FormValue(.object(members.filter { !$0.value.isBlank }))
    }
    return items.isEmpty ? .blank : FormValue(items)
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
