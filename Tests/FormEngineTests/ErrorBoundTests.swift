import FormEngine
import TestSupport
import Testing

struct ErrorBoundTests {
  @Test(arguments: [
    ("`integer`, `min`: 3", "2", "3"),
    ("`number`, `maxFrom`: `1 / 4`", "1", "0.25"),
    ("`money`, `currency`: `EUR`, `max`: 10", "11", "`10.00`"),
    ("`date`, `minFrom`: `today()`", "`2020-01-01`", "`2026-12-25`"),
    ("`time`, `max`: `17:00`", "`18:00`", "`17:00`"),
    ("`text`, `minLength`: 4", "`abc`", "4"),
    ("`multichoice`, `choices`: [1, 2], `max`: 1", "[1, 2]", "1"),
  ]) func anErrorCarriesTheBoundThatFailed(type: String, answer: String, bound: String) throws {
    let form = try form(fields: "{`id`: `x`, `type`: \(type)}")
    #expect(try firstError(in: form, for: "{`x`: \(answer)}").bound == json(bound))
  }

  @Test func aRepeatCarriesItsBound() throws {
    let form = try form(steps: "{`id`: `rows`, `repeat`: {`min`: 2}, `fields`: [{`id`: `n`, `type`: `integer`}]}")
    #expect(try firstError(in: form, for: "{`rows`: [{`n`: 1}]}").bound == 2)
  }

  @Test func aBoundFromASensitiveAnswerIsLeftOut() throws {
    let form = try form(
      fields: "{`id`: `pay`, `type`: `integer`, `sensitive`: true}, {`id`: `x`, `type`: `integer`, `maxFrom`: `pay`}")
    #expect(try firstError(in: form, for: "{`pay`: 5, `x`: 6}").bound == nil)
  }

  @Test func anErrorWithABoundEqualsOneMadeWithout() throws {
    let error = try firstError(in: form(fields: "{`id`: `x`, `type`: `integer`, `min`: 3}"), for: "{`x`: 2}")
    #expect(error == AnswerError(path: "x", code: .tooSmall, message: "x must be at least 3"))
  }

  private func firstError(in form: FormDefinition, for answers: String) throws -> AnswerError {
    let errors = try #require(throws: AnswerErrors.self) { try form.validate(json(answers), context: context) }
    return errors.errors[0]
  }
}
