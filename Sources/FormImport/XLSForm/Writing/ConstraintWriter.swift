import FormEngine

/// Writes a question's constraint as bounds, a pattern or a check.
struct ConstraintWriter {
  private static let usualMessage: FormValue = "This answer is not allowed"

  let node: SurveyNode
  unowned let form: XLSFormWriter
  /// The answer, which a constraint checks only if it is present.
  let answer: XPathValue

  func add(to field: inout FormValue, in section: Section) {
    guard node.row["constraint"] != nil else { return }
    let reading = Reading(form, in: section, for: .rule)
    let message = message(in: section)
    var settings = field
    let assertion = assertion(in: reading) { conjunct, translator in
      // These have messages of their own, which say more than the usual one and less than the author's.
      try (take(bound: conjunct, into: &settings, translator) || take(pattern: conjunct, into: &settings, translator))
        && message == nil
    }
    let later = reading.awaited.map(\.node)
    let isBeyondReach = later.contains { $0.type.isContainer || $0.repeats != node.repeats }
    guard later.isEmpty || isBeyondReach else {
      form.map.warn(node.subject(in: "constraint"), "reads a later question, so it is checked after that one")
      return form.calculates.wait(for: later, then: addAfterwards)
    }
    reading.commit()
    guard let assertion else { return }
    if message == nil { field = settings }
    // A phone then shows its keys for digits.
    if field["min"].isBlank, settings["min"].spelling?.hasPrefix("-") == false { field.set("min", to: 0) }
    if assertion.constant != true { field.append(check(assertion, message: message), to: "checks") }
  }

  private func addAfterwards() {
    let section = form.openSection(around: node)
    let reading = Reading(form, in: section, for: .rule)
    let assertion = assertion(in: reading) { _, _ in false }
    guard reading.awaited.isEmpty else {
      return form.calculates.wait(for: reading.awaited.map(\.node), then: addAfterwards)
    }
    reading.commit()
    guard let assertion, assertion.constant != true else { return }
    let isBlank = answer.fragment.isPresent.negated
    section.entries.append(.check(check(.any([isBlank, assertion]), message: message(in: section))))
  }

  private func message(in section: Section) -> FormValue? {
    TextWriter(form: form, section: section).text("constraint_message", of: node, as: .plain, answer: answer)
  }

  private func check(_ assertion: Fragment, message: FormValue?) -> FormValue {
    FormValue.check(assertion, message: message ?? Self.usualMessage).at(node.subject(in: "constraint").origin)
  }

  /// - Parameter isTaken: Whether one of the parts that `and` joins has been written in another way.
  private func assertion(in reading: Reading, isTaken: (XPath, XPathTranslator) throws -> Bool) -> Fragment? {
    if let flag = node.row["constraint"]?.flag { return .flag(flag) }
    return reading.translate("constraint", of: node, otherwise: "it is not enforced") { translator, syntax in
      translator.answer = answer
      return .all(try syntax.conjuncts.filter { try !isTaken($0, translator) }.map(translator.condition))
    }
  }

  private func take(bound conjunct: XPath, into field: inout FormValue, _ translator: XPathTranslator) throws -> Bool {
    guard node.type == .integer || node.type == .decimal, let (left, symbol, right) = conjunct.binary,
      left.isJust(node.name), Fragment.mirror(of: symbol) != nil,
      let limit = try translator.value(of: right).number.fragment.number
    else { return false }
    let isLower = symbol.hasPrefix(">")
    let key = isLower ? "min" : "max"
    guard field[key].isBlank, let bound = inclusiveBound(limit, isLower: isLower, isStrict: !symbol.hasSuffix("="))
    else { return false }
    field.set(key, to: Value.number(bound).written.at(translator.subject.origin))
    return true
  }

  /// A field's bounds are inclusive, and only a whole number has a next one that a strict bound can become.
  private func inclusiveBound(_ limit: ExactDecimal, isLower: Bool, isStrict: Bool) -> ExactDecimal? {
    if node.type == .decimal { return isStrict ? nil : limit }
    guard limit.decimals == 0 else { return nil }
    guard isStrict else { return limit }
    return limit.adding(ExactDecimal(isLower ? 1 : -1))
  }

  private func take(pattern conjunct: XPath, into field: inout FormValue, _ translator: XPathTranslator) throws -> Bool
  {
    guard node.type == .text, field["pattern"].isBlank, case .call("regex", let arguments) = conjunct,
      arguments.count == 2,
      arguments[0].isJust(node.name)
    else { return false }
    field.set("pattern", to: FormValue(try XPathTranslator.pattern(try translator.value(of: arguments[1]).text).source))
    return true
  }
}
