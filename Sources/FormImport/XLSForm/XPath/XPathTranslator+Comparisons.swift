import FormEngine

extension XPathTranslator {
  /// Finding a choice that is spelt nearly so takes too long in a longer list.
  private static let mostChoicesSearched = 200

  func compare(_ left: XPathValue, _ symbol: String, _ right: XPathValue) -> Fragment {
    guard symbol == "=" || symbol == "!=" else { return order(left, symbol, right) }
    let isNegated = symbol == "!="
    if left.kind == .boolean || right.kind == .boolean { return equate(left.truth, right.truth, isNegated: isNegated) }
    if left.fragment.constant != nil { return equate(right, toConstant: left, isNegated: isNegated) }
    if right.fragment.constant != nil { return equate(left, toConstant: right, isNegated: isNegated) }
    let ours = isNegated ? "!=" : "=="
    let test: Fragment
    if left.isNumber || right.isNumber || left.kind == .number && right.kind == .number {
      test = compare(numbers: left.number, ours, right.number)
    } else if left.kind == right.kind, left.kind == .date || left.kind == .time {
      test = left.fragment.compared(ours, right.fragment)
    } else {
      let mayBothBeEmpty = [left, right].allSatisfy { $0.fragment.mayBeAbsent || !$0.fragment.code.isIdentifier }
      if mayBothBeEmpty { return left.text.orEmpty.compared(ours, right.text.orEmpty) }
      return left.text.compared(ours, right.text)
    }
    // Two blanks are equal.
    guard [left, right].allSatisfy({ $0.fragment.mayBeAbsent && !$0.isNaNWhenAbsent }) else { return test }
    let presence = [left, right].map(\.fragment.isPresent)
    if isNegated { return .all([test, .any(presence)]) }
    return .any([test, .all(presence.map(\.negated))])
  }

  private func equate(_ a: Fragment, _ b: Fragment, isNegated: Bool) -> Fragment {
    guard let constant = (a.constant ?? b.constant)?.bool else {
      return a.orElse(.flag(false)).compared(isNegated ? "!=" : "==", b.orElse(.flag(false)))
    }
    let other = a.constant == nil ? a : b
    return constant != isNegated ? other : other.negated
  }

  private func equate(_ value: XPathValue, toConstant constant: XPathValue, isNegated: Bool) -> Fragment {
    func among(_ values: [FormValue], _ fragment: Fragment) -> Fragment {
      fragment.isAmong(values, isNegated: isNegated)
    }
    let spelling = constant.constantText ?? ""
    let isNumeric = value.isNumber || constant.isNumber
    let number = isNumeric ? XPathValue.number(in: spelling) : XPathValue.number(speltAs: spelling)
    if let own = value.constantText {
      guard isNumeric else { return .flag(isNegated != (own == spelling)) }
      let areEqual = number != nil && number == XPathValue.number(in: own)
      return .flag(isNegated != areEqual)
    }
    if spelling.isEmpty {
      guard !value.isNaNWhenAbsent else { return .flag(isNegated) }
      return isNegated ? value.fragment.isPresent : value.fragment.isPresent.negated
    }
    if let choices = value.choices {
      var names = [spelling]
      if constant.isNumber { names = choices.declared.filter { XPathValue.number(in: $0) == number }.sorted() }
      guard value.kind == .list else { return among(values(of: names, in: choices, sought: spelling), value.fragment) }
      let all = spelling.includes(" ") ? spelling.words : Array(names.prefix(1))
      let values = values(of: all, in: choices, sought: spelling)
      guard !values.isEmpty, values.count >= all.count else { return among([], value.fragment) }
      return among([FormValue(values)], value.fragment)
    }
    if isNumeric || value.kind == .number {
      return among(number.map { [Value.number($0).written] } ?? [], value.number.withoutDrift)
    }
    return among([FormValue(spelling)], value.text)
  }

  /// The values of the choices with these names. A test for a choice that the list lacks is a fault in the form.
  func values(of names: [String], in choices: SelectNames, sought: String) -> [FormValue] {
    // A filter tries every row of its own list, and few of them need to match.
    if case .row = focus { return choices.values(of: names) }
    if names.isEmpty || !names.allSatisfy(choices.declared.contains) {
      let isWorthSearching = sought.count > 2 && choices.declared.count <= Self.mostChoicesSearched
      let nearest = isWorthSearching ? sought.nearest(in: choices.declared.sorted()) : nil
      reading.warn(
        subject.narrowed(to: "a test of ${\(choices.question.name.clipped())}", at: .unknown),
        "is for the choice '\(sought.clipped())', which the list '\(choices.question.listName.clipped())' does not have"
          + (nearest.map { "; did you mean '\($0)'?" } ?? ""), as: .fault)
    }
    return choices.values(of: names)
  }

  private func order(_ left: XPathValue, _ symbol: String, _ right: XPathValue) -> Fragment {
    for side in [left, right] where side.number.isBlank {
      guard let text = side.constantText, !text.isEmpty, !side.isNaNWhenAbsent else { continue }
      if case .row = focus { continue }
      let advice = CalendarDate(text) == nil ? "" : "; write date('\(text)')"
      warn("orders by '\(text.clipped())', which is no number, so that is never true" + advice, as: .fault)
    }
    if left.kind == .time, right.kind == .time { return left.fragment.compared(symbol, right.fragment) }
    return compare(numbers: left.number, symbol, right.number)
  }

  private func compare(numbers a: XPathValue, _ symbol: String, _ b: XPathValue) -> Fragment {
    if a.isBlank || b.isBlank { return .flag(symbol == "!=") }
    if let first = a.day, let second = b.day { return first.compared(symbol, second) }
    if let first = a.fragment.number, let second = b.fragment.number, let comparison = Term.Comparison(rawValue: symbol)
    {
      return .flag(Evaluator.compare(.number(first), comparison, .number(second)).isTrue)
    }
    return a.withoutDrift.compared(symbol, b.withoutDrift)
  }

  /// `selected()`: whether a name is one of the words of a value.
  func selects(_ value: XPathValue, _ name: XPathValue) -> Fragment {
    if let sought = name.constantText?.trimmed {
      if sought.isEmpty, value.isBlank { return .flag(true) }
      if sought.isEmpty { return value.fragment.isPresent.negated }
      if let whole = value.constantText { return .flag(" \(whole) ".includes(" \(sought) ")) }
      if let choices = value.choices, value.kind != .list || !sought.includes(" ") {
        var names = [sought]
        if choices.haveSpaces {
          let holding = choices.offered.filter { " \($0) ".includes(" \(sought) ") }
          if !holding.isEmpty { names = holding }
        }
        return value.fragment.hasChosen(anyOf: values(of: names, in: choices, sought: sought))
      }
      if value.kind == .number { return compare(value, "=", XPathValue(.text(sought))) }
      if value.kind == .boolean, let flag = Bool(sought) { return flag ? value.fragment : value.fragment.negated }
    }
    let padded = [value, name].map { Fragment.concatenating([.text(" "), $0.text, .text(" ")]) }
    return padded[0].call("contains", .boolean, padded[1])
  }
}
