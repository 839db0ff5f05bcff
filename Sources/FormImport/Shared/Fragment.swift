import FormEngine

/// A piece of an expression in our language, with what is known about its value.
struct Fragment {
  enum Kind: String {
    case boolean, number, text, date, time, choice, list
    /// A repeat, a matrix or a multiple text.
    case whole
  }

  /// How loosely it binds, for adding no more parentheses than are needed.
  enum Level: Comparable { case atom, product, sum, fallback, comparison, and, or, choice }

  var code: String
  var kind: Kind
  var level = Level.atom
  var constant: FormValue?
  /// The values that a choice, a yes or no, or each element of a list can take.
  var domain: [FormValue]?
  var mayBeAbsent = false
  /// The condition of a question that has a default, which SurveyJS reads even while the question is hidden.
  var defaultAppliesWhen: String?
  /// The SurveyJS name that it reads, if it is no more than that.
  var name: String?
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

  static func flag(_ value: Bool) -> Fragment { Fragment(constant: FormValue(value)) }

  static func literal(_ value: FormValue) -> String {
    if let list = value.list { return "[" + list.map(literal).joined(separator: ", ") + "]" }
    guard let text = value.isBlank ? "" : value.string else { return Value(scalar: value)?.written.spelling ?? "0" }
    return text.asExpressionLiteral
  }

  func code(within limit: Level) -> String { level <= limit ? code : "(\(code))" }

  static func all(_ parts: [Fragment]) -> Fragment { junction(parts, "&&", .and, decisive: false) }
  static func any(_ parts: [Fragment]) -> Fragment { junction(parts, "||", .or, decisive: true) }

  private static func junction(_ parts: [Fragment], _ symbol: String, _ level: Level, decisive: Bool) -> Fragment {
    if parts.contains(where: { $0.constant?.bool == decisive }) { return flag(decisive) }
    let open = parts.filter { $0.constant == nil }
    guard open.count > 1 else { return open.first ?? flag(!decisive) }
    return Fragment(open.map { $0.code(within: level) }.uniqued().joined(separator: " \(symbol) "), .boolean, level)
  }

  var negated: Fragment { constant.map { .flag(!$0.isTruthy) } ?? Fragment("!" + code(within: .atom), .boolean) }

  var isPresent: Fragment {
    if let constant { return .flag(!constant.isEmptyAnswer) }
    return parts.isEmpty ? Fragment("has(\(code))", .boolean) : .any(parts.map(\.isPresent))
  }

  func compared(_ symbol: String, _ other: Fragment) -> Fragment {
    Fragment("\(code(within: .fallback)) \(symbol) \(other.code(within: .fallback))", .boolean, .comparison)
  }

  /// Whether it is one of the values, or absent, for which `holds` is true.
  func restricted(to holds: (FormValue) -> Bool) -> Fragment {
    let values = domain ?? []
    let isInverted = holds(.blank)
    let listed = values.filter { holds($0) != isInverted }
    guard let first = listed.first else { return .flag(isInverted) }
    if listed.count == values.count, values.count > 1 { return isInverted ? isPresent.negated : isPresent }
    if listed.count == 1, kind == .boolean, first == true {
      return isInverted ? negated : Fragment(code, .boolean, level)
    }
    if listed.count == 1 { return compared(isInverted ? "!=" : "==", Fragment(constant: first)) }
    let test = compared("in", Fragment(constant: FormValue(listed)))
    return isInverted ? test.negated : test
  }

  /// Whether JavaScript takes it as true.
  var truth: Fragment {
    if let constant { return .flag(constant.isTruthy) }
    if domain != nil, kind != .list { return restricted(to: \.isTruthy) }
    if kind == .number { return orElse("0").compared("!=", Fragment(constant: 0)) }
    return kind == .boolean ? self : isPresent
  }

  func orElse(_ fallback: String) -> Fragment {
    mayBeAbsent ? Fragment("\(code(within: .fallback)) ?? \(fallback)", kind, .fallback) : self
  }

  func call(_ function: String, _ kind: Kind, _ arguments: String...) -> Fragment {
    Fragment("\(function)(\(([code] + arguments).joined(separator: ", ")))", kind, mayBeAbsent: mayBeAbsent)
  }
}
