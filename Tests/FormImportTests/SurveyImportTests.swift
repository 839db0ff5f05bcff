import FormEngine
import FormImport
import TestSupport
import Testing

struct SurveyImportTests {
  private func imported(_ text: String) throws -> (form: FormDefinition, warnings: [String]) {
    let survey = try SurveyImport.form(from: Array(text.utf8), id: "survey", types: ["yesno": ["type": "boolean"]])
    return (try FormDefinition(json: survey.text), survey.warnings.filter { $0.severity == .warning }.map(\.message))
  }

  private func clinic() throws -> (form: FormDefinition, warnings: [String]) {
    try imported(projectFile("Tests/FormImportTests/Surveys/clinic.json"))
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
    ("{`Age`: 10, `pain`: 2}", "{`Age`: 10, `double`: 20, `score`: 1}"),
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

  @Test(arguments: [
    ("{`Age`: 121, `ref`: `x4y`}", ["Age too_large", "ref pattern"]),
    ("{`Age`: 20, `ref`: `42`, `visit`: `First time`, `signs`: [`cough`]}", ["more required"]),
    ("{`Age`: 20, `visit`: `First time`, `signs`: [`gout`]}", ["signs not_a_choice"]),
  ]) func rulesCarryOver(answers: String, errors: [String]) throws {
    #expect(try clinic().form.errors(for: json(answers)) == errors)
  }

  private static let pick = "{`type`: `radiogroup`, `name`: `a`, `choices`: [1, 2], `showNoneItem`: true}"
  private static let amount = "{`type`: `text`, `name`: `a`, `inputType`: `number`}"

  private static func page(_ elements: String...) -> String { "{`elements`: [\(elements.joined(separator: ","))]}" }
  private static func shown(if condition: String) -> String {
    "{`type`: `text`, `name`: `b`, `visibleIf`: `\(condition)`}"
  }

  /// Each expected value is what survey-core 3.0.4 completes with.
  @Test(arguments: [
    (page(pick, "{`type`: `expression`, `name`: `e`, `expression`: `{a} + {a}`}"), "{`a`: 2}", "{`a`: 2, `e`: 4}"),
    (page(pick, shown(if: "{a} = [1]")), "{`a`: 1, `b`: `x`}", "{`a`: 1}"),
    (page(pick, shown(if: "{a} = 1 or 2")), "{`a`: 2, `b`: `x`}", "{`a`: 2}"),
    (page(pick, shown(if: "{a}")), "{`a`: 2, `b`: `x`}", "{`a`: 2}"),
    (
      page("{`type`: `checkbox`, `name`: `a`, `choices`: [1, 2]}", shown(if: "{a} = 1")), "{`a`: [1], `b`: `x`}",
      "{`a`: [1]}"
    ),
    (
      page(
        amount, "{`type`: `expression`, `name`: `e`, `expression`: `{a} * 2`, `visibleIf`: `{a} > 5`}",
        shown(if: "{e} = 4")),
      "{`a`: 2, `b`: `x`}", "{`a`: 2, `b`: `x`}"
    ),
    (
      page("{`type`: `text`, `name`: `a`, `validators`: [{`type`: `numeric`}, {`type`: `text`, `minLength`: 5}]}"),
      "{`a`: `01234`}", "{`a`: `01234`}"
    ),
    (
      page("{`type`: `boolean`, `name`: `a`, `valueTrue`: `Y`, `valueFalse`: `N`, `defaultValue`: `false`}"), "{}",
      "{`a`: `N`}"
    ),
    (page("{`type`: `dropdown`, `name`: `a`, `choices`: [1], `defaultValue`: `Pick one`}"), "{}", "{}"),
    (
      page("{`type`: `checkbox`, `name`: `a`, `choices`: [1, 2], `readOnly`: true, `defaultValue`: [2]}"), "{}",
      "{`a`: [2]}"
    ),
    (page("{`type`: `text`, `name`: `a`, `visible`: `false`}"), "{`a`: `x`}", "{}"),
    (
      page("{`type`: `paneldynamic`, `name`: `p`, `minPanelCount`: 1, `templateElements`: [\(amount)]}"), "{}", "{}"
    ),
    (
      page(
        "{`type`: `matrixdynamic`, `name`: `m`, `columns`: [{`name`: `a`, `cellType`: `text`, `inputType`: `number`, `totalType`: `sum`}]}"
      ),
      "{`m`: [{`a`: 2}, {`a`: 3}]}", "{`m`: [{`a`: 2}, {`a`: 3}], `m-total`: {`a`: 5}}"
    ),
    (
      page(amount, "{`type`: `matrix`, `name`: `m`, `rows`: [`r`], `columns`: [1], `enableIf`: `{a} > 5`}"),
      "{`a`: 1, `m`: {`r`: 1}}", "{`a`: 1}"
    ),
    (
      """
      {`calculatedValues`: [{`name`: `c`, `expression`: `{a} * 2`}], `triggers`: [{`type`: `complete`, `expression`: `{c} > 5`}],
       `pages`: [\(page(amount)), \(page("{`type`: `text`, `name`: `b`, `isRequired`: true}", "{`type`: `text`, `name`: `d`, `defaultValue`: `x`}"))]}
      """, "{`a`: 3}", "{`a`: 3, `d`: `x`}"
    ),
    (
      """
      {`calculatedValues`: [{`name`: `c`, `expression`: `{a} * 2`}], `pages`: [\(page("{`type`: `boolean`, `name`: `g`}")),
       {`visibleIf`: `{g}`, `elements`: [\(amount), \(shown(if: "{c} > 5"))]}]}
      """, "{`g`: true, `a`: 3, `b`: `x`}", "{`g`: true, `a`: 3, `b`: `x`}"
    ),
    (
      """
      {`triggers`: [{`type`: `complete`, `expression`: `{a} = 1`}],
       `pages`: [\(page(pick)), \(page("{`type`: `text`, `name`: `b`, `valueName`: `a`, `defaultValue`: 2}"))]}
      """, "{`a`: 1}", "{`a`: 1}"
    ),
    (
      """
      {`triggers`: [{`type`: `visible`, `name`: `a`, `operator`: `equal`, `value`: 1, `questions`: [`b`]}],
       `questions`: [\(pick), {`type`: `text`, `name`: `b`, `visible`: false}]}
      """, "{`a`: 1, `b`: `x`}", "{`a`: 1, `b`: `x`}"
    ),
  ]) func givesTheDataThatSurveyJSDoes(survey: String, answers: String, data: String) throws {
    #expect(try imported(quoted(survey)).form.validate(json(answers), context: context).answers == json(data))
  }

  @Test(arguments: [
    "{`type`: `matrixdynamic`, `name`: `odd`, `columns`: [{`name`: `x`, `defaultValue`: 1}]}",
    "{`type`: `dropdown`, `name`: `odd`, `choices`: [1], `hasOther`: true, `hasComment`: true}",
    "{`type`: `text`, `name`: `c`, `visibleIf`: `{b}`, `defaultValue`: `x`}, {`type`: `text`, `name`: `odd`, `visibleIf`: `{c} = 'x'`}",
    "{`type`: `imagemap`, `name`: `odd`}",
    "{`type`: `text`, `name`: `odd`, `visibleIf`: `mine({a}) > 1`}",
    "{`type`: `text`, `name`: `odd`, `visibleIf`: `{later} = 1`}, {`type`: `text`, `name`: `later`, `visibleIf`: `{odd} empty`}",
    "{`type`: `text`, `name`: `odd`, `visibleIf`: `{stranger} = 1`}",
    "{`type`: `text`, `name`: `odd`, `visibleIf`: `{a} = 'z'`}",
    "{`type`: `text`, `name`: `odd`, `visibleIf`: `{a} = = (`}",
    "{`type`: `widget`, `name`: `odd`}",
    "{`type`: `dropdown`, `name`: `odd`, `choicesByUrl`: {`url`: `https://example.com/list`}}",
    "{`type`: `text`, `name`: `odd`, `validators`: [{`type`: `regex`, `regex`: `(?=a)b`}]}",
  ]) func whatCannotCarryOverIsNamedAndTheFormStillLoads(element: String) throws {
    let warnings = try imported(
      quoted(
        "{`elements`: [{`type`: `dropdown`, `name`: `a`, `choices`: [`x`]}, {`type`: `yesno`, `name`: `b`}, \(element)]}"
      )
    ).warnings
    #expect(!warnings.isEmpty)
    #expect(warnings.allSatisfy { $0.includes("odd") }, "\(warnings)")
  }
}
