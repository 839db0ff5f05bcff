import FormEngine
import FormImport
import TestSupport
import Testing

/// The expected data follows SurveyJS's documentation and source.
struct SurveyAdditionsTests {
  private static let pick = "{`type`: `radiogroup`, `name`: `a`, `choices`: [`x`, `y`]}"
  private static let file =
    "{`name`: `a.pdf`, `size`: 1, `type`: `application/pdf`, `sha256`: `\(String(repeating: "0", count: 64))`}"
  private static let people = """
    {`type`: `paneldynamic`, `name`: `p`, `templateElements`: [{`type`: `text`, `name`: `n`},
      {`type`: `paneldynamic`, `name`: `pets`, `templateElements`: [
        {`type`: `text`, `name`: `legs`, `visibleIf`: `{parentPanel.n} = 'Al'`}]},
      {`type`: `expression`, `name`: `all`, `expression`: `sumInArray({panel.pets}, 'legs')`}]}
    """

  private func imported(_ survey: String) throws -> ImportedForm {
    try SurveyImport.form(from: Array(quoted(survey).utf8), id: "survey", types: [:])
  }

  private func imported(elements: String) throws -> ImportedForm { try imported("{`elements`: [\(elements)]}") }

  @Test(arguments: [
    (
      "{`type`: `matrix`, `name`: `m`, `columns`: [1, 2], `rows`: [`a`, {`value`: `b`, `visibleIf`: `{m.a} = 2`}]}",
      "{`m`: {`a`: 2, `b`: 1}}", nil
    ),
    (
      "{`type`: `paneldynamic`, `name`: `p`, `templateElements`: [{`name`: `n`}, {`type`: `expression`, `name`: `e`, `expression`: `{prevPanel.n}`}]}",
      "{`p`: [{`n`: `a`}, {}]}", "{`p`: [{`n`: `a`}, {`e`: `a`}]}"
    ),
    ("{`type`: `file`, `name`: `f`}", "{`f`: [\(file)]}", nil),
    (
      "{`type`: `ranking`, `name`: `r`, `choices`: [1, 2]}, {`type`: `expression`, `name`: `e`, `expression`: `{r[0]}`}",
      "{`r`: [2, 1]}", "{`r`: [2, 1], `e`: 2}"
    ),
    (
      people, "{`p`: [{`n`: `al`, `pets`: [{`legs`: `4`}, {`legs`: `2`}]}]}",
      "{`p`: [{`n`: `al`, `pets`: [{`legs`: `4`}, {`legs`: `2`}], `all`: 6}]}"
    ),
    (
      people + ", {`type`: `expression`, `name`: `e`, `expression`: `countInArray({p}, 'n', {n} != 'bo')`}",
      "{`p`: [{`n`: `bo`}, {`n`: `cy`}]}", "{`p`: [{`n`: `bo`, `all`: 0}, {`n`: `cy`, `all`: 0}], `e`: 1}"
    ),
    (
      people
        + ", {`type`: `matrixdynamic`, `name`: `m`, `valueName`: `p`, `allowAddRows`: false, `columns`: [{`name`: `c`, `cellType`: `text`}]}",
      "{`p`: [{`n`: `bo`, `c`: `z`}]}", "{`p`: [{`n`: `bo`, `all`: 0, `c`: `z`}]}"
    ),
    (
      people + ", {`type`: `dropdown`, `name`: `d`, `choicesFromQuestion`: `p`}", "{`p`: [{`n`: `bo`}], `d`: `bo`}",
      "{`p`: [{`n`: `bo`, `all`: 0}], `d`: `bo`}"
    ),
    ("{`type`: `text`, `name`: `why`, `visibleIf`: `{a} = 'x'`}, " + pick, "{`a`: `x`, `why`: `z`}", nil),
    (
      "{`type`: `radiogroup`, `name`: `a`, `choices`: [{`value`: 0, `text`: `No`}, {`value`: 0, `text`: `Never`}]}",
      "{`a`: `Never`}", "{`a`: 0}"
    ),
    (
      "{`type`: `checkbox`, `name`: `a`, `choices`: [`x`], `showOtherItem`: true, `storeOthersAsComment`: false}",
      "{`a`: [`x`, `other`], `a-Comment`: `z`}", "{`a`: [`x`, `z`]}"
    ),
    (
      pick
        + ", {`type`: `panel`, `name`: `g`, `enableIf`: `{a} = 'x'`, `elements`: [{`type`: `text`, `name`: `b`, `defaultValue`: `d`}]}",
      "{`a`: `y`, `b`: `z`}", "{`a`: `y`, `b`: `d`}"
    ),
    (
      "{`type`: `text`, `name`: `t`}, {`type`: `expression`, `name`: `e`, `expression`: `{t} * 2`}", "{`t`: `4`}",
      "{`t`: `4`, `e`: 8}"
    ),
  ]) func carriesOverWithNoWarning(elements: String, answers: String, data: String?) throws {
    let form = try imported(elements: elements)
    #expect(form.warnings.filter { $0.severity == .warning } == [])
    #expect(try form.data(for: answers) == json(data ?? answers))
  }

