/// The value of every slot, with the day and the language: all that expressions and readers see.
package struct Scope: Sendable {
  package let form: CompiledForm
  package var values: [Value]
  package let today: CalendarDate
  package let wording: Wording
  /// Told of each condition's verdict, for measuring coverage.
  package var observer: (@Sendable (Formula, Bool) -> Void)?

  private var overlay: [Value] = []
  private var overlayStart = Int.max

  /// A scope in which everything is absent, the inputs too.
  package init(_ form: CompiledForm, today: CalendarDate, language: String?) {
    self.form = form
    self.today = today
    values = form.absentValues
    wording = language.map { Wording($0, formLanguage: form.languages[0]) } ?? form.ownWording
  }

  package subscript(slot: Int) -> Value {
    get { slot < overlayStart ? values[slot] : overlay[slot - overlayStart] }
    // Inlined into a loop, this makes the optimiser copy `values` up front, even when only the overlay changes.
    @inline(never) set {
      if slot < overlayStart { values[slot] = newValue } else { overlay[slot - overlayStart] = newValue }
    }
  }

  /// A copy in which one step can be tried out, at the cost of that step and not of the whole form.
  package func trying(_ step: Step) -> Scope {
    var copy = self
    copy.overlay = step.slots.map { self[$0] }
    copy.overlayStart = step.slots.lowerBound
    return copy
  }
}
