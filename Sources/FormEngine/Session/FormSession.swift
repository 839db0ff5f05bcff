/// One person's way through a form. It is a value: copy it to keep a state, and send it anywhere.
///
/// ```swift
/// var session = try FormSession(form, context: FormContext(today: today))
/// try session.submit(["name": "Ana", "spent": false])
/// try session.finish().outcome  // "nothing_to_claim"
/// ```
public struct FormSession: Sendable {
  /// Where a session stands.
  @nonexhaustive
  public enum Status: Hashable, Sendable {
    /// Steps are being answered: so many are done, and so many are left, the current one included.
    case tracking(done: Int, left: ClosedRange<Int>)
    /// Nothing is left to ask. ``FormSession/finish(verdicts:)`` gives the result.
    case reviewing
    /// The result has been given, and nothing can change any more.
    case finished(outcome: String)
  }

  /// The steps shown so far.
  public internal(set) var stack: StepStack

  /// The value of every slot before the cursor. Later slots hold leftovers, which nothing reads.
  package internal(set) var scope: Scope
  package internal(set) var sheet: AnswerSheet
  package internal(set) var cursor = Position(step: 0)
  /// The stops passed on the way to the cursor, whether or not the person had to be asked.
  package internal(set) var trail: [Position] = []
  /// Why the session waits at a stop that already has an answer.
  package internal(set) var errors: [AnswerError] = []
  /// Whether `errors` come from a check or a computed value, and not from the answer at the cursor itself.
  package internal(set) var isBlocked = false
  package internal(set) var isFinished = false
  var currentRepeat = RepeatState()
  package internal(set) var readPages: Set<Position> = []
  var verified: Set<Verification> = []

  /// Starts a session at its first step.
  ///
  /// - Parameters:
  ///   - form: The form to fill in.
  ///   - context: Today's date, the language and the inputs.
  ///   - prefill: Answers given beforehand. Only what is missing or invalid is then asked.
  /// - Throws: Errors for bad or missing inputs, and for keys of `prefill` that the form does not have.
  public init(_ form: FormDefinition, context: FormContext, prefill: FormValue? = nil) throws(AnswerErrors) {
    let inputs = try Scope(form.compiled, context: context)
    var binder = AnswerBinder(inputs)
    if let prefill { binder.bind(prefill) }
    guard binder.errors.isEmpty else { throw AnswerErrors(binder.errors) }
    try self.init(inputs, sheet: binder.sheet)
  }

  package init(_ inputs: Scope, sheet: AnswerSheet, readPages: Set<Position> = []) throws(AnswerErrors) {
    scope = inputs
    self.sheet = sheet
    stack = StepStack(inputs)
    self.readPages = readPages
    guard walk() else { throw AnswerErrors(errors) }
  }

  /// Where the session stands.
  public var status: Status {
    if isFinished { return .finished(outcome: ending?.outcome ?? Step.completed) }
    return isAtEnd ? .reviewing : .tracking(done: progress.position, left: progress.least...progress.most)
  }

  /// How far the person has come.
  public var progress: FormProgress {
    if !isAtEnd, let top = stack.frames.last { return top.progress }
    return FormProgress(ratio: 1, position: stack.frames.count, least: 0, most: 0)
  }

  /// The answers that ``finish(verdicts:)`` still needs a verdict on: those that were prefilled or restored.
  public var unverified: [Verification] {
    guard form.hasVerifications, isAtEnd else { return [] }
    return trail.compactMap { stop in
      field(at: stop).flatMap { Verification(of: value(at: stop), to: $0, path: path(of: stop)) }
    }.filter { !verified.contains($0) }
  }

  /// Ends the session and gives its result. Doing so again gives the same result.
  ///
  /// - Throws: What is still missing or invalid, or lacks a verdict.
  @discardableResult
  public mutating func finish(verdicts: [Verification: Verdict] = [:]) throws(AnswerErrors) -> FormResult {
    guard isAtEnd else { throw AnswerErrors(whatIsMissing) }
    let open = unverified
    try scope.enforce(verdicts, on: open)
    verified.formUnion(open)
    isFinished = true
    return FormResult(scope, ending: ending, trace: nil)
  }

  private var whatIsMissing: [AnswerError] {
    let found = AnswerRun(sheet, in: scope).errors
    return found.isEmpty
      ? [AnswerError(path: path(of: cursor), code: .required, message: scope.wording.say(.unfinished))] : found
  }

  package var form: CompiledForm { scope.form }
  package var isAtEnd: Bool { cursor.field == Position.arrival }
  package var ending: Step? { isAtEnd && cursor.step < form.steps.count ? form.steps[cursor.step] : nil }
  package var trace: FormValue { stack.trace }

  package var title: String? {
    (isAtEnd ? ending : form.steps[cursor.step])?.title?.render(in: scope)
  }

  /// The question at a stop, unless that is a page of text or "add another?".
  package func field(at position: Position) -> Field? {
    guard position.field >= 0 else { return nil }
    let fields = form.steps[position.step].fields
    return position.field < fields.count ? fields[position.field] : nil
  }

  package func path(of position: Position) -> String {
    let step = form.steps[position.step]
    return field(at: position).map { step.path(of: $0, item: position.item) } ?? step.repetition?.path ?? step.id
  }

  /// The value of a field before the cursor.
  package func value(at position: Position) -> Value {
    let step = form.steps[position.step]
    let items = items(of: step)
    return position.item < items.count
      ? items[position.item].elements[position.field] : scope[step.fields[position.field].slot]
  }

  /// The finished items of a repeat that has been reached.
  package func items(of step: Step) -> [Value] {
    step.repetition.map { step.index == cursor.step ? currentRepeat.items : scope[$0.listSlot].elements } ?? []
  }
}

extension FormSession: CustomStringConvertible, CustomReflectable {
  /// The form and the status, without any answer.
  public var description: String { "FormSession(\(form.id), \(status))" }
  /// A mirror that shows no answers.
  public var customMirror: Mirror {
    Mirror(self, children: ["form": form.id, "status": status, "stack": stack], displayStyle: .struct)
  }
}
