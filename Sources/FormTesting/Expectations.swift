import FormEngine
import FormTools
import Testing

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// Fails the test for each fault that `wizard check --strict` would find, and for each of the form's `warnings`.
///
/// ```swift
/// @Test func theFormIsSound() throws { expectNoFaults(in: try Signup.definition()) }
/// ```
///
/// What the check cannot decide, such as a route that hangs on Swift code, is no failure.
public func expectNoFaults(
  in form: FormDefinition, today: CalendarDate = FormContext.forTests.today,
  sourceLocation: SourceLocation = #_sourceLocation
) {
  for problem in form.warnings + FormChecker.problems(in: form, today: today) where problem.severity != .undecided {
    Issue.record(Comment(rawValue: problem.report(file: form.id)), sourceLocation: sourceLocation)
  }
}

/// Fails the test for each scenario that does not give what it expects, as `wizard test` would.
///
/// ```swift
/// expectScenariosPass(for: form, in: "signup.tests.json")
/// ```
///
/// - Parameters:
///   - form: The form. What it would ask a host counts as offered and accepted.
///   - path: A file of scenarios. A relative path starts from the folder of the test's source file.
///   - coveringEverything: Whether a step, a choice or a side of a condition that no scenario covers fails too.
///   - context: The date and the inputs of the scenarios that have none of their own.
///   - testFile: The test's source file.
///   - sourceLocation: Where a failure is reported.
public func expectScenariosPass(
  for form: FormDefinition, in path: String, coveringEverything: Bool = false, context: FormContext = .forTests,
  testFile: String = #filePath, sourceLocation: SourceLocation = #_sourceLocation
) {
  let file = URL(filePath: path, relativeTo: URL(filePath: testFile)).absoluteURL
  guard let text = try? String(contentsOf: file, encoding: .utf8) else {
    Issue.record("There is no UTF-8 text to read at \(file.path).", sourceLocation: sourceLocation)
    return
  }
  var failures: [String]
  do {
    let run = TestRun(form, scenarios: try ScenarioFile(text: text).scenarios, defaults: context)
    failures = run.results.filter { !$0.differences.isEmpty }.map { name, differences in
      "The scenario “\(name)” fails:" + differences.map { "\n  " + $0 }.joined()
    }
    if run.results.isEmpty { failures.append("\(path) has no scenarios.") }
    if coveringEverything { failures += run.uncovered.map { "No scenario covers " + $0 } }
  } catch {
    failures = error.problems.map { $0.report(file: path) }
  }
  for failure in failures { Issue.record(Comment(rawValue: failure), sourceLocation: sourceLocation) }
}
