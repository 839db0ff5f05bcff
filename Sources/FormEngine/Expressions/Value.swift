/// What a field holds or an expression gives.
package enum Value: Hashable, Sendable {
  package struct Part: Hashable, Sendable {
    package let name: String
    package let value: Value

    package init(_ name: String, _ value: Value) {
      self.name = name
      self.value = value
    }
  }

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
  case datetime(DateTime)
  /// A file or a location: the parts that it has, by name.
  case record([Part])
  /// Never empty: an empty list is `absent`.
  case list([Value])
  case item(Item)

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
    case .list(let values): values
    case .item(let item): item.columns
    default: []
    }
  }

  /// One column of an item. An item that an `each` step passed over lacks that step's columns.
  package func column(_ index: Int) -> Value {
    guard case .item(let item) = self, item.columns.indices.contains(index) else { return .absent }
    return item.columns[index]
  }

  /// The part of a record with this name, or the `index` of an item.
  package func part(_ name: String) -> Value {
    if case .item(let item) = self { return Value(item.place + 1) }
    guard case .record(let parts) = self else { return .absent }
    return parts.first { $0.name == name }?.value ?? .absent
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
    case (.datetime(let a), .datetime(let b)): a < b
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
    case .time(let minutes): FormValue(DateTime.clock(minutes))
    case .datetime(let moment): FormValue(moment.description)
    case .record(let parts): FormValue(.object(parts.map { FormValue.Member($0.name, $0.value.written) }))
    case .list, .item: FormValue(elements.map(\.written))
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
