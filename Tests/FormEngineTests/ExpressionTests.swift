import FormEngine
import TestSupport
import Testing

struct ExpressionTests {
  /// The value's JSON, or the error's code. `gone` and `none` are absent, and `rows` has two items.
  private func evaluate(_ source: String, as type: String) throws -> String {
    let form = try form(
      steps: """
        {`id`: `given`, `fields`: [{`id`: `gone`, `type`: `number`, `required`: false},
          {`id`: `none`, `type`: `multichoice`, `choices`: [1, 2], `required`: false},
          {`id`: `size`, `type`: `choice`, `choices`: [{`value`: `s`, `data`: {`price`: 2.5}}]}]},
        {`id`: `rows`, `repeat`: {}, `fields`: [{`id`: `n`, `type`: `number`}, {`id`: `m`, `type`: `number`, `required`: false}]},
        {`id`: `result`, `fields`: [{`id`: `x`, `type`: `\(type)`, `value`: \(FormValue(source).json)}]}
        """)
    let answers: FormValue = ["size": "s", "rows": [["n": 2, "m": 7], ["n": 5]]]
    return (try? form.validate(answers, context: context).answers["x"].json) ?? form.errors(for: answers).joined()
  }

  @Test(arguments: [
    ("1 + 2 * 3 - -1", "8"), ("10 - 3 - 2", "5"), ("2 / 3", "0.6666666666666666666666666667"),
    ("1 / 0", "x not_computable"),
    ("round(-2.5, 0)", "-3"), ("round(1250, -2)", "1300"), ("gone + 1", "null"), ("gone ?? 1 + 2", "3"),
    ("abs(gone)", "null"),
    ("sum(rows.n)", "7"), ("size(rows.m)", "1"), ("rows[1].n", "5"), ("rows[2].n", "null"), ("max(rows.n)", "5"),
    ("min(3, 1, 2)", "1"),
    ("sum(none) + size(none)", "0"), ("min(none)", "null"), ("size.price * 2", "5"), ("false ? 1 : true ? 2 : 3", "2"),
    ("true ? 1 : 1 / 0", "1"), ("size('é😀')", "2"), ("days_between(date('2024-02-28'), date('2024-03-01'))", "2"),
    ("years_between(date('2008-02-29'), date('2026-02-28'))", "17"),
    ("floor(-7.5)", "-8"), ("ceil(-7.5)", "-7"), ("floor(2)", "2"), ("ceil(0.1)", "1"),
    ("trunc(-7.5)", "-7"), ("trunc(7.9)", "7"),
    ("1 + -7.5 % 2", "-0.5"), ("7 % -2", "1"), ("2 * 7 % 4", "2"), ("1 % 0", "x not_computable"),
    ("number('0042')", "42"), ("number('-.5')", "-0.5"), ("number('1e3')", "null"), ("number('1,5')", "null"),
    ("number('-')", "null"), ("number('1.2.3')", "null"), ("size(split('a--b', '-'))", "3"),
    ("weekday(date('2026-09-27'))", "7"), ("year(today()) + month(today()) + day(today())", "2063"),
    ("months_between(date('2026-01-31'), date('2026-02-28'))", "0"),
    ("months_between(date('2026-03-01'), date('2026-01-31'))", "-1"),
  ]) func numbers(source: String, expected: String) throws { #expect(try evaluate(source, as: "number") == expected) }

  @Test(arguments: [
    ("gone == gone", false), ("gone != 1", true), ("gone < 1 || gone >= 1", false), ("gone in [1]", false),
    ("!(gone > 1)", true),
    ("has(none)", false), ("1 in none", false), ("true || false && false", true), ("1.0 == 1", true),
    ("5 in rows.n", true),
    ("any([false, true]) && !all([false, true])", true), ("contains('banana', 'nan')", true),
    ("matches('ab12', '[a-z]+\\d{2}')", true),
    ("matches('xab', 'ab')", false), ("false && 1 / 0 > 1", false),
  ]) func conditions(source: String, expected: Bool) throws {
    #expect(try evaluate(source, as: "boolean") == String(expected))
  }

  @Test(arguments: [
    ("upper('a') + lower('B') + text(1.50)", "Ab1.5"), ("join(rows.n, '-')", "2-5"),
    ("replace('aaab', 'aa', '-')", "-ab"), ("replace('ab', '', '-')", "ab"), ("split('a, b', ', ')[1]", "b"),
    ("substring('é😀xy', 1, 3)", "😀x"), ("substring('abc', -4, 99)", "abc"), ("text(starts_with('abc', 'ab'))", "true"),
    ("text(add_months(date('2026-01-31'), 1))", "2026-02-28"),
    ("text(end_of_month(add_days(today(), 7)))", "2027-01-31"),
  ]) func texts(source: String, expected: String) throws {
    #expect(try evaluate(source, as: "text") == "\"\(expected)\"")
  }

  @Test func laterExpressionsReadTheRoundedValue() throws {
    let form = try form(
      fields:
        "{`id`: `a`, `type`: `money`, `currency`: `EUR`, `value`: `1.005`}, {`id`: `b`, `type`: `number`, `value`: `a * 1000`}"
    )
    #expect(try form.validate([:], context: context).answers == ["a": "1.01", "b": 1010])
  }

  @Test func whatATemplateInsertsIsNeverExpandedAgain() throws {
    let form = try form(
      steps: "{`id`: `a`, `fields`: [{`id`: `x`, `type`: `text`}]}, {`id`: `b`, `text`: `{{ x }} on {{ today() }}`}")
    #expect(try form.session(after: ["x": "{{ 1 + 1 }}"]).screen.text == "{{ 1 + 1 }} on 25 December 2026")
  }

  @Test(arguments: [("fr-CA", "Allô"), ("fr-BE", "Bonjour"), ("de", "Hello")]) func textsFallBack(
    tag: String, expected: String
  ) throws {
    let form = try form(steps: "{`id`: `a`, `text`: {`fr-CA`: `Allô`, `fr`: `Bonjour`, `en`: `Hello`}}")
    #expect(try FormSession(form, context: FormContext(today: today, language: tag)).screen.text == expected)
  }

  @Test func aPatternThatWouldBacktrackFinishes() throws {
    let form = try form(fields: "{`id`: `x`, `type`: `text`, `pattern`: `([a-z]+ ?)+`}")
    #expect(form.errors(for: ["x": FormValue(String(repeating: "a", count: 9_000) + "!")]) == ["x pattern"])
  }
}
