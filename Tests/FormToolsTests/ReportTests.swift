import FormEngine
import FormTools
import TestSupport
import Testing

struct ReportTests {
  @Test(arguments: [
    (
      "{`id`: `a`, `type`: `choice`, `choices`: [{`value`: `x`, `data`: {`rate`: 7}}]}",
      "result: the 'rate' of the choice \"x\" goes from 7 to 70"
    ),
    ("{`id`: `a`, `type`: `boolean`, `label`: `I owe 7`}", "reworded: its label is now “I owe 70”"),
  ]) func diffListsWhatChangesTheMeaningOfAnAnswer(field: String, change: String) throws {
    let diff = FormDiff(
      old: try form(fields: field), new: try form(fields: field.replacing("7", with: "70")), today: today)
    #expect(diff.changes.map { "\($0.effect.rawValue): \($0.message)" } == [change])
    #expect(!diff.losesAnswers)
  }

  @Test(arguments: [
    (#"\d\-\d"#, #"\d-\d"#), (#"[\w-.]+"#, #"[\w\-.]+"#), (#"[]a-c\@-]"#, #"[\]a-c@\-]"#),
    ("a{2,}{x}]", #"a{2,}\{x\}\]"#),
  ]) func aSchemaSpellsAPatternAsJavaScriptDoes(pattern: String, expected: String) throws {
    let form = try form(fields: "{`id`: `a`, `type`: `text`, `pattern`: \(FormValue(pattern).json)}")
    #expect(AnswersSchema.schema(of: form)["properties"]["a"]["pattern"] == FormValue("^(?:\(expected))$"))
  }

  @Test(arguments: ["{`each`: `people`}", "{`count`: `size(people)`}"])
  func aGraphHasNoExpressionInATitleAndNoEdgePastARepeatThatIsNeverSkipped(repetition: String) throws {
    let form = try form(
      steps: """
        {`id`: `people`, `repeat`: {}, `fields`: [{`id`: `name`, `type`: `text`}]},
        {`id`: `more`, `title`: `Person {{ index }}`, `repeat`: \(repetition), `fields`: [{`id`: `age`, `type`: `integer`}]}
        """)
    let lines = RouteGraph(form, language: nil, today: today).mermaid.split(separator: "\n").map { String($0).trimmed }
    #expect(lines.contains(#"step_more["Person …"]"#))
    #expect(lines.filter { $0.hasSuffix(" done") } == ["step_more --> done"])
  }

  @Test(arguments: [
    ("{`id`: `n`, `type`: `integer`, `max`: 20, `label`: `New words`}", []),
    ("{`id`: `m`, `type`: `integer`, `max`: 10}", ["dropped n", "asked m", "result n", "result m"]),
    ("{`id`: `m`, `type`: `integer`, `max`: 10, `renamedFrom`: [`n`], `key`: `n`}", ["kept n"]),
    ("{`id`: `n`, `type`: `integer`, `max`: 9}", ["asked_again n"]),
    ("{`id`: `n`, `type`: `date`}", ["asked_again n", "result n"]),
  ]) func diff(field: String, expected: [String]) throws {
    let diff = FormDiff(
      old: try form(fields: "{`id`: `n`, `type`: `integer`, `max`: 10}"), new: try form(fields: field), today: today)
    #expect(diff.changes.map { "\($0.effect.rawValue) \($0.path)" } == expected)
    #expect(diff.losesAnswers == ["dropped n", "asked_again n"].contains(expected.first))
  }

  @Test(arguments: [
    (
      "{`id`: `a`, `type`: `text`}, {`id`: `b`, `type`: `text`}",
      "{`id`: `b`, `type`: `text`, `renamedFrom`: [`a`]}, {`id`: `c`, `type`: `text`, `renamedFrom`: [`b`]}",
      "dropped a"
    ),
    (
      "{`id`: `a`, `type`: `choice`, `choices`: [`small`]}",
      "{`id`: `a`, `type`: `choice`, `choices`: [{`value`: `s`, `label`: `Small`}]}", "asked_again a"
    ),
  ]) func diffAgreesWithRestoring(old: String, new: String, loss: String) throws {
    let old = try form(fields: old)
    let new = try form(fields: new, and: "`version`: 2,")
    let losses = FormDiff(old: old, new: new, today: today).changes.filter {
      [.dropped, .askedAgain].contains($0.effect)
    }
    #expect(losses.map { "\($0.effect.rawValue) \($0.path)" } == [loss])
    var session = try new.session()
    let answers: FormValue = loss == "dropped a" ? ["a": "x", "b": "y"] : ["a": "small"]
    let report = try session.restore(old.session(after: answers).draft())
    #expect(report.dropped.map { "dropped " + $0 } + report.askAgain.map { "asked_again " + $0 } == [loss])
  }

  @Test func aGraphHasConditionsOnItsEdgesAndNoEdgeThatNobodyCanTake() throws {
    let form = try form(
      steps: """
        {`id`: `ask`, `title`: `<b>\\`Ask\\``, `fields`: [{`id`: `x`, `type`: `boolean`}]}, \
        {`id`: `a`, `when`: `x`}, {`id`: `b`, `when`: `!x`}
        """)
    let lines = RouteGraph(form, language: nil, today: today).mermaid.split(separator: "\n").map { String($0).trimmed }
    #expect(lines.contains(##"step_ask["#60;b#62;#34;Ask#34;"]"##))
    #expect(
      lines.filter { $0.includes("-->") } == [
        "start --> step_ask", #"step_ask -->|"x"| step_a"#, #"step_ask -->|"!x"| step_b"#, "step_a --> done",
        "step_b --> done",
      ])
  }
}
