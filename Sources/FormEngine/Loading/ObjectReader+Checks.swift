extension ObjectReader {
  /// The object's `checks`.
  ///
  /// - Parameter targets: The ids in the step itself that its check may name in `field`, or `nil` for a field's own checks.
  func checks(blaming targets: [String]?) -> [Check] {
    list("checks").compactMap { ObjectReader($0, "a check", names: names)?.check(blaming: targets) }
  }

  private func check(blaming targets: [String]?) -> Check? {
    allow(["assert", "message"], targets == nil ? [] : ["field"])
    require("assert")
    require("message")
    let field = targets == nil ? nil : string("field")
    var earlierSlot: Int?
    if let field, let targets, !targets.contains(field) {
      if let binding = names[field], binding.slot >= 0, binding.shape.type.itemID == nil, field != "index" {
        earlierSlot = binding.slot
      } else {
        let suggestion = names.findings.suggest(field, from: targets)
        fail(
          .unknownName, "field", "neither this step nor an earlier one has a field '\(field)'", suggestion: suggestion)
      }
    }
    let assertion = formula("assert", .boolean)
    let message = text("message")
    guard let assertion, let message else { return nil }
    return Check(assertion: assertion, message: message, field: field, slotOfEarlierField: earlierSlot)
  }
}
