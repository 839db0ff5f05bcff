/// The answers that a step's Swift code may see: the names that it declared it reads, and its own fields so far.
public struct StepAnswers: CustomReflectable {
  /// Notes which unknown answers a call has read.
  private final class Watch {
    var unknown = Value.absent
  }

  private let scope: Scope
  private let step: Step
  /// The step's own slots below this one have their values.
  private let settled: Int
  private let watch = Watch()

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
    if let listSlot = step.repetition?.listSlot, listSlot < settled {
      return id == step.id ? items(scope[listSlot], of: step) : .blank
    }
    guard let field = step.fields.first(where: { $0.id == id }), field.slot < settled else { return .blank }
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

  /// Runs a step's Swift code. Its result means nothing if `unknown` is set.
  static func ask<T>(_ step: Step, in scope: Scope, settled: Int, _ call: (any FormStep, StepAnswers) -> T) -> (
    result: T, unknown: Value?
  ) {
    let answers = StepAnswers(scope: scope, step: step, settled: settled)
    let result = call(step.host, answers)
    return (result, answers.watch.unknown.isUnknown ? answers.watch.unknown : nil)
  }
}
