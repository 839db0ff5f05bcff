import FormEngine

extension QuestionImporter {
  /// - Parameter when: When the question is asked.
  func add(_ validator: FormValue, to field: inout FormValue, value: Fragment, when: Fragment? = nil) {
    let name = validator["type"].string?.lowercased() ?? ""
    let kind = name.hasSuffix("validator") ? String(name.dropLast("validator".count)) : name
    let message = context.text(validator["text"], owner: owner)
    let options = field["type"].string.flatMap(FieldKinds.named)?.options ?? []
    func check(_ assertion: Fragment, _ usual: String) {
      Self.addCheck(assertion, message: message ?? FormValue(usual), from: validator, to: &field)
    }
    /// A bound stays one unless it has a message of its own, which only a check can carry.
    func bound(_ property: String, as option: String, on measure: Fragment) {
      guard let limit = validator[property].looseNumber, limit != .zero || property.hasSuffix("Value") else { return }
      let written = Value.number(limit).written
      if message == nil, options.contains(option), field[option].isBlank { return field.set(option, to: written) }
      if property.hasPrefix("min") {
        check(measure.compared(">=", Fragment(constant: written)), "This must be at least \(limit.text())")
      } else {
        check(measure.compared("<=", Fragment(constant: written)), "This must be at most \(limit.text())")
      }
    }
    let spelt = value.kind == .text ? value : value.call("text", .text)
    switch kind {
    case _ where ["warning", "info"].contains(validator["notificationType"].string):
      context.warn(owner, "a validator that only advises", as: .looks)
    case "email" where field["type"] == "email": break
    case "numeric" where value.kind == .number:
      bound("minValue", as: "min", on: value)
      bound("maxValue", as: "max", on: value)
    case "numeric" where value.kind == .text:
      check(spelt.call("matches", .boolean, .text(#"-?\d+(\.\d+)?"#)), "This must be a number")
    case "answercount" where value.kind == .list:
      bound("minCount", as: "min", on: value.call("size", .number))
      bound("maxCount", as: "max", on: value.call("size", .number))
    case "text" where value.kind != .list:
      bound("minLength", as: "minLength", on: spelt.call("size", .number))
      bound("maxLength", as: "maxLength", on: spelt.call("size", .number))
      if validator["allowDigits"] == false {
        check(spelt.call("matches", .boolean, .text(#"\D*"#)), "This must have no digits")
      }
    case "regex" where value.kind != .list:
      guard let source = validator["regex"].string,
        let pattern = wholePattern(source, ignoresCase: validator["caseInsensitive"] == true)
      else { return }
      guard options.contains("pattern"), field["pattern"].isBlank else {
        return check(spelt.call("matches", .boolean, .text(pattern)), "This is not in the right format")
      }
      field.set("pattern", to: FormValue(pattern))
      field.set("patternMessage", to: message)
    case "expression": add(expressionOf: validator, to: &field, message: message, when: when)
    default:
      context.warn(owner, "has a '\(name.clipped())' validator that does not suit it or is unknown; it is not enforced")
    }
  }

  private static func addCheck(
    _ assertion: Fragment, message: FormValue, from validator: FormValue, to field: inout FormValue
  ) {
    guard assertion.constant != true else { return }
    field.append(FormValue.check(assertion, message: message).at(validator.offset), to: "checks")
  }

  private func add(expressionOf validator: FormValue, to field: inout FormValue, message: FormValue?, when: Fragment?) {
    let words = message ?? "This answer does not fit with the others"
    func translate() -> Fragment? {
      let owner = owner.narrowed(to: "in a validator", at: .unknown)
      return context.expression(
        "expression", of: validator, owner: owner, later: .refuse, otherwise: "it is not enforced")?.truth
    }
    if let assertion = context.tentatively(translate) {
      if when != nil { require(&field, unless: whileBlank(translate), message: message) }
      return Self.addCheck(assertion, message: words, from: validator, to: &field)
    }
    // It may read a later question on its page.
    let applies = Fragment.all([context.enclosing, when ?? shown])
    context.lateRules.append {
      translate().map { FormValue.check(.any([applies.negated, $0]), message: words).at(validator.offset) }
    }
  }

  /// SurveyJS runs an expression on a blank too, and our checks need a value. So a blank that fails it is required.
  private func require(_ field: inout FormValue, unless blankPasses: Fragment?, message: FormValue?) {
    guard let blankPasses, blankPasses.constant != true, let required = field.member("required") else { return }
    let before = required.string.map { [Fragment($0, .boolean, .choice)] } ?? []
    field.set("required", to: Fragment.any(before + [blankPasses.negated]).written)
    if let message, field["messages"]["required"].isBlank {
      field.set("messages", to: field["messages"].with(["required": message]))
    }
  }

  private func whileBlank(_ translate: () -> Fragment?) -> Fragment? {
    context.scope.blanked = name
    defer { context.scope.blanked = nil }
    return translate()
  }

  /// SurveyJS finds a match anywhere, and our patterns match the whole.
  private func wholePattern(_ source: String, ignoresCase: Bool) -> String? {
    let isAnchored = source.hasPrefix("^") && source.hasSuffix("$") && !source.hasSuffix("\\$") && !source.contains("|")
    var pattern = isAnchored ? String(source.dropFirst().dropLast()) : #"[\s\S]*(?:\#(source))[\s\S]*"#
    if ignoresCase { pattern = "(?i)" + pattern }
    do {
      return try Pattern(imported: pattern).source
    } catch {
      context.warn(owner, error.reason + "; it is not enforced")
      return nil
    }
  }
}
