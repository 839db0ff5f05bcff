import FormEngine

extension XPathTranslator {
  private static let minutesInDay = Fragment(constant: 1440)

  func callOnDates(_ name: String, _ arguments: [XPathValue]) throws(Untranslatable) -> XPathValue? {
    switch (name, arguments.count) {
    case ("today", 0): return XPathValue(.today)
    case ("now", 0):
      if node.row["trigger"] != nil || node.row["relevant"] != nil || !node.repeats.isEmpty {
        warn("reads now(), which is the time at which the form was started")
      }
      return XPathValue(form.inputs.now)
    case ("date", 1): return XPathValue(arguments[0].date)
    case ("date-time", 1):
      if arguments[0].kind == .datetime { return arguments[0] }
      if arguments[0].kind != .date, arguments[0].exactness != .whole {
        warn("makes a date and time; only its day is kept")
      }
      return XPathValue(arguments[0].date)
    case ("decimal-date-time", 1):
      if arguments[0].kind == .number { return arguments[0] }
      guard arguments[0].kind == .datetime else { return XPathValue(days: arguments[0].date) }
      return days(inMinutes: Fragment.text("1970-01-01T00:00").call("minutes_between", .number, arguments[0].fragment))
    case ("decimal-time", 1): return try timeOfDay(arguments[0])
    case ("format-date", 2), ("format-date-time", 2):
      guard let format = arguments[1].constantText else {
        throw Untranslatable("has a date's format that is not fixed")
      }
      return XPathValue(try formatted(arguments[0], as: format))
    default: return nil
    }
  }

  private func days(inMinutes minutes: Fragment) -> XPathValue {
    XPathValue(computed: minutes.applying("/", Self.minutesInDay), .quotient)
  }

  private func timeOfDay(_ value: XPathValue) throws(Untranslatable) -> XPathValue {
    if let clock = value.constantText?.split(separator: ":").prefix(2).compactMap({ Int($0) }), clock.count == 2,
      (0..<24).contains(clock[0]), (0..<60).contains(clock[1])
    {
      return days(inMinutes: Fragment(ExactDecimal(clock[0] * 60 + clock[1])))
    }
    switch value.kind {
    case .time: return days(inMinutes: Fragment.text("00:00").call("minutes_between", .number, value.fragment))
    case .datetime:
      let minutes = Fragment.text("0001-01-01T00:00").call("minutes_between", .number, value.fragment)
      return days(inMinutes: minutes.applying("%", Self.minutesInDay))
    default: throw Untranslatable("calls decimal-time() on what is no time")
    }
  }

  private func formatted(_ value: XPathValue, as format: String) throws(Untranslatable) -> Fragment {
    let date = value.kind == .time ? Fragment.today : value.date
    if format == "%Y-%m-%d" { return date.call("text", .text) }
    // The whole is absent if the date is, so its parts need no fallback.
    var present = date
    present.mayBeAbsent = false
    let clock: Fragment =
      switch value.kind {
      case .time: Fragment("text(\(value.fragment.code))", .text)
      case .datetime: Fragment("text(\(value.fragment.code))", .text).substring(11..<16)
      default: .text("00:00")
      }
    let pieces = format.replacing("%%", with: "\u{0}").split(separator: "%", omittingEmptySubsequences: false)
    var parts = [Fragment.text(String(pieces[0]))]
    for piece in pieces.dropFirst() {
      parts += [try part(piece.first, of: present, clock: clock), .text(String(piece.dropFirst()))]
    }
    let whole = Fragment.concatenating(
      parts.map { $0.constant?.string.map { .text($0.replacing("\u{0}", with: "%")) } ?? $0 })
    guard date.mayBeAbsent || value.fragment.mayBeAbsent else { return whole }
    let source = value.kind == .time ? value.fragment : date
    return whole.only(if: source.isPresent)
  }

  private func part(_ code: Character?, of date: Fragment, clock: Fragment) throws(Untranslatable) -> Fragment {
    let spelt = date.call("text", .text)
    func name(among names: String, by function: String) -> Fragment {
      Fragment(
        "\(Fragment.literal(FormValue(names.words.map { FormValue($0) })))[\(function)(\(date.code)) - 1]", .text)
    }
    switch code {
    case "Y": return spelt.substring(0..<4)
    case "y": return spelt.substring(2..<4)
    case "m": return spelt.substring(5..<7)
    case "d": return spelt.substring(8..<10)
    case "n": return date.call("month", .number).call("text", .text)
    case "e": return date.call("day", .number).call("text", .text)
    case "b": return name(among: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec", by: "month")
    case "a": return name(among: "Mon Tue Wed Thu Fri Sat Sun", by: "weekday")
    case "H": return clock.substring(0..<2)
    case "h": return clock.substring(0..<2).call("number", .number).call("text", .text)
    case "M": return clock.substring(3..<5)
    case "S": return .text("00")
    case "3": return .text("000")
    default:
      throw Untranslatable("has '%\(code.map(String.init) ?? "")' in a date's format, which has no counterpart here")
    }
  }
}
