import FormEngine
import FormTools
import TestSupport
import Testing

/// The tools, on forms with groups, inner repeats, `each` and blocks.
struct NestedFormTests {
  @Test func generatedScenariosPassAndReachNothingThatCheckCallsUnreachable() throws {
    var covered = 0
    var targets = 0
    for seed in 1..<7 {
      let form = try FormDefinition(json: NestedForm(seed: seed).source)
      let scenarios = ScenarioGenerator(form, existing: [], defaults: context).added
      let run = TestRun(form, scenarios: scenarios, defaults: context)
      #expect(run.failures == 0, "seed \(seed)")
      for problem in FormChecker.problems(in: form, today: today) where problem.code.rawValue == "unreachable_step" {
        #expect(run.uncovered.contains("step " + problem.message.split(separator: "'")[1]), "seed \(seed)")
      }
      #expect(FormDiff(old: form, new: form, today: today).changes.isEmpty, "seed \(seed)")
      targets += run.targetCount
      covered += run.targetCount - run.uncovered.count
    }
    // Some of the random conditions can never hold.
    #expect(covered * 3 >= targets * 2)
  }

  @Test(arguments: [
    ("euros + pounds", true), ("euros > pounds ? 1 : 0", true), ("euros + pounds * 1.2", false),
    ("euros + euros", false),
  ]) func amountsInDifferentCurrenciesNeedARate(source: String, warns: Bool) throws {
    let form = try form(
      fields: """
        {`id`: `euros`, `type`: `money`, `currency`: `EUR`}, {`id`: `pounds`, `type`: `money`, `currency`: `GBP`},
        {`id`: `x`, `type`: `number`, `value`: `\(source)`}
        """)
    #expect(FormChecker.problems(in: form, today: today).map(\.code.rawValue) == (warns ? ["mixed_currencies"] : []))
  }

  @Test func diffFollowsAFieldIntoInnerLists() throws {
    let source = try projectFile("forms/household.json")
    let renamed = try FormDefinition(json: source.replacing("employer", with: "firm"))
    let changes = FormDiff(old: try FormDefinition(json: source), new: renamed, today: today).changes
    #expect(changes.filter { $0.effect == .dropped }.map(\.path) == ["people[].jobs[].employer"])
  }
}
