/// What a field holds or an expression gives.
package enum Value: Hashable, Sendable {
  case absent
  /// Not known yet. If a single slot would settle it, that is the one named.
  case unknown(Int32)
  /// A division by zero, or a result too large to hold.
  case failed
  case boolean(Bool)
  case number(ExactDecimal)
  case text(String)
  case date(CalendarDate)
  /// Minutes since midnight.
  case time(Int)
  /// Never empty: an empty list is `absent`.
  case list([Value])
  /// One item of a repeat, with a value for each of its fields.
  case item([Value])

  /// Unknown, and waiting for no single slot.
  package static var undecided: Value { .unknown(-1) }

  package init(list: [Value]) { self = list.isEmpty ? .absent : .list(list) }
  package init(_ integer: Int) { self = .number(ExactDecimal(integer)) }
  package init(computed number: ExactDecimal?) { self = number.map(Value.number) ?? .failed }

  init(computed text: String) { self = text.utf8.count > Limits.computedTextBytes ? .failed : .text(text) }

  package var isAbsent: Bool { if case .absent = self { true } else { false } }
  package var isUnknown: Bool { if case .unknown = self { true } else { false } }
  package var isTrue: Bool { if case .boolean(true) = self { true } else { false } }
  package var number: ExactDecimal? { if case .number(let number) = self { number } else { nil } }
  package var text: String? { if case .text(let text) = self { text } else { nil } }
  package var date: CalendarDate? { if case .date(let date) = self { date } else { nil } }

  package var isPresent: Bool {
    switch self {
    case .absent, .unknown, .failed: false
    default: true
    }
  }

  package var elements: [Value] {
    switch self {
    case .list(let values), .item(let values): values
    default: []
    }
  }

  /// An unknown that waits for whatever this value and the other wait for. If neither is unknown, it is this value.
  func alsoWaiting(for other: Value) -> Value {
    guard case .unknown(let theirs) = other else { return self }
    guard case .unknown(let ours) = self else { return other }
    return ours == theirs ? self : .undecided
  }

  /// Orders two values of one kind; any other pair is unordered.
  package func precedes(_ other: Value) -> Bool {
    switch (self, other) {
    case (.number(let a), .number(let b)): a < b
    case (.date(let a), .date(let b)): a < b
    case (.time(let a), .time(let b)): a < b
    case (.text(let a), .text(let b)): a < b
    default: false
    }
  }

  /// The value as a result spells it, where no field gives it a currency.
  package var written: FormValue {
    switch self {
    case .absent, .unknown, .failed: .blank
    case .boolean(let flag): FormValue(flag)
    case .number(let number): FormValue(.number(number.text()))
    case .text(let text): FormValue(text)
    case .date(let date): FormValue(date.description)
    case .time(let minutes): FormValue("\((minutes / 60).padded(to: 2)):\((minutes % 60).padded(to: 2))")
    case .list(let values), .item(let values): FormValue(values.map(\.written))
    }
  }

  /// A JSON string, number or boolean as a value.
  package init?(scalar: FormValue) {
    switch scalar.content {
    case .boolean(let flag): self = .boolean(flag)
    case .text(let text): self = .text(text)
    case .number(let spelling):
      guard let number = ExactDecimal(spelling), number.fitsInField else { return nil }
      self = .number(number)
    default: return nil
    }
  }
}
