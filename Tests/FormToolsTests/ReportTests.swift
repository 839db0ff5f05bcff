import FormEngine
import FormTools
import TestSupport
import Testing

struct ReportTests {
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

  @Test func aGraphHasConditionsOnItsEdgesAndNoEdgeThatNobodyCanTake() throws {
    let form = try form(
      steps: """
        {`id`: `ask`, `title`: `<b>\\`Ask\\``, `fields`: [{`id`: `x`, `type`: `boolean`}]}, {`id`: `a`, `when`: `x`}, {`id`: `b`, `when`: `!x`}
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
