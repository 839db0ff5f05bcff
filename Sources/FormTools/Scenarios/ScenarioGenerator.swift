import FormEngine

/// `wizard test --generate`: scenarios for whatever the existing ones leave uncovered.
package struct ScenarioGenerator {
  package private(set) var added: [Scenario] = []
  /// The generated scenarios that no longer pass, by position. The author's own are never among them.
  package private(set) var outdated: Set<Int> = []
  package private(set) var unreached: [String] = []

  package init(_ definition: FormDefinition, existing: [Scenario], defaults: FormContext) {
    let form = definition.compiled
    var covered: Set<Coverage.Item> = []
    var known: [FormValue] = []
    for (index, scenario) in existing.enumerated() {
      let seen = scenario.observe(form, defaults: defaults)
      if scenario.isGenerated, !scenario.differences(from: seen, keys: form.keys).isEmpty {
        outdated.insert(index)
      } else {
        covered.formUnion(seen.covered)
        known.append(scenario.source["answers"])
      }
    }
    var explorer = Explorer(form, today: defaults.today)
    let coverage = Coverage(explorer.model)
    let names = Set(existing.indices.filter { !outdated.contains($0) }.map { existing[$0].name })
    func cover(_ target: Coverage.Target) -> Bool {
      let settled = covered
      func isNew(_ candidate: Candidate, _ field: Field) -> Bool {
        field.hasChoices && !candidate.isSpare
          && (candidate.value.elements + [candidate.value]).contains {
            $0.isPresent && $0.elements.isEmpty && !settled.contains(.choice(slot: field.slot, $0))
          }
      }
      let example = explorer.example(of: target.goal, completing: true) { field, all in
        all.filter { isNew($0, field) } + all.filter { !isNew($0, field) }
      }
      guard let example else { return false }
      let scenario = Scenario(
        name: target.description, inputs: example.inputs, answers: example.answers, today: defaults.today,
        isGenerated: true, form: form)
      let seen = scenario.observe(form, defaults: FormContext(today: defaults.today))
      guard seen.covered.contains(target.item), seen.errors.isEmpty || target.goal.forgives else { return false }
      if !known.contains(example.answers) || example.inputs != [:] { added.append(scenario) }
      known.append(example.answers)
      covered.formUnion(seen.covered)
      return true
    }
    // The last steps first: a route to them covers the most on its way.
    let missed = coverage.targets.reversed().filter { !covered.contains($0.item) && !cover($0) }
    if !added.isEmpty {
      for target in coverage.refinements where !names.contains(target.description) { _ = cover(target) }
    }
    for target in missed.reversed() where !covered.contains(target.item) {
      unreached.append(
        target.description
          + (explorer.decide(target.goal) == .impossible ? " (no answers can)" : " (no answers were found)"))
    }
  }
}
