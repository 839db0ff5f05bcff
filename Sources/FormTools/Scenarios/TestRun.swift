import FormEngine

/// `wizard test`: what a form's scenarios give, and what they leave uncovered.
package struct TestRun {
  package let results: [(name: String, differences: [String])]
  package let uncovered: [String]
  package let targetCount: Int

  package init(_ form: FormDefinition, scenarios: [Scenario], defaults: FormContext, progress: ShareReport = { _ in }) {
    var covered: Set<Coverage.Item> = []
    results = scenarios.enumerated().map { index, scenario in
      progress(Double(index) / Double(scenarios.count))
      let seen = scenario.observe(form.compiled, defaults: defaults)
      covered.formUnion(seen.covered)
      return (scenario.name, scenario.differences(from: seen, keys: form.compiled.keys))
    }
    let targets = Coverage(FormModel(form.compiled)).targets
    uncovered = targets.filter { !covered.contains($0.item) }.map(\.description)
    targetCount = targets.count
  }

  package var failures: Int { results.count { !$0.differences.isEmpty } }

  package static func junit(_ runs: [(file: String, run: TestRun)]) -> String {
    let suites = runs.map { file, run in
      let cases = run.results.map { name, differences in
        let failure = differences.first.map {
          "<failure message=\"\(xml($0))\">\(xml(differences.joined(separator: "\n")))</failure>"
        }
        return "    <testcase classname=\"\(xml(file))\" name=\"\(xml(name))\">\(failure ?? "")</testcase>\n"
      }
      let opening = "<testsuite name=\"\(xml(file))\" tests=\"\(cases.count)\" failures=\"\(run.failures)\">"
      return "  \(opening)\n\(cases.joined())  </testsuite>\n"
    }
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n\(suites.joined())</testsuites>\n"
  }

  /// XML cannot hold U+FFFE and U+FFFF, even as references.
  private static func xml(_ text: String) -> String {
    String(scalars: text.printable.unicodeScalars.map { $0.value | 1 == 0xFFFF ? "\u{FFFD}" : $0 }).markupEscaped
  }
}
