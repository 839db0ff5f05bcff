import FormEngine

/// A piece of an expression in our language, with what is known about its value.
struct Fragment {
  enum Kind: String {
    case boolean, number, text, date, time, datetime, file, location, list
    /// A choice whose value may be of any plain kind.
    case choice
    /// A repeat, a matrix or a multiple text.
    case whole
  }

  /// How loosely it binds, for adding no more parentheses than are needed.
  enum Level: Comparable { case atom, product, sum, fallback, comparison, and, or, choice }

  /// Past this many bytes, an expression is given up.
  private static let longest = 100_000

  var code: String
  var kind: Kind
  var level = Level.atom
  var constant: FormValue?
  var mayBeAbsent = false
  /// The values that a choice, a yes or no, or each element of a list can take.
  var domain: [FormValue]?
  /// The name in the source that it reads, if it is no more than that.
  var name: String?
  /// What it is the negation of, if it is one.
  var opposite: (code: String, level: Level)?
  /// The elements of a list that is not constant, or the fields of a whole.
  var parts: [Fragment] = []

  init(_ code: String, _ kind: Kind, _ level: Level = .atom, mayBeAbsent: Bool = false) {
    self.code = code
    self.kind = kind
    self.level = level
    self.mayBeAbsent = mayBeAbsent
  }

  init(constant: FormValue) {
    let kind: Kind =
      switch constant.content {
      case .list: .list
      case .boolean: .boolean
      case .text, .blank: .text
      case .number, .object: .number
      }
    self.init(Self.literal(constant), kind)
    self.constant = constant
  }

  init(_ number: ExactDecimal) { self.init(constant: Value.number(number).written) }

  static let today = Fragment("today()", .date)

  static func flag(_ value: Bool) -> Fragment { Fragment(constant: FormValue(value)) }
  static func text(_ value: String) -> Fragment { Fragment(constant: FormValue(value)) }
  static func date(_ value: CalendarDate) -> Fragment { Fragment("date('\(value)')", .date) }

  /// The language has no literal for this, and the least of no values has any type.
  static func absent(_ kind: Kind) -> Fragment {
    var absent = Fragment("min([])", kind, mayBeAbsent: true)
    absent.constant = .blank
    return absent
  }

  static func list(_ elements: [Fragment]) -> Fragment {
    Fragment("[" + elements.map(\.code).joined(separator: ", ") + "]", .list, mayBeAbsent: true)
  }

  static func literal(_ value: FormValue) -> String {
    if let list = value.list { return "[" + list.map(literal).joined(separator: ", ") + "]" }
    if value.isBlank { return "".asExpressionLiteral }
    if let text = value.string { return text.asExpressionLiteral }
    return Value(scalar: value)?.written.spelling ?? "0"
  }

  /// An expression that uses a part twice can double at each level.
  @discardableResult
  func checkedForLength() throws(Untranslatable) -> Fragment {
    guard code.utf8.count < Self.longest else { throw Untranslatable("is too long") }
    return self
  }

  func code(within limit: Level) -> String { level <= limit ? code : "(\(code))" }

  /// The condition as a form file writes it, which is not at all if it always holds.
  var written: FormValue? { constant == true ? nil : FormValue(code) }

  /// The condition as a field's `required`.
  func writtenAsRequired(at origin: Origin) -> FormValue? {
    if constant == false { return false }
    return written?.at(origin)
  }

  func call(_ function: String, _ kind: Kind, _ others: Fragment...) -> Fragment {
    let arguments = [self] + others
    return Fragment(
      "\(function)(\(arguments.map(\.code).joined(separator: ", ")))", kind,
      mayBeAbsent: arguments.contains(where: \.mayBeAbsent))
  }

  /// How many elements a list has. `count` says `size` of a `filter` in one word.
  var count: Fragment {
    // Whatever follows a filter's own parenthesis ends in a name or a bracket.
    let isFiltered = level == .atom && code.hasPrefix("filter(") && code.hasSuffix(")")
    guard isFiltered else { return Fragment("size(\(code))", .number) }
    return Fragment("count" + code.dropFirst("filter".count), .number)
  }

  func member(_ name: String, _ kind: Kind) -> Fragment {
    Fragment("\(code(within: .atom)).\(name)", kind, mayBeAbsent: true)
  }

  /// - Parameter place: Counted from 0.
  func element(at place: Fragment, _ kind: Kind) -> Fragment {
    Fragment("\(code(within: .atom))[\(place.code)]", kind, mayBeAbsent: true)
  }

  func orElse(_ fallback: Fragment) -> Fragment {
    guard mayBeAbsent else { return self }
    guard constant == nil else { return fallback }
    return Fragment(
      "\(code(within: .fallback)) ?? \(fallback.code(within: .fallback))", kind, .fallback,
      mayBeAbsent: fallback.mayBeAbsent)
  }

  var orZero: Fragment { orElse(Fragment(constant: 0)) }
  var orEmpty: Fragment { orElse(.text("")) }

  /// The result of the first case whose condition holds. All the results have one kind.
  static func choosing(_ cases: [(condition: Fragment, result: Fragment)], otherwise: Fragment) -> Fragment {
    let open = cases.prefix { $0.condition.constant != true }.filter { $0.condition.constant == nil }
    let last = cases.first { $0.condition.constant == true }?.result ?? otherwise
    guard let first = open.first else { return last }
    let tests = open.map { "\($0.condition.code(within: .or)) ? \($0.result.code(within: .or)) : " }
    return Fragment(
      tests.joined() + last.code, first.result.kind, .choice,
      mayBeAbsent: last.mayBeAbsent || open.contains(where: \.result.mayBeAbsent))
  }

  /// The value while a condition holds, and otherwise absent.
  func only(if condition: Fragment) -> Fragment { .choosing([(condition, self)], otherwise: .absent(kind)) }
}
