import FormEngine
import FormSystem
import FormTools

/// `wizard test`, and `--record`.
extension Invocation {
  private func scenariosPath(for form: String) -> String {
    (form.hasSuffix(".json") || form.hasSuffix(".xlsx") ? String(form.dropLast(5)) : form) + ".tests.json"
  }

  private func loadScenarios(_ path: String, mayBeMissing: Bool) throws -> ScenarioFile {
    let isMissing = Files.status(of: path) == nil
    guard mayBeMissing || !isMissing else { throw Failure(.faulty, "there is no \(path); write one with --generate") }
    let text = isMissing ? nil : try Files.text(at: path, limit: Limits.formBytes, what: "scenarios")
    do { return try ScenarioFile(text: text) } catch { throw try failure(error, in: path) }
  }

  private func write(_ text: String, to path: String) throws {
    let output = try OutputFile(path: path, isPrivate: false)
    try output.write(Array(text.utf8))
    try output.finish()
  }

  func test() throws -> ExitStatus {
    let defaults = FormContext(today: try today(), inputs: try inputs())
    let runs = try operands.map { formPath in
      let form = try loadForm(formPath)
      let path = scenariosPath(for: formPath)
      if has(.generate) { try generate(for: form, at: path, defaults: defaults) }
      let scenarios = try loadScenarios(path, mayBeMissing: false).scenarios
      let run = ProgressLine.showing("testing") {
        TestRun(form, scenarios: scenarios, defaults: defaults, progress: $0)
      }
      return (file: path, run: run)
    }
    if let path = self[.junit] { try write(TestRun.junit(runs), to: path) }
    if has(.json) {
      try Console.write(report: ["forms": FormValue(runs.map(report))])
    } else {
      for (file, run) in runs { try Console.write(line: summary(of: run, in: file).printable) }
    }
    return runs.contains { $0.run.failures > 0 || has(.strict) && !$0.run.uncovered.isEmpty } ? .invalid : .success
  }

  private func generate(for form: FormDefinition, at path: String, defaults: FormContext) throws {
    let file = try loadScenarios(path, mayBeMissing: true)
    let generator = ProgressLine.showing("making scenarios") {
      ScenarioGenerator(form, existing: file.scenarios, defaults: defaults, room: file.room, progress: $0)
    }
    try write(file.text(adding: generator.added, removing: Set(generator.outdated.keys)), to: path)
    var headline = "\(path): added \(generator.added.count) scenario" + (generator.added.count == 1 ? "" : "s")
    if !generator.outdated.isEmpty {
      headline += ", and removed \(generator.outdated.count) generated earlier that no longer pass"
    }
    // The author may not have meant the change that made them fail.
    let removals = generator.outdated.sorted { $0.key < $1.key }.flatMap { index, differences in
      ["  removed: " + file.scenarios[index].name] + differences.prefix(5).map { "    " + $0.clipped(to: 200) }
    }
    let gaps = generator.unreached.map { "  could not reach: " + $0 }
    Console.report(([headline] + removals + gaps).joined(separator: "\n"))
  }

  private func summary(of run: TestRun, in file: String) -> String {
    let failures = run.results.filter { !$0.differences.isEmpty }.flatMap {
      ["FAILED \($0.name)"] + $0.differences.map { "  " + $0 }
    }
    let verdicts = "\(run.results.count - run.failures) passed, \(run.failures) failed"
    let coverage = "\(run.targetCount - run.uncovered.count) of \(run.targetCount)"
    let totals = "\(file): \(verdicts); covers \(coverage) steps, choices and sides of conditions"
    return (failures + run.uncovered.map { "not covered: " + $0 } + [totals]).joined(separator: "\n")
  }

  private func report(file: String, run: TestRun) -> FormValue {
    let scenarios: [FormValue] = run.results.map {
      [
        "name": FormValue($0.name), "passed": FormValue($0.differences.isEmpty),
        "differences": FormValue($0.differences.map { FormValue($0) }),
      ]
    }
    return [
      "file": FormValue(file), "scenarios": FormValue(scenarios),
      "uncovered": FormValue(run.uncovered.map { FormValue($0) }),
    ]
  }

  func record(_ name: String, scope: Scope, ending: Step?) throws {
    let path = scenariosPath(for: operands[0])
    try write(
      try loadScenarios(path, mayBeMissing: true).text(adding: [.recording(name, scope: scope, ending: ending)]),
      to: path)
    Console.report("Recorded in \(path)")
  }
}
