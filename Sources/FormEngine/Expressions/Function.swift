/// The functions of the expression language. `today`, `list` and `matches` become terms of their own.
package enum Function: String, CaseIterable, Sendable {
  case has, size, sum, min, max, abs, round, any, all, lower, upper, contains, text, join, matches, today, date, list
  case addDays = "add_days", addMonths = "add_months", endOfMonth = "end_of_month"
  case daysBetween = "days_between", yearsBetween = "years_between"

  /// The types that it takes and gives, or `nil` if they depend on the arguments.
  var signature: (parameters: [ValueType], result: ValueType)? {
    switch self {
    case .size, .min, .max: nil
    case .has: ([.unconstrained], .boolean)
    case .sum: ([.list(.number)], .number)
    case .abs: ([.number], .number)
    case .round: ([.number, .number], .number)
    case .any, .all: ([.list(.boolean)], .boolean)
    case .lower, .upper: ([.text], .text)
    case .contains, .matches: ([.text, .text], .boolean)
    case .text: ([.unconstrained], .text)
    case .join: ([.list(.unconstrained), .text], .text)
    case .today: ([], .date)
    case .date: ([.text], .date)
    case .list: ([.text], .list(.unconstrained))
    case .addDays, .addMonths: ([.date, .number], .date)
    case .endOfMonth: ([.date], .date)
    case .daysBetween, .yearsBetween: ([.date, .date], .number)
    }
  }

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
    let first = arguments[0]
    let last = arguments[arguments.count - 1]
    let places = last.number?.integer
    // The last argument of text() and join() is added by the checker: how many decimals money takes.
    func spelt(_ value: Value) -> String { value.number?.text(decimals: places ?? 0) ?? value.written.spelling ?? "" }
    switch (self, first, last) {
    case (.size, .text(let text), _): return Value(text.unicodeScalars.count)
    case (.size, _, _): return Value(first.elements.count)
    case (.min, _, _): return (arguments.count > 1 ? arguments : first.elements).min { $0.precedes($1) } ?? .absent
    case (.max, _, _): return (arguments.count > 1 ? arguments : first.elements).max { $0.precedes($1) } ?? .absent
    case (.abs, .number(let number), _): return .number(number.magnitude)
    case (.round, .number(let number), _): return Value(computed: places.flatMap(number.rounded))
    case (.lower, .text(let text), _): return Value(computed: text.lowercased())
    case (.upper, .text(let text), _): return Value(computed: text.uppercased())
    case (.contains, .text(let text), .text(let part)): return .boolean(text.includes(part))
    case (.text, _, _): return .text(spelt(first))
    case (.join, .list(let values), _):
      let parts = values.map(spelt)
      let separator = arguments[1].text ?? ""
      let size = parts.reduce(-separator.utf8.count) { $0 + $1.utf8.count + separator.utf8.count }
      return size > Limits.computedTextBytes ? .failed : .text(parts.joined(separator: separator))
    case (.date, .text(let text), _): return CalendarDate(text).map(Value.date) ?? .failed
    case (.addDays, .date(let date), _): return places.flatMap(date.adding(days:)).map(Value.date) ?? .failed
    case (.addMonths, .date(let date), _): return places.flatMap(date.adding(months:)).map(Value.date) ?? .failed
    case (.endOfMonth, .date(let date), _): return date.endOfMonth.map(Value.date) ?? .failed
    case (.daysBetween, .date(let start), .date(let end)): return Value(end.ordinal - start.ordinal)
    case (.yearsBetween, .date(let start), .date(let end)): return Value(start.years(until: end))
    default: return .failed
    }
  }
}
