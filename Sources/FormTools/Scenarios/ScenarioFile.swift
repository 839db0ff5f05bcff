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
    let findings = ScenarioFileChecker.findings(in: document)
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
      var name = scenario.name
      var number = 1
      while names.contains(name) {
        number += 1
        name = "\(scenario.name) (\(number))"
      }
      names.insert(name)
      scenario.source.set("name", to: FormValue(name))
      result += ((needsComma ? "," : "") + Self.lines(of: scenario)).utf8
      needsComma = true
    }
    return String(decoding: result + bytes[copied...], as: UTF8.self)
  }
}
