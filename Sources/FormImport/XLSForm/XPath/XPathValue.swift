import FormEngine

/// A fragment, with what it takes to convert it as XPath would. What is blank there is absent here.
struct XPathValue {
  /// How far a number can be from the true one.
  enum Exactness: Comparable {
    case whole, exact
    /// It is right to 28 digits.
    case quotient
    /// It was made from a rounded number, as 1 / 3 * 3 is, so it may lie just beside a whole one.
    case drifting

    /// What it is once the number has been cut to the digits that can be kept.
    var afterRounding: Exactness { self == .quotient ? .drifting : self }
  }

  var fragment: Fragment
  var exactness = Exactness.exact
  /// Whether it is a text to XPath, though it is a number here. A choice's name is.
  var isSpelt = false
  /// Arithmetic on a blank gives NaN, which unlike a blank equals nothing.
  var isNaNWhenAbsent = false
  /// The date that this number of days stands for.
  var day: Fragment?
  /// What can be chosen, if it is the answer to a select.
  var choices: SelectNames?

  init(_ fragment: Fragment, _ exactness: Exactness = .exact) {
    self.fragment = fragment
    self.exactness = fragment.number.map { $0.decimals == 0 ? .whole : .exact } ?? exactness
  }

  /// The result of arithmetic.
  init(computed fragment: Fragment, _ exactness: Exactness) {
    self.init(fragment, exactness)
    isNaNWhenAbsent = true
  }

  init(days date: Fragment) {
    self.init(computed: Self.epoch.call("days_between", .number, date), .whole)
    day = date
  }

  /// Drift lies beyond this many decimals.
  private static let steadyDecimals = 12

  static var blank: XPathValue { XPathValue(.text("")) }
  private static let epoch = Fragment("date('1970-01-01')", .date)

  var kind: Fragment.Kind { fragment.kind }
  var isBlank: Bool { fragment.constant?.isBlank == true || fragment.constant == "" }
  /// Whether XPath has it as a number.
  var isNumber: Bool { kind == .number && !isSpelt }
  var constantText: String? { fragment.constant == nil ? nil : text.constant?.string }

  var truth: Fragment {
    if kind == .boolean { return fragment }
    if let number = fragment.number, !isSpelt { return .flag(number != .zero) }
    if fragment.constant != nil { return .flag(!isBlank) }
    guard isNumber else { return fragment.isPresent }
    return fragment.orZero.compared("!=", Fragment(constant: 0))
  }

  var text: Fragment {
    if let constant = fragment.constant {
      let forBlank = isNaNWhenAbsent ? "NaN" : ""
      return .text(constant.spelling ?? forBlank)
    }
    switch kind {
    case .text: return fragment
    case .list: return fragment.call("join", .text, .text(" "))
    case .file: return fragment.member("name", .text)
    case .datetime: return fragment.call("date", .date).call("text", .text)
    case .location:
      let parts = (0..<4).map { part(ofLocation: $0) }
      return Fragment.list(parts).call("join", .text, .text(" "))
    default:
      let short = exactness < .quotient ? fragment : fragment.rounded(to: Fragment.decimalsOfQuotients)
      let spelt = short.call("text", .text)
      guard isNaNWhenAbsent else { return spelt }
      return spelt.orElse(.text("NaN"))
    }
  }

  func part(ofLocation place: Int) -> Fragment {
    let names = ["latitude", "longitude", "altitude", "accuracy"]
    return names.indices.contains(place) ? fragment.member(names[place], .number) : .absent(.number)
  }

  var number: XPathValue {
    switch kind {
    case .number:
      var number = self
      number.isSpelt = false
      return number
    case .date, .datetime: return XPathValue(days: date)
    case .boolean:
      return XPathValue(.choosing([(fragment, Fragment(constant: 1))], otherwise: Fragment(constant: 0)), .whole)
    default:
      if let text = constantText {
        return XPathValue(computed: Self.number(in: text).map(Fragment.init) ?? .absent(.number), .exact)
      }
      var number = text.call("number", .number)
      number.mayBeAbsent = true
      return XPathValue(computed: number, .exact)
    }
  }

  /// The number that XPath reads in a text.
  static func number(in text: String) -> ExactDecimal? {
    let figure = text.trimmed
    guard figure.utf8.contains(where: \.isDigit), figure.utf8.allSatisfy({ $0.isDigit || "-.,".utf8.contains($0) })
    else { return nil }
    let parts = figure.split(omittingEmptySubsequences: false) { $0 == "." || $0 == "," }
    guard parts.count <= 2 else { return nil }
    let whole = parts[0].contains(where: \.isNumber) ? parts[0] : parts[0] + "0"
    guard let number = ExactDecimal("\(whole).\(parts.dropFirst().joined())0"), number.fitsInField else { return nil }
    return number
  }

  /// The number that is spelt just so, which `007` and `1.0` are not.
  static func number(speltAs text: String) -> ExactDecimal? {
    guard let number = number(in: text), number.text() == text else { return nil }
    return number
  }

  /// The number with any drift taken off, as ODK's comparisons allow for it.
  var withoutDrift: Fragment { exactness == .drifting ? fragment.rounded(to: Self.steadyDecimals) : fragment }

  var truncated: XPathValue {
    let number = number
    if number.exactness == .whole { return number }
    return XPathValue(computed: number.withoutDrift.call("trunc", .number), .whole)
  }

  var date: Fragment {
    if isBlank { return .absent(.date) }
    switch kind {
    case .date: return fragment
    case .datetime: return fragment.call("date", .date)
    case .number: return day ?? Self.epoch.call("add_days", .date, truncated.fragment)
    default:
      if let constant = constantText {
        return CalendarDate(String(constant.prefix(ISOLength.date))).map(Fragment.date) ?? .absent(.date)
      }
      let isDate = text.call("matches", .boolean, .text(#"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01]).*"#))
      return text.substring(0..<ISOLength.date).call("date", .date).only(if: isDate)
    }
  }
}

extension Fragment {
  func substring(_ range: Range<Int>) -> Fragment {
    call("substring", .text, Fragment(ExactDecimal(range.lowerBound)), Fragment(ExactDecimal(range.upperBound)))
  }
}
