import FormEngine
import TestSupport
import Testing

@_spi(Wizard) @testable import FormPrompt

struct CommandTests {
  @Test(arguments: [":language de\n", ":language Deutsch\n", ":language\n2\n"])
  func theLanguageChangesPartWay(keys: String) throws {
    let form = try form(
      fields: "{`id`: `name`, `type`: `text`}, {`id`: `weight`, `type`: `number`}",
      and: "`title`: {`en`: `a`, `de`: `b`},")
    let terminal = FakeTerminal("Ana\n", .text(keys), "1,125\n\n")
    #expect(try fillIn(form, at: .screen(terminal)).json == #"{"name":"Ana","weight":1.125}"#)
    #expect(terminal.prompts.last?.contains("Prüfen Sie Ihre Antworten") == true)
  }

  @Test func showRevealsSensitiveAnswersInTheReview() throws {
    let terminal = FakeTerminal("sesame\n:show\n\n")
    try fillIn(form(fields: "{`id`: `card`, `type`: `text`, `sensitive`: true}"), at: .screen(terminal))
    #expect(terminal.prompts[1].contains(":show reveals"))
    #expect(!terminal.prompts[1].contains("sesame"))
    #expect(terminal.prompts[2].contains("sesame"))
  }
}
