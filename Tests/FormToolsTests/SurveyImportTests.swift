import FormEngine
import FormTools
import TestSupport
import Testing

struct SurveyImportTests {
  private func imported(_ text: String) throws -> (form: FormDefinition, warnings: [String]) {
    let survey = try SurveyImport(json: Array(text.utf8), id: "survey", types: ["yesno": ["type": "boolean"]])
    return (try FormDefinition(json: survey.text), survey.warnings)
  }

  private func clinic() throws -> (form: FormDefinition, warnings: [String]) {
    try imported(projectFile("Tests/FormToolsTests/Surveys/clinic.json"))
  }

  @Test func dataKeepsSurveyJSsShape() throws {
    let data = try json(
      """
      {`Age`: 50, `ref`: `x42y`, `visit`: `First time`, `signs`: [`cough`, `gout`], `more`: `Dry`, `pain`: 0, `sleep`: {`week`: 2},
       `doctor`: {`town`: `Ely`}, `pills`: [{`kind`: `a`, `since`: `2026-01-01`}], `stays`: [{`wards`: [`west`]}], `score`: 1, `double`: 100}
      """)
    #expect(try clinic().warnings == [])
    #expect(try clinic().form.validate(data, context: context).answers == data)
  }

  @Test(arguments: [
    ("{`Age`: 10, `pain`: 2}", "{`Age`: 10, `double`: 20}"),
    (
      "{`Age`: 20, `visit`: `1`, `signs`: [`cough`]}",
      "{`Age`: 20, `visit`: `1`, `same`: true, `score`: 1, `double`: 40}"
    ),
    (
      "{`Age`: 20, `visit`: `other`, `visit-Comment`: `Lost`}",
      "{`Age`: 20, `visit`: `other`, `visit-Comment`: `Lost`, `score`: 1, `double`: 40}"
    ),
  ]) func routesKeepSurveyJSsMeaning(answers: String, expected: String) throws {
    #expect(try clinic().form.validate(json(answers), context: context).answers == json(expected))
  }

  @Test func rulesCarryOver() throws {
    #expect(try clinic().form.errors(for: ["Age": 121, "ref": "x4y"]) == ["Age too_large", "ref pattern"])
    #expect(
      try clinic().form.errors(for: ["Age": 20, "ref": "42", "visit": "First time", "signs": ["cough"]]) == [
        "more required"
      ])
    #expect(
      try clinic().form.errors(for: ["Age": 20, "visit": "First time", "signs": ["gout"]]) == ["signs not_a_choice"])
  }

  @Test(arguments: [
    "{`type`: `file`, `name`: `odd`}", "{`type`: `text`, `name`: `odd`, `visibleIf`: `mine({a}) > 1`}",
    "{`type`: `text`, `name`: `odd`, `visibleIf`: `{later} = 1`}, {`type`: `text`, `name`: `later`}",
    "{`type`: `text`, `name`: `odd`, `visibleIf`: `{stranger} = 1`}",
    "{`type`: `text`, `name`: `odd`, `visibleIf`: `{a} = 'z'`}",
    "{`type`: `text`, `name`: `odd`, `visibleIf`: `{a} = = (`}", "{`type`: `widget`, `name`: `odd`}",
    "{`type`: `dropdown`, `name`: `odd`, `choicesByUrl`: {`url`: `https://example.com/list`}}",
    "{`type`: `text`, `name`: `odd`, `validators`: [{`type`: `regex`, `regex`: `(?=a)b`}]}",
  ]) func whatCannotCarryOverIsNamedAndTheFormStillLoads(element: String) throws {
    let warnings = try imported(
      quoted(
        "{`elements`: [{`type`: `dropdown`, `name`: `a`, `choices`: [`x`]}, {`type`: `yesno`, `name`: `b`}, \(element)]}"
      )
    ).warnings
    #expect(!warnings.isEmpty && warnings.allSatisfy { $0.includes("odd") }, "\(warnings)")
  }
}
