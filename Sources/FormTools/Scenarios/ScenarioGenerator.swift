import FormEngine

/// `wizard test --generate`: scenarios for whatever the existing ones leave uncovered.
///
/// Each scenario is made for one gap, and then closes as many others as fit in with it, so that there are few.
package struct ScenarioGenerator {
  package private(set) var added: [Scenario] = []
  /// The generated scenarios that no longer pass, by position, with their differences. The author's own are never
  /// among them.
  package private(set) var outdated: [Int: [String]] = [:]
  package private(set) var unreached: [String] = []

  private let form: CompiledForm
  private let today: CalendarDate
  private var explorer: Explorer
  private var covered: Set<Coverage.Item> = []
  private var known: Set<String> = []
  private var gaps: [Coverage.Target] = []
  /// The gaps that have been closed or given up, by position.
  private var settled: Set<Int> = []
  /// The effort that has gone into fitting each gap in with others, in vain.
  private var wasted: [Int: Int] = [:]
  /// A plan for each gap that answers can bring about, though none were found that go on to finish the form.
  private var unfinished: [Int: Strategy] = [:]
  /// How many more bytes the file may take.
  private var room: Int

  /// - Parameter room: How many bytes the new scenarios may take up in their file.
  package init(
    _ definition: FormDefinition, existing: [Scenario], defaults: FormContext, room: Int = Limits.formBytes,
    progress: ShareReport = { _ in }
  ) {
    form = definition.compiled
    today = defaults.today
    explorer = Explorer(form, today: today)
    self.room = room
    observe(existing, defaults: defaults)
    let coverage = Coverage(explorer.model)
    let missing = coverage.targets.filter { !covered.contains($0.item) }
    // A scenario that has gone may have had the edge of any condition.
    let changed = Set(missing.compactMap(\.item.location))
    let refinements = coverage.refinements.filter {
      !outdated.isEmpty || $0.item.location.map(changed.contains) == true
    }
    // The last steps first: a route to them covers the most on its way.
    gaps = missing.reversed() + refinements.reversed()
    let reasons = closeGaps(progress: progress)
    unreached = missing.indices.reversed().filter { !covered.contains(gaps[$0].item) }.map {
      "\(gaps[$0].description) (\(reasons[$0] ?? Self.notFound))"
    }
  }

  /// Returns the reason for each gap that stays open.
  private mutating func closeGaps(progress: ShareReport) -> [Int: String] {
    if !gaps.isEmpty { explorer.survey() }
    var reasons: [Int: String] = [:]
    for gap in gaps.indices where explorer.isPlainlyImpossible(gaps[gap].goal) {
      reasons[gap] = Self.impossible
      settled.insert(gap)
    }
    let turns = gaps.map(\.turn)
    for gap in gaps.indices.sorted(by: { turns[$0] < turns[$1] }) {
      progress(Double(settled.count) / Double(gaps.count))
      if isOpen(gap) { reasons[gap] = close(gap) }
      settled.insert(gap)
    }
    // These come last, since a scenario that finishes may have closed them in passing.
    for gap in unfinished.keys.sorted() where !covered.contains(gaps[gap].item) {
      closeWithoutFinishing(gap)
      if room <= 0 { reasons[gap] = Self.noRoom }
    }
    return reasons
  }

  private static let impossible = "no answers can"
  private static let noRoom = "the file would pass its limit of \(Limits.formBytes >> 20) MiB"
  private static let notFound = "no answers were found"
  /// How many gaps at one statement are tried for a place in one scenario.
  private static let mostTriesPerStatement = 3

  private mutating func observe(_ scenarios: [Scenario], defaults: FormContext) {
    for (index, scenario) in scenarios.enumerated() {
      let seen = scenario.observe(form, defaults: defaults)
      let differences = scenario.isGenerated ? scenario.differences(from: seen, keys: form.keys) : []
      if !differences.isEmpty {
        outdated[index] = differences
      } else {
        covered.formUnion(seen.covered)
        known.insert(scenario.given)
      }
    }
  }

  private func isOpen(_ gap: Int) -> Bool {
    !settled.contains(gap) && (gaps[gap].isRefinement || !covered.contains(gaps[gap].item))
  }

  /// Returns why it could not.
  private mutating func close(_ gap: Int) -> String? {
    guard room > 0 else { return Self.noRoom }
    let goal = gaps[gap].goal
    let preference = newChoices()
    let outcome = explorer.decide(goal, preferring: preference, isWorthEffort: !gaps[gap].isRefinement)
    guard outcome == .found else { return outcome == .impossible ? Self.impossible : Self.notFound }
    let isClosed = addScenario(for: gap, preferring: preference)
    guard room > 0 else { return Self.noRoom }
    if isClosed { return nil }
    return explorer.isBarredByTheRest(goal) ? Self.impossible : Self.notFound
  }

  /// Tries ever plainer scenarios for a gap that the last search has met, and returns whether one closed it.
  private mutating func addScenario(for gap: Int, preferring preference: @escaping Strategy.Preference) -> Bool {
    let goal = gaps[gap].goal
    let alone = Strategy(preference: preference, plan: explorer.plan)
    let end = explorer.model.statements.count
    if add(for: gap, as: bundling(with: gap, alone), upTo: end) { return true }
    if add(for: gap, as: alone, upTo: end) { return true }
    if explorer.isMetToTheEnd(goal, preferring: preference) {
      let toTheEnd = Strategy(preference: preference, plan: explorer.plan)
      if add(for: gap, as: toTheEnd, upTo: end) { return true }
    }
    if add(for: gap, as: alone, upTo: goal.statement + 1) { return true }
    if !gaps[gap].isRefinement { unfinished[gap] = Strategy(plan: alone.plan) }
    return false
  }

  /// Adds a scenario whose answers stop at the gap, and which expects the errors that follow.
  private mutating func closeWithoutFinishing(_ gap: Int) {
    let target = gaps[gap]
    guard room > 0, let strategy = unfinished[gap],
      let (example, _) = explorer.example(of: target.goal, upTo: target.goal.statement + 1, as: strategy)
    else { return }
    let (scenario, seen) = Scenario.observed(
      name: target.description + ", without finishing the form", example, today: today, isGenerated: true, form: form)
    if seen.covered.contains(target.item) { keep(scenario, covering: seen.covered) }
  }

  /// Adds to a plan one more gap for each step and field, where it fits.
  private mutating func bundling(with main: Int, _ strategy: Strategy) -> Strategy {
    var strategy = strategy
    var tries: [Int: Int] = [:]
    let mostWastedEffort = 1500 + 10 * added.count
    let open = gaps.indices.filter { $0 != main && gaps[$0].endsInError == gaps[main].endsInError && isOpen($0) }
    for gap in open.sorted(by: { gaps[$0].goal.statement > gaps[$1].goal.statement }) {
      var goal = gaps[gap].goal
      goal.forgives = gaps[gap].endsInError
      guard tries[goal.statement, default: 0] < Self.mostTriesPerStatement, wasted[gap, default: 0] < mostWastedEffort,
        !explorer.model.isEnd(goal.statement)
      else { continue }
      tries[goal.statement, default: 0] += 1
      if explorer.extend(&strategy.plan, toward: goal, preferring: strategy.preference) {
        strategy.watched[goal.statement, default: []].append((gap, goal))
      } else {
        wasted[gap, default: 0] += explorer.effort
      }
    }
    return strategy
  }

  private mutating func add(for gap: Int, as strategy: Strategy, upTo end: Int) -> Bool {
    guard let (example, others) = explorer.example(of: gaps[gap].goal, upTo: end, as: strategy) else { return false }
    let (scenario, seen) = Scenario.observed(
      name: gaps[gap].description, example, today: today, isGenerated: true, form: form)
    guard seen.covered.contains(gaps[gap].item), seen.errors.isEmpty || gaps[gap].goal.forgives else { return false }
    keep(scenario, covering: seen.covered)
    guard room > 0 else { return true }
    settled.formUnion(
      others.filter { seen.covered.contains(gaps[$0].item) && seen.errors.isEmpty != gaps[$0].endsInError })
    return true
  }

  /// Adds a scenario to the file, unless it is there already or does not fit.
  private mutating func keep(_ scenario: Scenario, covering items: Set<Coverage.Item>) {
    if known.insert(scenario.given).inserted {
      room -= ScenarioFile.lines(of: scenario).utf8.count + 16
      guard room > 0 else { return }
      added.append(scenario)
    }
    covered.formUnion(items)
  }

  /// Has each question try the choices that no scenario has yet.
  private func newChoices() -> Strategy.Preference {
    { [covered] field, _ in
      guard let choices = field.rules.choices?.choices, choices.count <= Coverage.longestCountedList else { return [] }
      let new = choices.map(\.value).filter { !covered.contains(.choice(slot: field.slot, $0)) }
      guard field.selection == .several, !new.isEmpty else { return new }
      return [new.count, 3, 1].map { Value.list(Array(new.prefix($0))) }.uniqued()
    }
  }
}

extension Coverage.Target {
  /// Gaps are closed in this order. A scenario that expects errors checks no values, so it is made only for errors.
  fileprivate var turn: Int {
    switch (isRefinement, endsInError) {
    case (false, false): 0
    case (false, true): 1
    case (true, false): 2
    case (true, true): 3
    }
  }
}
