import FormEngine

extension Fragment {
  static func all(_ parts: [Fragment]) -> Fragment { junction(parts, "&&", .and, decisive: false) }
  static func any(_ parts: [Fragment]) -> Fragment { junction(parts, "||", .or, decisive: true) }

  private static func junction(_ parts: [Fragment], _ symbol: String, _ level: Level, decisive: Bool) -> Fragment {
    if parts.contains(where: { $0.constant?.bool == decisive }) { return flag(decisive) }
    let open = parts.filter { $0.constant == nil }
    guard open.count > 1 else { return open.first ?? flag(!decisive) }
    return Fragment(open.map { $0.code(within: level) }.uniqued().joined(separator: " \(symbol) "), .boolean, level)
  }

  var negated: Fragment {
    if let constant { return .flag(constant != true) }
    if let opposite { return Fragment(opposite.code, .boolean, opposite.level) }
    var negation = Fragment("!" + code(within: .atom), .boolean)
    // Negated twice, an absent value is false.
    if !mayBeAbsent { negation.opposite = (code, level) }
    return negation
  }

  var isPresent: Fragment {
    if let constant { return .flag(!constant.isEmptyAnswer) }
    guard parts.isEmpty else { return .any(parts.map(\.isPresent)) }
    return Fragment("has(\(code))", .boolean)
  }

  func compared(_ symbol: String, _ other: Fragment) -> Fragment {
    Fragment("\(code(within: .fallback)) \(symbol) \(other.code(within: .fallback))", .boolean, .comparison)
  }

  /// Whether it is one of the values, or with `isNegated` none of them.
  func isAmong(_ values: [FormValue], isNegated: Bool = false) -> Fragment {
    guard let first = values.first else { return .flag(isNegated) }
    if values.count == 1 { return compared(isNegated ? "!=" : "==", Fragment(constant: first)) }
    let test = compared("in", Fragment(constant: FormValue(values)))
    return isNegated ? test.negated : test
  }

  /// Whether a list holds one of the values.
  func holds(anyOf values: [FormValue]) -> Fragment { .any(values.map { Fragment(constant: $0).compared("in", self) }) }

  /// Whether the answer to a question with choices is or holds one of the values.
  func hasChosen(anyOf values: [FormValue]) -> Fragment { kind == .list ? holds(anyOf: values) : isAmong(values) }

  /// The comparison that holds with its sides swapped.
  static func mirror(of symbol: String) -> String? { ["<": ">", ">": "<", "<=": ">=", ">=": "<="][symbol] }
}
