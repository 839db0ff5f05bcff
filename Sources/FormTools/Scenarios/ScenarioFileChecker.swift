import FormEngine

/// Finds the keys of a scenarios file that are missing, unknown or of the wrong type.
struct ScenarioFileChecker {
  /// What the value of a key must be.
  private struct Rule: Sendable {
    let expected: String
    let holds: @Sendable (FormValue) -> Bool

    static let text = Rule(expected: "a text") { $0.string != nil }
    static let object = Rule(expected: "an object") { $0.members != nil }
    static let list = Rule(expected: "a list") { $0.list != nil }
    static let flag = Rule(expected: "true or false") { $0.bool != nil }
    static let date = Rule(expected: "a date such as \"2026-12-25\"") { $0.date != nil }
    static let format = Rule(expected: "1") { $0.int == 1 }
    static let route = Rule(expected: "a list of step ids") { $0.list?.allSatisfy { $0.string != nil } == true }
    static let errors = Rule(expected: "a list of objects with a path and a code") {
      $0.list?.allSatisfy { $0["path"].string != nil && $0["code"].string != nil } == true
    }
  }

  private var findings: [Finding] = []

  static func findings(in document: FormValue) -> [Finding] {
    if let format = document["format"].int, format > 1 {
      return [Finding(.newerFormat, "these scenarios were made for a newer wizard", at: Location(document["format"]))]
    }
    var checker = ScenarioFileChecker()
    checker.check(document, "a scenarios file", ["format": .format, "scenarios": .list], required: "scenarios")
    for scenario in document["scenarios"].list ?? [] { checker.check(scenario: scenario) }
    return checker.findings
  }

  private mutating func check(scenario: FormValue) {
    let rules: KeyValuePairs<String, Rule> = [
      "name": .text, "today": .date, "inputs": .object, "answers": .object, "expect": .object, "generated": .flag,
    ]
    check(scenario, "a scenario", rules, required: "name")
    guard let expect = scenario.member("expect"), let first = expect.keys?.first else { return }
    check(
      expect, "'expect'", ["outcome": .text, "values": .object, "route": .route, "errors": .errors], required: first)
  }

  private mutating func check(
    _ object: FormValue, _ what: String, _ rules: KeyValuePairs<String, Rule>, required: String
  ) {
    guard let members = object.members, object.member(required) != nil else {
      return findings.append(
        Finding(.missingKey, "expected \(what): an object with '\(required)'", at: Location(object)))
    }
    for member in members where !["$schema", "$comment"].contains(member.key) {
      guard let rule = rules.first(where: { $0.key == member.key })?.value else {
        let suggestion = member.key.nearest(in: rules.map(\.key)).map { "did you mean '\($0)'?" }
        findings.append(
          Finding(
            .unknownKey, "\(what) has no key '\(member.key)'", at: Location(member.offset), suggestion: suggestion))
        continue
      }
      if !rule.holds(member.value) {
        findings.append(Finding(.invalidValue, "'\(member.key)' must be \(rule.expected)", at: Location(member.value)))
      }
    }
  }
}
