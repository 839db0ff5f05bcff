import FormEngine

/// A form's `.tests.json`. It is changed by splicing its text, so that the author's layout and comments survive.
package struct ScenarioFile {
  private let bytes: [UInt8]
  private let list: FormValue

  package var scenarios: [Scenario] { (list.list ?? []).map(Scenario.init) }
  package var text: String { String(decoding: bytes, as: UTF8.self) }

  package init(text: String?) throws(FormProblems) {
    bytes = Array((text ?? "{\n  \"format\": 1,\n  \"scenarios\": [\n  ]\n}\n").utf8)
    let document = try FormValue(json: bytes, limit: Limits.formBytes, what: "the scenarios file")
    list = document["scenarios"]
    var findings: [Finding] = []
    func check(
      _ object: FormValue, _ what: String, _ keys: KeyValuePairs<String, (String, (FormValue) -> Bool)>,
      required: String
    ) {
      guard let members = object.members, object.member(required) != nil else {
        return findings.append(
          Finding(.missingKey, "expected \(what): an object with '\(required)'", at: Location(object)))
      }
      for member in members where !["$schema", "$comment"].contains(member.key) {
        guard let (expected, holds) = keys.first(where: { $0.key == member.key })?.value else {
          let suggestion = member.key.nearest(in: keys.map(\.key)).map { "did you mean '\($0)'?" }
          findings.append(
            Finding(
              .unknownKey, "\(what) has no key '\(member.key)'", at: Location(member.offset), suggestion: suggestion))
          continue
        }
        if !holds(member.value) {
          findings.append(Finding(.invalidValue, "'\(member.key)' must be \(expected)", at: Location(member.value)))
        }
      }
    }
    if document["format"].int ?? 1 > 1 {
      findings = [
        Finding(.newerFormat, "these scenarios were made for a newer wizard", at: Location(document["format"]))
      ]
    } else {
      let text: (String, (FormValue) -> Bool) = ("a text", { $0.string != nil })
      let object: (String, (FormValue) -> Bool) = ("an object", { $0.members != nil })
      check(
        document, "a scenarios file", ["format": ("1", { $0.int == 1 }), "scenarios": ("a list", { $0.list != nil })],
        required: "scenarios")
      for scenario in list.list ?? [] {
        check(
          scenario, "a scenario",
          [
            "name": text, "today": ("a date such as \"2026-12-25\"", { $0.date != nil }), "inputs": object,
            "answers": object, "expect": object,
            "generated": ("true or false", { $0.bool != nil }),
          ], required: "name")
        guard let expect = scenario.member("expect"), let first = expect.keys?.first else { continue }
        check(
          expect, "'expect'",
          [
            "outcome": text, "values": object,
            "route": ("a list of step ids", { $0.list?.allSatisfy { $0.string != nil } == true }),
            "errors": (
              "a list of objects with a path and a code",
              { $0.list?.allSatisfy { $0["path"].string != nil && $0["code"].string != nil } == true }
            ),
          ], required: first)
      }
    }
    guard findings.isEmpty else { throw FormProblems(SourceText(bytes: bytes).problems(from: findings)) }
  }

  /// How many more bytes it can take and still be read.
  package var room: Int { Limits.formBytes - bytes.count }

  static func lines(of scenario: Scenario) -> String {
    let lines = JSONWriter.indented(scenario.source, width: 100).utf8.split(separator: UInt8(ascii: "\n"))
    return lines.map { "\n    " + String(decoding: $0, as: UTF8.self) }.joined()
  }

  /// The file's text without the scenarios at `removed`, and with `added` at the end.
  package func text(adding added: [Scenario], removing removed: Set<Int> = []) -> String {
    let elements = list.list ?? []
    var result = Array(bytes[...Int(list.offset)])
    var copied = Int(list.offset) + 1
    var needsComma = false
    for (index, element) in elements.enumerated() {
      var lead = bytes[copied..<Int(element.offset)]
      copied = JSONReader.end(of: element, in: bytes)
      guard !removed.contains(index) else { continue }
      if !needsComma, index > 0 { lead = Array("\n    ".utf8)[...] }
      result += lead + bytes[Int(element.offset)..<copied]
      needsComma = true
    }
    var names = Set(scenarios.enumerated().filter { !removed.contains($0.offset) }.map(\.element.name))
    for var scenario in added {
      let name =
        (1...).lazy.map { $0 == 1 ? scenario.name : "\(scenario.name) (\($0))" }.first { !names.contains($0) } ?? ""
      names.insert(name)
      scenario.source.set("name", to: FormValue(name))
      result += ((needsComma ? "," : "") + Self.lines(of: scenario)).utf8
      needsComma = true
    }
    return String(decoding: result + bytes[copied...], as: UTF8.self)
  }
}
