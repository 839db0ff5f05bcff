/// A form with its values so far, the day and the language: all that the rules of a form can see.
package struct Scope: Sendable {
  package let form: CompiledForm
  package internal(set) var wording: Wording
  /// The most secrecy that a value may have and still be shown.
  var shownSecrecy = Secrecy.none
  /// Told of each condition's verdict, for measuring coverage.
  package var observer: (@Sendable (Formula, Bool) -> Void)?
  package var disk: (any Disk)?
  package var hostRole = HostRole.assumed
  private var evaluator: Evaluator

  /// A scope in which everything is absent, the inputs too.
  package init(_ form: CompiledForm, today: CalendarDate, language: String?) {
    self.form = form
    wording = form.wording(in: language)
    evaluator = Evaluator(slots: form.absentSlots, today: today)
  }

  /// A scope in which nothing is known.
  package init(unknown form: CompiledForm, today: CalendarDate) {
    self.init(form, today: today, language: nil)
    evaluator.slots = Slots(repeating: .undecided, count: form.slotCount)
  }

  package var today: CalendarDate { evaluator.today }
  package var formatter: ValueFormatter { ValueFormatter(scope: self) }
  package var errorWording: ErrorWording { ErrorWording(scope: self) }

  var attachment: (any AnyObject & Sendable)? {
    get { evaluator.attachment }
    set { evaluator.attachment = newValue }
  }

  package subscript(slot: Int) -> Value {
    get { evaluator.slots[slot] }
    set { evaluator.slots[slot] = newValue }
  }

  /// The same values in the form's own language, for `label()`.
  init(_ form: CompiledForm, evaluator: Evaluator) {
    self.form = form
    self.evaluator = evaluator
    wording = form.wording(in: nil)
  }

  /// Works out the terms that are the same for every item of a repeat.
  mutating func share(_ terms: [Repetition.SharedTerm]) {
    if evaluator.shared == nil, !terms.isEmpty { evaluator.shared = [:] }
    for shared in terms {
      let value = evaluate(shared.term)
      evaluator.shared?[shared.number] = value
    }
  }

  /// Has them worked out afresh wherever they are read.
  mutating func forget(_ terms: [Repetition.SharedTerm]) {
    for shared in terms { evaluator.shared?[shared.number] = nil }
  }

  /// A copy in which one step can be tried out, at the cost of that step and not of the whole form.
  package func trying(_ step: Step) -> Scope {
    var copy = self
    copy.evaluator.slots.beginTrial(of: step.slots)
    return copy
  }

  package func evaluate(_ term: Term) -> Value { evaluator.evaluate(term) }
  package func truth(of term: Term) -> Value { evaluator.truth(of: term) }
  package func truth(of condition: Term, for item: Value) -> Value { evaluator.truth(of: condition, for: item) }

  /// A condition's verdict: true, false, unknown or failed. No condition is true.
  @inline(__always)
  package func test(_ formula: Formula?) -> Value {
    guard let formula else { return .boolean(true) }
    let verdict = truth(of: formula.term)
    if let observer, verdict.isPresent { observer(formula, verdict.isTrue) }
    return verdict
  }
}
