import FormEngine
import FormTools
import TestSupport
import Testing

struct ScenarioTests {
  private func run(_ form: FormDefinition, _ scenarios: [Scenario]) -> TestRun {
    TestRun(form, scenarios: scenarios, defaults: context)
  }
  private func generated(for form: FormDefinition) -> ScenarioGenerator {
    ScenarioGenerator(form, existing: [], defaults: context)
  }

  @Test func everyChoiceOfALongMultichoiceIsCovered() throws {
    let form = try form(fields: "{`id`: `m`, `type`: `multichoice`, `max`: 1, `choices`: [1, 2, 3, 4, 5, 6, 7]}")
    #expect(run(form, generated(for: form).added).uncovered == [])
  }

  @Test func gapsThatDoNotClashShareAScenario() throws {
    let pairs = (0..<50).map {
      "{`id`: `a\($0)`, `type`: `choice`, `choices`: [1, 2]}, {`id`: `b\($0)`, `type`: `text`, `when`: `a\($0) == 2`}"
    }
    let form = try form(fields: pairs.joined(separator: ", "))
    let scenarios = generated(for: form).added
    #expect(run(form, scenarios).uncovered == [])
    #expect(scenarios.count == 2)
  }

  @Test func generatingStopsBeforeTheFileIsTooLargeToRead() throws {
    let generator = ScenarioGenerator(try vatForm(), existing: [], defaults: context, room: 5_000)
    let empty = try ScenarioFile(text: nil)
    #expect((1...5_000).contains(empty.text(adding: generator.added).utf8.count - empty.text.utf8.count))
    #expect(generator.unreached.last?.hasSuffix("(the file would pass its limit of 32 MiB)") == true)
  }

  @Test func whatLiesPastAnEndThatAlwaysComesIsProvedOutOfReach() throws {
    let form = try form(
      steps: """
        {`id`: `stop`, `end`: `completed`, `when`: `limit > 1 || limit + 1 <= 2`},
        {`id`: `later`, `fields`: [{`id`: `size`, `type`: `choice`, `choices`: [`s`]}]}
        """, and: "`inputs`: [{`id`: `limit`, `type`: `integer`, `default`: 2}],")
    #expect(generated(for: form).unreached.contains(#"choice "s" of size (no answers can)"#))
  }

  @Test func aChoiceThatALaterCheckRefusesIsCoveredWithoutFinishing() throws {
    let form = try form(
      steps: """
        {`id`: `order`, `fields`: [{`id`: `size`, `type`: `choice`, `choices`: [`s`, `m`, `l`]}]},
        {`id`: `stock`, `text`: `…`, `checks`: [{`assert`: `size == 's'`, `message`: `m`}]}
        """)
    let scenarios = generated(for: form).added
    #expect(run(form, scenarios).uncovered == [])
    #expect(scenarios.last?.name == #"choice "l" of size, without finishing the form"#)
    #expect(scenarios.last?.source["expect"]["errors"] == [["path": "stock", "code": "check"]])
  }