  @Test(arguments: [
    ("`type`: `setvalue`, `setToName`: `b`, `setValue`: `set`", "{`a`: `x`}", "{`a`: `x`, `b`: `set`}"),
    ("`type`: `setvalue`, `setToName`: `b`, `setValue`: `set`", "{`a`: `x`, `b`: `mine`}", nil),
    (
      "`type`: `setvalue`, `setToName`: `first`, `setValue`: `set`", "{`first`: `mine`, `a`: `x`}",
      "{`first`: `set`, `a`: `x`}"
    ),
    ("`type`: `setvalue`, `setToName`: `new`, `setValue`: 5", "{`a`: `x`}", "{`a`: `x`, `new`: 5}"),
    ("`type`: `setvalue`, `setToName`: `new`, `setValue`: 5, `isVariable`: true", "{`a`: `x`}", nil),
    (
      "`type`: `copyvalue`, `setToName`: `b`, `fromName`: `first`", "{`first`: `f`, `a`: `x`}",
      "{`first`: `f`, `a`: `x`, `b`: `f`}"
    ),
    ("`type`: `runexpression`, `setToName`: `b`, `runExpression`: `{a} + '!'`", "{`a`: `x`}", "{`a`: `x`, `b`: `x!`}"),
    ("`type`: `skip`, `gotoName`: `c`", "{`a`: `x`, `b`: `z`, `c`: `z`}", "{`a`: `x`, `c`: `z`}"),
    ("`type`: `skip`, `gotoName`: `c`", "{`a`: `y`, `b`: `z`, `c`: `z`}", nil),
  ]) func triggers(trigger: String, answers: String, data: String?) throws {
    let form = try imported(
      """
      {`triggers`: [{`expression`: `{a} = 'x'`, \(trigger)}], `pages`: [{`elements`: [{`type`: `text`, `name`: `first`}, \(Self.pick)]},
       {`elements`: [{`type`: `text`, `name`: `b`}]}, {`elements`: [{`type`: `text`, `name`: `c`}]}]}
      """)
    #expect(try form.data(for: answers) == json(data ?? answers))
  }

  @Test(arguments: [
    (
      "{`type`: `matrixdynamic`, `name`: `m`, `columns`: [{`name`: `a`, `isUnique`: true}, {`name`: `b`, `isUnique`: true}]}",
      "{`m`: [{`a`: 1, `b`: 1}, {`a`: 2, `b`: 1}]}"
    ),
    (
      "{`type`: `matrixdropdown`, `name`: `m`, `rows`: [`r`, `s`], `columns`: [{`name`: `a`, `isUnique`: true}]}",
      "{`m`: {`r`: {`a`: 1}, `s`: {`a`: 1}}}"
    ),
    (
      "{`name`: `t`, `validators`: [{`type`: `expression`, `expression`: `{a} = 'x'`}]}, \(pick), {`type`: `panel`, `title`: `T`, `visibleIf`: `{a} = 'x'`, `elements`: [{`name`: `u`}]}",
      "{`a`: `y`}"
    ),
    ("{`type`: `panel`, `name`: `g`, `isRequired`: true, `elements`: [\(pick)]}", "{}"),
    ("{`type`: `matrixdynamic`, `name`: `m`, `isRequired`: true, `columns`: [{`name`: `c`}]}", "{`m`: [{}]}"),
    (
      "{`type`: `matrix`, `name`: `m`, `eachRowUnique`: true, `rows`: [`r`, `s`], `columns`: [1, 2]}",
      "{`m`: {`r`: 1, `s`: 1}}"
    ),
    (
      "{`type`: `text`, `name`: `t`, `validators`: [{`type`: `expression`, `expression`: `{a} = 'x'`}]}, " + pick,
      "{`t`: `z`, `a`: `y`}"
    ),
  ]) func rulesOnSeveralQuestionsAreChecks(elements: String, answers: String) throws {
    #expect(try imported(elements: elements).errors(for: answers).map { $0.hasSuffix(" check") } == [true])
  }

