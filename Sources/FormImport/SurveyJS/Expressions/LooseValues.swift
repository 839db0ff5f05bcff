import FormEngine

/// SurveyJS's loose comparisons, on constants. The importer applies them to each declared choice in turn.
extension FormValue {
  var looseNumber: ExactDecimal? {
    bool.map { ExactDecimal($0 ? 1 : 0) } ?? spelling.flatMap { ExactDecimal($0.trimmed) }
  }
  var isTruthy: Bool { !isEmptyAnswer && (string != nil || looseNumber != .zero) }

  func looselyEquals(_ other: FormValue) -> Bool {
    if isEmptyAnswer || other.isEmptyAnswer { return isEmptyAnswer == other.isEmptyAnswer }
    if list != nil || other.list != nil {
      guard let ours = list, let theirs = other.list else { return false }
      return ours.count == theirs.count && ours.allSatisfy { theirs.contains(where: $0.looselyEquals) }
    }
    return spelling?.caseless == other.spelling?.caseless || looseNumber != nil && looseNumber == other.looseNumber
  }

  private func looselyContains(_ part: FormValue) -> Bool {
    if let list { return !list.isEmpty && part.parts.allSatisfy { list.contains(where: $0.looselyEquals) } }
    let text = part.parts.compactMap(\.spelling).joined(separator: ",")
    return !text.isEmpty && spelling?.lowercased().includes(text.lowercased()) == true
  }

  private func looselyPrecedes(_ other: FormValue) -> Bool {
    if let a = looseNumber, let b = other.looseNumber { return a < b }
    return string.flatMap { a in other.string.map { a < $0 } } ?? false
  }

  func satisfies(_ comparison: String, _ other: FormValue) -> Bool {
    switch comparison {
    case "=": looselyEquals(other)
    case "<": looselyPrecedes(other)
    case ">": other.looselyPrecedes(self)
    case "<=": looselyEquals(other) || looselyPrecedes(other)
    case ">=": looselyEquals(other) || other.looselyPrecedes(self)
    case "contains": looselyContains(other)
    case "allof": !isEmptyAnswer && other.parts.allSatisfy(looselyContains)
    case _ where isEmptyAnswer || other.isEmptyAnswer: other.isEmptyAnswer
    default: list == nil ? other.looselyContains(self) : other.parts.contains(where: looselyContains)
    }
  }
}

extension Fragment {
  /// Whether it is one of the values, or absent, for which `holds` is true.
  func restricted(to holds: (FormValue) -> Bool) -> Fragment {
    let values = domain ?? []
    let isInverted = holds(.blank)
    let listed = values.filter { holds($0) != isInverted }
    if listed.count == values.count, values.count > 1 { return isInverted ? isPresent.negated : isPresent }
    if listed == [true], kind == .boolean { return isInverted ? negated : Fragment(code, .boolean, level) }
    return isAmong(listed, isNegated: isInverted)
  }

  /// Whether JavaScript takes it as true.
  var truth: Fragment {
    if let constant { return .flag(constant.isTruthy) }
    if domain != nil, kind != .list { return restricted(to: \.isTruthy) }
    if kind == .number { return orZero.compared("!=", Fragment(constant: 0)) }
    return kind == .boolean ? self : isPresent
  }
}
