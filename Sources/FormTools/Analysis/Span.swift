import FormEngine

/// A closed range of numbers, days or minutes. A missing end is infinite.
struct Span: Equatable {
  var low: ExactDecimal?
  var high: ExactDecimal?

  static let everything = Span(low: nil, high: nil)

  var isEmpty: Bool { low.flatMap { low in high.map { $0 < low } } ?? false }
  var isPoint: Bool { low != nil && low == high }

  func contains(_ number: ExactDecimal) -> Bool { !intersection(Span(number)).isEmpty }
  func isBelow(_ other: Span) -> Bool { Span(low: other.low, high: high).isEmpty }
  func isAtMost(_ other: Span) -> Bool { isBelow(other) || high != nil && high == other.low }

  func intersection(_ other: Span) -> Span {
    Span(low: [low, other.low].compactMap { $0 }.max(), high: [high, other.high].compactMap { $0 }.min())
  }

  /// The image under a function that never decreases.
  func map(_ transform: (ExactDecimal) -> ExactDecimal?) -> Span {
    Span(low: low.flatMap(transform), high: high.flatMap(transform))
  }

  /// The span of all results, or `nil` if some division may be by zero.
  func applying(_ sign: Term.Operator, _ other: Span) -> Span? {
    switch sign {
    case .remainder:
      guard !other.contains(.zero) else { return nil }
      let reach = other.low.flatMap { low in other.high.map { max(low.magnitude, $0.magnitude) } }
      return Span(low: low?.isNegative == false ? .zero : reach?.negated, high: reach)
    case .add: return Span(low: other.low.flatMap { low?.adding($0) }, high: other.high.flatMap { high?.adding($0) })
    case .subtract: return applying(.add, Span(low: other.high?.negated, high: other.low?.negated))
    case .multiply, .divide:
      if sign == .divide, other.contains(.zero) { return nil }
      func corner(_ own: ExactDecimal?, _ other: ExactDecimal?) -> ExactDecimal? {
        guard let own, let other else { return nil }
        return sign == .divide ? own.divided(by: other) : own.multiplied(by: other)
      }
      let corners = [
        corner(low, other.low), corner(low, other.high), corner(high, other.low), corner(high, other.high),
      ]
      let finite = corners.compactMap { $0 }
      if finite.count == 4 { return Span(low: finite.min(), high: finite.max()) }
      guard low?.isNegative == false, other.low?.isNegative == false else { return .everything }
      return Span(low: sign == .multiply ? corners[0] : .zero, high: nil)
    }
  }
}

extension Span {
  init(_ point: ExactDecimal) { self.init(low: point, high: point) }

  /// Every value of a type: the days of the years 1 to 9999, the minutes of a day, or any number.
  init(all type: ValueType) {
    let lastDay = 3_652_059
    let minutesInDay = DateTime.minutesInDay
    switch type {
    case .date: self.init(low: ExactDecimal(1), high: ExactDecimal(lastDay))
    case .time: self.init(low: ExactDecimal(0), high: ExactDecimal(minutesInDay - 1))
    case .datetime:
      self.init(low: ExactDecimal(minutesInDay), high: ExactDecimal((lastDay + 1) * minutesInDay - 1))
    default: self = .everything
    }
  }
}

extension Value {
  /// A number, date or time as a point on one line.
  var coordinate: ExactDecimal? {
    switch self {
    case .number(let number): number
    case .date(let date): ExactDecimal(date.ordinal)
    case .time(let minutes): ExactDecimal(minutes)
    case .datetime(let moment): ExactDecimal(moment.ordinal)
    default: nil
    }
  }

  init?(_ coordinate: ExactDecimal, as type: ValueType) {
    switch type {
    case .date:
      guard let date = coordinate.integer.flatMap(CalendarDate.init(ordinal:)) else { return nil }
      self = .date(date)
    case .time:
      guard let minutes = coordinate.integer else { return nil }
      self = .time(minutes)
    case .datetime:
      guard let moment = coordinate.integer.flatMap(DateTime.init(ordinal:)) else { return nil }
      self = .datetime(moment)
    default: self = .number(coordinate)
    }
  }
}
