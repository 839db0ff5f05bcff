/// The functions of the expression language. Some, such as `today` and `filter`, become terms of their own.
package enum Function: String, CaseIterable, Sendable {
  case has, size, sum, min, max, abs, round, any, all, lower, upper, contains, text, join, matches, today, date, list
  case addDays = "add_days", addMonths = "add_months", endOfMonth = "end_of_month"
  case daysBetween = "days_between", yearsBetween = "years_between"
  case floor, ceil, trunc, number, replace, substring, split, startsWith = "starts_with"
  case year, month, day, weekday, monthsBetween = "months_between", minutesBetween = "minutes_between"
  case count, filter, lookup, label

  /// The types that it takes and gives, or `nil` if they depend on the arguments.
  var signature: (parameters: [ValueType], result: ValueType)? {
    switch self {
    case .size, .min, .max, .count, .filter, .lookup, .label: nil
    case .has: ([.unconstrained], .boolean)
    case .sum: ([.list(.number)], .number)
    case .abs, .floor, .ceil, .trunc: ([.number], .number)
    case .number: ([.text], .number)
    case .replace: ([.text, .text, .text], .text)
    case .substring: ([.text, .number, .number], .text)
    case .split: ([.text, .text], .list(.text))
    case .year, .month, .day, .weekday: ([.date], .number)
    case .round: ([.number, .number], .number)
    case .any, .all: ([.list(.boolean)], .boolean)
    case .lower, .upper: ([.text], .text)
    case .contains, .matches, .startsWith: ([.text, .text], .boolean)
    case .text: ([.unconstrained], .text)
    case .join: ([.list(.unconstrained), .text], .text)
    case .today: ([], .date)
    case .date: ([.text], .date)
    case .list: ([.text], .list(.unconstrained))
    case .addDays, .addMonths: ([.date, .number], .date)
    case .minutesBetween: ([.time, .time], .number)
    case .endOfMonth: ([.date], .date)
    case .daysBetween, .monthsBetween, .yearsBetween: ([.date, .date], .number)
    }
  }

  /// Whether a second argument is a condition on each item of the first.
  var testsItems: Bool { [.count, .filter, .any, .all].contains(self) }

  /// Applies the function to arguments that are all known.
  func apply(to arguments: [Value]) -> Value {
    let first = arguments[0]
    switch self {
    case .has: return .boolean(first.isPresent && first.text?.isEmpty != true)
    case .any: return .boolean(first.elements.contains(where: \.isTrue))
    case .all: return .boolean(first.elements.allSatisfy(\.isTrue))
    case .sum: return Value(computed: first.elements.reduce(.zero) { $0?.adding($1.number ?? .zero) })
    default: return arguments.contains(where: \.isAbsent) ? .absent : apply(toPresent: arguments)
    }
  }

  private func apply(toPresent arguments: [Value]) -> Value {
    switch (self, arguments[0]) {
    case (.min, let first): (arguments.count > 1 ? arguments : first.elements).min { $0.precedes($1) } ?? .absent
    case (.max, let first): (arguments.count > 1 ? arguments : first.elements).max { $0.precedes($1) } ?? .absent
    case (.text, let value): .text(Self.spelling(of: value, decimals: arguments[1]))
    case (.join, let list): Self.join(list, separator: arguments[1], decimals: arguments[2])
    case (_, .text(let text)): apply(to: text.composed, arguments.dropFirst())
    case (_, .number(let number)): apply(to: number, arguments.last?.number)
    case (_, .date(let date)): apply(to: date, arguments[arguments.count - 1])
    case (.date, .datetime(let moment)): .date(moment.date)
    case (.minutesBetween, let start): Value(arguments[1].minutes - start.minutes)
    case (.size, let list): Value(list.elements.count)
    default: .failed
    }
  }

  /// - Parameter decimals: An argument that the checker adds, for how many decimals money takes.
  private static func spelling(of value: Value, decimals: Value) -> String {
    value.number?.text(decimals: decimals.number?.integer ?? 0) ?? value.written.spelling ?? ""
  }

  private static func join(_ list: Value, separator: Value, decimals: Value) -> Value {
    Value(joining: list.elements.map { spelling(of: $0, decimals: decimals) }, separator: separator.text ?? "")
  }

  private func apply(to number: ExactDecimal, _ last: ExactDecimal?) -> Value {
    switch self {
    case .abs: .number(number.magnitude)
    case .round: Value(computed: last?.integer.flatMap(number.rounded))
    case .floor: Value(computed: number.floor)
    case .ceil: Value(computed: number.negated.floor?.negated)
    case .trunc: (number.isNegative ? Function.ceil : .floor).apply(to: number, last)
    default: .failed
    }
  }

  private func apply(to date: CalendarDate, _ last: Value) -> Value {
    let amount = last.number?.integer
    switch (self, last) {
    case (.year, _): return Value(date.year)
    case (.month, _): return Value(date.month)
    case (.day, _): return Value(date.day)
    case (.weekday, _): return Value(date.weekday)
    case (.addDays, _): return amount.flatMap(date.adding(days:)).map(Value.date) ?? .failed
    case (.addMonths, _): return amount.flatMap(date.adding(months:)).map(Value.date) ?? .failed
    case (.endOfMonth, _): return date.endOfMonth.map(Value.date) ?? .failed
    case (.daysBetween, .date(let end)): return Value(end.ordinal - date.ordinal)
    case (.monthsBetween, .date(let end)): return Value(date.months(until: end))
    case (.yearsBetween, .date(let end)): return Value(date.months(until: end) / 12)
    default: return .failed
    }
  }
}

extension Value {
  fileprivate var minutes: Int {
    switch self {
    case .time(let minutes): minutes
    case .datetime(let moment): moment.ordinal
    default: 0
    }
  }
}
