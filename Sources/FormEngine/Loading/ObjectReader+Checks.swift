extension ObjectReader {
  /// The object's `checks`.
  ///
  /// - Parameter targets: The ids that a step's check may name in `field`, or `nil` for a field's own checks.
  func checks(blaming targets: [String]?) -> [Check] {
    list("checks").compactMap { ObjectReader($0, "a check", names: names)?.check(blaming: targets) }
  }

  private func check(blaming targets: [String]?) -> Check? {
    allow(["assert", "message"], targets == nil ? [] : ["field"])
    require("assert")
    require("message")
    let field = targets == nil ? nil : string("field")
    if let field, let targets, !targets.contains(field) {
      let suggestion = names.findings.suggest(field, from: targets)
      fail(.unknownName, "field", "this step has no field '\(field)'", suggestion: suggestion)
    }
    let assertion = formula("assert", .boolean)
    let message = text("message")
    guard let assertion, let message else { return nil }
    return Check(assertion: assertion, message: message, field: field)
  }
}
