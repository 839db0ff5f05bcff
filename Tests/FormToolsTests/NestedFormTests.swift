import FormEngine
import TestSupport
import Testing

@testable import FormTools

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

  @Test(arguments: [
    ("r[0] == 'c' && r[1] == 'b'", []), ("r[0] == 'c' && r[1] == 'c'", ["warning unreachable_step"]),
    ("f.type == 'image/png'", []),
  ]) func checkSettlesConditionsOnShortRankingsAndFileTypes(condition: String, problems: [String]) throws {
    let form = try form(
      steps: """
        {`id`: `a`, `fields`: [
          {`id`: `r`, `type`: `ranking`, `choices`: [`a`, `b`, `c`]}, {`id`: `f`, `type`: `file`, `accept`: [`pdf`, `png`]}]},
        {`id`: `b`, `when`: `\(condition)`, `text`: `B`}
        """)
    #expect(FormChecker.problems(in: form, today: today).map { "\($0.severity) \($0.code)" } == problems)
  }

  @Test func aBlockThatNoStepReachesGetsAWarning() throws {
    let form = try form(
      fields: "{`id`: `x`, `use`: `outer`}",
      and: """
        `blocks`: {`outer`: [{`id`: `y`, `use`: `inner`}], `inner`: [{`id`: `z`, `type`: `text`}],
          `spare`: [{`id`: `z`, `type`: `txt`}]},
        """)
    let messages = FormChecker.problems(in: form, today: today).map(\.message)
    #expect(messages == ["no step uses the block 'spare', so its fields have not been checked"])
  }

  @Test(arguments: ["`exists`: true", "`kind`: `folder`"]) func diffWarnsOfANewRuleForAPath(rule: String) throws {
    let loose = try form(fields: "{`id`: `p`, `type`: `path`}")
    let strict = try form(fields: "{`id`: `p`, `type`: `path`, \(rule)}")
    #expect(FormDiff(old: loose, new: strict, today: today).losesAnswers)
    #expect(!FormDiff(old: strict, new: loose, today: today).losesAnswers)
  }

  @Test func aScenarioExpectsAnAbsentAnswerUnderAnAbsentKey() throws {
    let form = try form(fields: "{`id`: `x`, `type`: `integer`, `default`: 1, `when`: `1 > 2`, `key`: [`a`, `b`]}")
      .compiled
    let scenario = Scenario.recording("none", scope: try Scope(form, context: context), ending: nil)
    #expect(scenario.differences(from: scenario.observe(form, defaults: context), keys: form.keys).isEmpty)
  }

  @Test func aMadeUpAnswerKeepsTheNumberOfItems() throws {
    let form = try form(
      steps: """
        {`id`: `a`, `fields`: [{`id`: `income`, `type`: `integer`, `sensitive`: true}]},
        {`id`: `payslips`, `repeat`: {`count`: `income > 5000 ? 2 : 1`}, `fields`: [{`id`: `month`, `type`: `text`}]}
        """)
    let payslips: FormValue = [["month": "May"], ["month": "June"]]
    let session = try FormSession(form, context: context, prefill: ["income": 7321, "payslips": payslips])
    let recorded = Scenario.recording("mine", scope: session.scope, ending: nil).source
    #expect(recorded["answers"]["income"] != 7321)
    #expect(recorded["expect"]["values"]["payslips"] == payslips)
  }

  @Test func diffFollowsAFieldIntoInnerLists() throws {
    let source = try projectFile("forms/household.json")
    let renamed = try FormDefinition(json: source.replacing("employer", with: "firm"))
    let changes = FormDiff(old: try FormDefinition(json: source), new: renamed, today: today).changes
    #expect(changes.filter { $0.effect == .dropped }.map(\.path) == ["people[].jobs[].employer"])
  }
}
