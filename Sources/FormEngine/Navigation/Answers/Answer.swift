/// What the sheet holds for one question.
struct Answer: Sendable {
  enum State: Sendable {
    case unanswered
    /// Passed without asking, as long as it is valid.
    case given
    /// Gone back over, so asked again with this on offer.
    case offered
    /// Half-typed and never validated.
    case typed
  }

  // The parts of a `FormValue`, without its place in a file: a sheet is most of a session's memory.
  private var content = FormValue.Content.blank
  private var isSensitive = false
  var state = State.unanswered
  /// Whether it was what `defaultFrom` gave when it was last passed. It then stands only while that default does.
  var followsDefault = false
  /// ``currency`` and ``basis`` in one. With a property more, an answer no longer travels in registers, which costs a
  /// batch a tenth of its speed.
  private var circumstances: UInt32 = 0

  /// For an amount with `currencyFrom`, the ``Currency/unit`` that it was given in, once that is known.
  var currency: UInt16 {
    get { UInt16(truncatingIfNeeded: circumstances) }
    set { circumstances = UInt32(basis) << 16 | UInt32(newValue) }
  }

  /// For a question that the host is asked about, the sheet's number for the answers that it was given under, or 0.
  var basis: UInt16 {
    get { UInt16(circumstances >> 16) }
    set { circumstances = UInt32(newValue) << 16 | UInt32(currency) }
  }

  init() {}

  init(_ value: FormValue, _ state: State = .given) {
    content = value.content
    isSensitive = value.isSensitive
    self.state = state
  }

  var value: FormValue {
    var value = FormValue(content)
    value.isSensitive = isSensitive
    return value
  }
  var given: FormValue? { state == .unanswered ? nil : value }
  /// Whether nobody has put it forward as an answer.
  var isOpen: Bool { state == .unanswered || state == .typed }
  var style: AnswerStyle { state == .typed ? .typed : .data }

  mutating func respell(as value: FormValue) { content = value.content }

  /// Whether it is an accepted default that other answers have since changed.
  func isOutdated(for field: Field, in scope: Scope) -> Bool {
    guard followsDefault, let current = AnswerReader.defaultValue(of: field, in: scope) else { return false }
    return current != (try? AnswerReader.read(value, for: field, style: .data, in: scope))
  }

  @inline(__always)
  func isInOtherCurrency(than field: Field, in scope: Scope) -> Bool {
    currency != 0 && state == .given && currency != field.currency(in: scope)?.unit
  }

  /// The answer as the rules see it: none if it is outdated, and only on offer if its currency has changed.
  @inline(__always)
  consuming func standing(for field: Field, in scope: Scope) -> Answer {
    if followsDefault, isOutdated(for: field, in: scope) { return Answer() }
    guard isInOtherCurrency(than: field, in: scope) else { return self }
    var offered = self
    offered.state = .offered
    return offered
  }
}
