/// The answers that a step's Swift code may see: the names that it declared it reads, and its own fields so far.
public struct StepAnswers: CustomReflectable {
  private let view: AnswerView
  private let step: Step
  /// The step's own slots below this one have their values.
  private let settled: Int

  var watch: AnswerView.Watch { view.watch }
  private var scope: Scope { view.scope }

  private init(scope: Scope, step: Step, settled: Int) {
    view = AnswerView(scope: scope, bindings: step.hostReads)
    self.step = step
    self.settled = settled
  }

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
    if let answer = view[id] { return answer }
    let fields = step.ownFields.filter { $0.id == id || $0.id.hasPrefix(id + ".") }
    if fields.isEmpty, id != step.id { watch.undeclared.append(id) }
    if let listSlot = step.repetition?.listSlot, settled == .max {
      return id == step.id ? view.items(scope[listSlot], of: step) : .blank
    }
    let own = fields.filter { $0.slot < settled }.map { ($0.id, view.read(scope[$0.slot], as: $0.shape)) }
    return view.object(of: own)[path: id]
  }

  /// Runs a step's Swift code only to see what it does.
  static func watch(_ step: Step, in scope: Scope, _ call: (any FormStep, StepAnswers) -> Void) -> AnswerView.Watch {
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