  @Test func anExpressionValidatorJudgesABlankToo() throws {
    let rule = "`validators`: [{`type`: `expression`, `expression`: `{phone} notempty or {mail} notempty`}]"
    let form = try imported(elements: "{`name`: `phone`}, {`name`: `mail`, \(rule)}")
    #expect(try form.errors(for: "{}") == ["mail required"])
    #expect(try form.errors(for: "{`phone`: `1`}") == [])
  }

  @Test func anEnableIfThatCannotCarryOverLeavesTheVisibleIf() throws {
    let panel =
      "{`type`: `panel`, `visibleIf`: `{a} = 'x'`, `enableIf`: `mine()`, `elements`: [{`name`: `b`, `isRequired`: true}]}"
    #expect(try imported(elements: Self.pick + ", " + panel).errors(for: "{`a`: `y`}") == [])
  }

  @Test(arguments: ["`type`: `complete`", "`type`: `skip`, `gotoName`: `b`"])
  func aTriggerWithNoConditionNeverRuns(trigger: String) throws {
    let form = try imported(
      "{`triggers`: [{\(trigger)}], `pages`: [{`elements`: [\(Self.pick)]}, {`elements`: [{`name`: `b`}]}]}")
    #expect(try form.data(for: "{`a`: `x`, `b`: `z`}") == json("{`a`: `x`, `b`: `z`}"))
  }

  @Test func anExpressionThatWouldDoubleWithoutEndIsLeftOut() throws {
    let expression = (0..<40).reduce("{t}") { inner, _ in "substring(\(inner), 1)" }
    let form = try imported(
      elements: "{`name`: `t`}, {`type`: `expression`, `name`: `e`, `expression`: `\(expression)`}")
    #expect(form.reports.first?.includes("is too long") == true)
  }

  @Test func looksCarryOver() throws {
    let form = try imported(
      """
      {`completedHtml`: `<h3>Thanks</h3><p>See <a href='https://example.org/a'>this</a>, 2*3</p>`, `elements`: [
        {`type`: `imagepicker`, `name`: `i`, `choices`: [{`value`: `x`, `imageLink`: `https://example.org/x.png`}], `requiredErrorText`: `Pick`},
        {`type`: `html`, `name`: `h`, `html`: `<ul><li><b>One </b>thing</li><li>Two</li></ul><script>x()</script>`},
        {`type`: `expression`, `name`: `e`, `expression`: `1`}, {`type`: `signaturepad`, `name`: `s`},
        {`type`: `paneldynamic`, `name`: `p`, `templateTitle`: `{panel.n}`, `panelAddText`: `More`, `templateElements`: [{`name`: `n`}]}]}
      """
    ).form
    let fields = form["steps"][0]["steps"][0]["fields"]
    #expect(form["confirmation"]["text"] == "**Thanks**\n\nSee [this](https://example.org/a), 2\\*3")
    #expect(fields[0]["choices"][0]["image"]["url"] == "https://example.org/x.png")
    #expect(fields[0]["messages"] == ["required": "Pick"])
    #expect(fields[1]["label"] == "- **One** thing\n- Two")
    #expect(fields[2]["show"] == true)
    #expect(fields[3]["appearance"] == "signature")
    #expect(form["steps"][0]["steps"][1]["repeat"] == ["min": 0, "max": 100, "label": "{{ n }}", "addLabel": "More"])
  }

  @Test func aListThatSeveralQuestionsHaveStandsOnce() throws {
    let form = try imported(elements: "{`type`: `matrix`, `name`: `m`, `rows`: [`r`, `s`], `columns`: [1, 2]}").form
    #expect(form["lists"] == ["m_r_choices": [1, 2]])
  }

  @Test func aTriggerThatReadsLaterPagesGetsNoWarning() throws {
    let form = try imported(
      """
      {`triggers`: [{`type`: `complete`, `expression`: `{a} = 'x' or {b} = 'x'`}],
       `pages`: [{`elements`: [\(Self.pick)]}, {`elements`: [{`type`: `text`, `name`: `b`}]}]}
      """)
    #expect(form.reports == [])
  }

  @Test func aWarningPointsIntoTheSurvey() throws {
    let form = try imported(elements: "\(Self.pick),\n{`name`: `b`, `visibleIf`: `{a} = 'z'`}")
    #expect(form.reports == ["f:2:28: warning: question 'b': visibleIf compares {a} with 'z', which can never be true"])
  }
}
