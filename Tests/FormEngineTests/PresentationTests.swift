import FormEngine
import TestSupport
import Testing

/// Markdown, a form's own words, its confirmation and its generated inputs.
struct PresentationTests {
  @Test(arguments: [
    ("**bold** and _slanted_", "bold and slanted"),
    ("snake_case_name, 2 * 3 * 4", "snake_case_name, 2 * 3 * 4"),
    ("[the rules](https://example.org/a_b)", "the rules (https://example.org/a_b)"),
    ("[Ring](tel:+441130000000)", "Ring (+441130000000)"),
    ("[x](javascript:alert(1))", "[x](javascript:alert(1))"),
    ("<b>x</b>", "<b>x</b>"),
    ("Bring:\n\n- one\n  - inner\n- two", "Bring:\n\n• one\n  • inner\n• two"),
    ("3. a\n7. b", "3. a\n4. b"),
  ]) func markdownAsPlainText(source: String, expected: String) {
    #expect(MarkedText(source, isMarkdown: true).plain == expected)
  }

  @Test(arguments: ["*a*", "[a](https://example.org)", "- a", "1. a", "\\", "a](x) [b", "<https://example.org>"])
  func anInsertedValueStaysText(answer: String) throws {
    let form = try form(
      steps: "{`id`: `a`, `fields`: [{`id`: `x`, `type`: `text`}]}, {`id`: `b`, `text`: `{{ x }}\\n\\n**{{ x }}**`}",
      and: "`markup`: `markdown`,")
    let text = MarkedText(try #require(form.session(after: ["x": FormValue(answer)]).screen.text), isMarkdown: true)
    #expect(text.plain == answer + "\n\n" + answer)
    #expect(text.blocks.flatMap(\.spans).map(\.isStrong) == [false, true])
  }

  @Test func aFormsOwnWordsAreShownAndRead() throws {
    let form = try form(
      fields: "{`id`: `x`, `type`: `boolean`, `label`: `Hund`}",
      and: "`language`: `de`, `wording`: {`de`: {`yes`: `Ja`, `continue`: `Weiter`, `required`: `{label} fehlt`}},")
    #expect(try form.session().screen.nextLabel == "Weiter")
    #expect(try form.validate(["x": "ja"], context: context).answers["x"] == true)
    #expect(
      #expect(throws: AnswerErrors.self) { try form.validate([:], context: context) }?.errors[0].message == "Hund fehlt"
    )
  }

  @Test func theConfirmationComesOnlyAfterSubmitting() throws {
    let form = try form(fields: "{`id`: `x`, `type`: `text`}", and: "`confirmation`: {`text`: `Thanks, {{ x }}`},")
    var session = try form.session(after: ["x": "Ana"])
    #expect(session.screen.text == nil)
    try session.finish()
    #expect(session.screen.text == "Thanks, Ana")
  }

  @Test func aGeneratedInputIsKeptByTheDraftUnlessOneIsGiven() throws {
    let form = try form(
      fields: "{`id`: `x`, `type`: `text`, `value`: `id`}, {`id`: `y`, `type`: `datetime`, `value`: `at`}",
      and: "`inputs`: [{`id`: `id`, `type`: `text`, `from`: `uuid`}, {`id`: `at`, `type`: `datetime`, `from`: `now`}],")
    var morning = context
    morning.generateInputs(for: form, hour: 9, minute: 5)
    var first = try FormSession(form, context: morning)
    var evening = context
    evening.generateInputs(for: form, hour: 21, minute: 0)
    var resumed = try FormSession(form, context: evening, draft: first.draft())
    #expect(try resumed.finish().answers == first.finish().answers)
    #expect(try resumed.finish().answers["y"] == "2026-12-25T09:05")
    evening.inputs["id"] = "mine"
    resumed = try FormSession(form, context: evening, draft: first.draft())
    #expect(try resumed.finish().answers["x"] == "mine")
  }
}