  @Test func noStepThatBruteForceReachesIsSaidToBeOutOfReach() throws {
    for seed in 0..<300 {
      let random = ModelledForm(seed: seed, checks: true)
      var reached = Set<String>()
      random.explore { page, _, _ in
        reached.insert("step \(page.id) (no answers can)")
      } finish: { _, _, _ in
      }
      #expect(
        reached.isDisjoint(with: generated(for: try FormDefinition(json: random.source)).unreached), "seed \(seed)")
    }
  }

  @Test func aReportHoldsOnlyWhatXMLCan() throws {
    let scenarios = try ScenarioFile(text: quoted("{`scenarios`: [{`name`: `a\u{FFFF}`}]}")).scenarios
    let report = TestRun.junit([("f", run(try form(fields: "{`id`: `n`, `type`: `note`}"), scenarios))])
    #expect(report.includes("name=\"a\u{FFFD}\""))
  }

  @Test func aFailureShowsTheDifferenceAndGapsAreNamed() throws {
    let text = """
      {`scenarios`: [{`name`: `n`, `answers`: {`name`: `Ana`, `coming`: false}, \
      `expect`: {`route`: [`you`, `lunch`], `values`: {`guests`: 0}}}]}
      """
    let run = run(
      try FormDefinition(json: projectFile("forms/hello.json")), try ScenarioFile(text: quoted(text)).scenarios)
    #expect(
      run.results[0].differences == [
        "route: expected you > lunch", "            got you", "guests: expected 0, got nothing",
      ])
    #expect(run.uncovered == ["step lunch", "lunch: coming is true"])
  }

  @Test func everyTypeGetsAValidValue() throws {
    let options = [
      "money": ", `currency`: `JPY`, `min`: 500", "text": #", `pattern`: `[A-Z]{2}-\\d{3,}(x|y)`, `minLength`: 9"#,
    ]
    let fields = FieldKinds.all.map { kind in
      let extra = kind.selection == .none ? options[kind.type.rawValue] ?? "" : ", `choices`: [1, 2]"
      return "{`id`: `a_\(kind.type)`, `type`: `\(kind.type)`\(extra)}"
    }
    let form = try form(fields: fields.joined(separator: ","))
    let scenarios = generated(for: form).added
    #expect(
      run(form, scenarios).uncovered == [] && scenarios.allSatisfy { $0.source["expect"]["outcome"] == "completed" })
  }

  @Test func everyStepThatCanBeReachedIsCovered() throws {
    for seed in 0..<150 {
      let random = ModelledForm(seed: seed)
      var unreachable = Set(random.pages.map { "step " + $0.id })
      random.explore { page, _, _ in
        unreachable.remove("step " + page.id)
      } finish: { _, _, _ in
      }
      let form = try FormDefinition(json: random.source)
      let run = run(form, generated(for: form).added)
      #expect(run.failures == 0, "seed \(seed)")
      #expect(Set(run.uncovered.filter { $0.hasPrefix("step ") }) == unreachable, "seed \(seed)")
    }
  }

  @Test func anItemThatWasTriedAndGivenUpLeavesNoTraceInTheList() throws {
    let form = try form(
      steps: """
        {`id`: `people`, `repeat`: {}, `fields`: [{`id`: `age`, `type`: `integer`}],
         `checks`: [{`assert`: `any(people, age >= 18)`, `message`: `An adult`}]},
        {`id`: `pay`, `fields`: [{`id`: `payee`, `type`: `choice`, `itemsOf`: `people`, `where`: `age >= 18`}]}
        """)
    let scenarios = generated(for: form).added
    #expect(run(form, scenarios).uncovered == [])
    #expect(scenarios.map { $0.source["answers"]["people"].list?.count } == [1, 1])
  }

  @Test func theAuthorsOwnTextSurvivesGenerating() throws {
    let own = quoted("{`scenarios`: [\n  // Mine\n  {`name`:  `mine`, `answers`: {}}")
    let form = try FormDefinition(json: projectFile("forms/hello.json"))
    let text = try ScenarioFile(text: own + ",\n]}").text(adding: generated(for: form).added)
    #expect(text.hasPrefix(own))
    #expect(try ScenarioFile(text: text).scenarios.count == 3)
  }

  @Test func generatedScenariosCatchAChangedCondition() throws {
    let source = try FormValue(json: projectFile("forms/vat.json"))
    let scenarios = generated(for: try vatForm()).added
    let mutants = Self.mutants(of: source).compactMap { mutant in
      (try? FormDefinition(json: mutant.form.json)).map { (mutant.change, $0) }
    }
    #expect(mutants.filter { run($1, scenarios).failures == 0 }.map(\.0) == [])
    #expect(mutants.count == 99)
  }

  /// Each condition negated, made true, made false, and with each operator swapped for its neighbour.
  private static func mutants(of value: FormValue) -> [(change: String, form: FormValue)] {
    let children =
      value.members?.map { (AnswerPath.Part.key($0.key), $0.value) }
      ?? (value.list ?? []).enumerated().map { (.item($0), $1) }
    return children.flatMap { part, child in
      var changed = mutants(of: child)
      if part == .key("when") || part == .key("assert"), let condition = child.string {
        let swaps = [("==", "!="), ("&&", "||"), ("<", "<="), ("<=", "<"), (">", ">="), (">=", ">")]
        let variants =
          ["!(\(condition))", "true", "false"] + swaps.map { condition.replacing(" \($0) ", with: " \($1) ") }
        changed = variants.filter { $0 != condition }.map { ("\(condition) → \($0)", FormValue($0)) }
      }
      return changed.map { change, child in
        var copy = DocumentBuilder(value)
        copy.put(child, at: [part])
        return (change, copy.document)
      }
    }
  }
}
