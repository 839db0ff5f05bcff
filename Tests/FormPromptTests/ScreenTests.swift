import FormEngine
import TestSupport
import Testing

@_spi(Wizard) @testable import FormPrompt

struct ScreenTests {
  @Test func theBarIsInTheFirstRowOfEveryPrompt() throws {
    let terminal = FakeTerminal("Ana\n2\nbus\n\n")
    #expect(try fillIn(tripForm(), at: .screen(terminal)) == ["name": "Ana", "nights": 2, "by": "bus"])
    let captions = terminal.prompts.map { $0.prefix { $0 != "\n" }.split(separator: "]")[1] }
    #expect(
      captions == [
        "   0% Step 1 of 2 · About you", "   0% Step 1 of 2 · About you", "  50% Step 2 of 2 · Travel",
        " 100% Check your answers",
      ])
    #expect(terminal.rows[0].hasSuffix("100% Done"))
    #expect(terminal.isClosed)
  }

  @Test(arguments: [true, false]) func theKeysPromiseSavingOnlyIfThereIsADraft(hasDraft: Bool) throws {
    let terminal = FakeTerminal("Ana\n2\nbus\n\n")
    try fillIn(tripForm(), at: .screen(terminal), drafts: hasDraft ? MemoryDrafts() : nil)
    #expect(terminal.prompts[0].contains(hasDraft ? "Ctrl-D saves and leaves" : "Ctrl-D leaves without saving"))
  }

  @Test func earlierAnswersAndNotesStandAboveTheQuestion() throws {
    let terminal = FakeTerminal("Ana\n2\nbus\n\n")
    try fillIn(tripForm(), at: .screen(terminal))
    #expect(terminal.prompts[1].contains("About you\n✓ Name  Ana\n│ Hello, Ana\n\n? Nights"))
    #expect(terminal.prompts[2].contains("About you\n✓ Name  Ana\n✓ Nights  2\n\nTravel\n\n? By"))
  }

  @Test func aRefusedAnswerStaysOnTheLineUnderItsError() throws {
    let terminal = FakeTerminal("Ana\n12\n", .clearLine, "2\nbus\n\n")
    #expect(try fillIn(tripForm(), at: .screen(terminal))["nights"] == 2)
    #expect(terminal.prompts[2].contains("› 12\n✗ Nights must be at most 9"))
  }

  @Test func goingBackKeepsWhatWasHalfTyped() throws {
    let terminal = FakeTerminal("Ana\n3", .key(.back), " Lee\n\nbus\n\n")
    #expect(try fillIn(tripForm(), at: .screen(terminal)) == ["name": "Ana Lee", "nights": 3, "by": "bus"])
  }

  @Test func arrowsAndTabPickAChoice() throws {
    let arrows = FakeTerminal("Ana\n2\n", .key(.down), .key(.down), "\n\n")
    #expect(try fillIn(tripForm(), at: .screen(arrows))["by"] == "train")
    let tab = FakeTerminal("Ana\n2\nt", .key(.tab), "m\n\n")
    #expect(try fillIn(tripForm(), at: .screen(tab))["by"] == "tram")
  }

  @Test func spaceTicksSeveralChoices() throws {
    let meals = try form(fields: "{`id`: `meals`, `type`: `multichoice`, `choices`: [`tea`, `lunch`, `dinner`]}")
    let terminal = FakeTerminal(.key(.down), " ", .key(.up), " \n\n")
    #expect(try fillIn(meals, at: .screen(terminal)) == ["meals": ["tea", "dinner"]])
  }

  @Test func aNumberInTheReviewAsksThatQuestionAlone() throws {
    let terminal = FakeTerminal("Ana\n2\nbus\n2\n", .clearLine, "5\n\n")
    #expect(try fillIn(tripForm(), at: .screen(terminal)) == ["name": "Ana", "nights": 5, "by": "bus"])
  }

  @Test(arguments: ["0", "4", "-9223372036854775808"]) func theReviewRefusesOtherNumbers(number: String) throws {
    let terminal = FakeTerminal("Ana\n2\nbus\n", .text(number), "\n\n")
    try fillIn(tripForm(), at: .screen(terminal))
    #expect(terminal.prompts[4].contains("Type a number from 1 to 3"))
  }

  @Test func aSecretIsTypedTwiceAndNeverShownOrRemembered() throws {
    let login = try form(fields: "{`id`: `pin`, `type`: `secret`, `confirm`: true}")
    let terminal = FakeTerminal("swordfish\nswordfash\nswordfish\nswordfish\n\n")
    #expect(try fillIn(login, at: .screen(terminal)) == ["pin": "swordfish"])
    #expect(terminal.prompts[2].contains("The two did not match"))
    #expect(!terminal.output.contains("sword"))
    #expect(terminal.history.isEmpty)
  }

  @Test func aLongAnswerCanComeFromTheEditor() throws {
    let terminal = FakeTerminal(":edit\n\n")
    terminal.editor = { _ in "one\ntwo" }
    let story = try form(fields: "{`id`: `story`, `type`: `multiline`}")
    #expect(try fillIn(story, at: .screen(terminal)) == ["story": "one\ntwo"])
  }

  @Test func restartingAsksFirst() throws {
    let terminal = FakeTerminal("Ana\n:restart\n\n:restart\nyes\nBo\n1\nbus\n\n")
    #expect(try fillIn(tripForm(), at: .screen(terminal))["name"] == "Bo")
    #expect(terminal.prompts[3].contains("✓ Name  Ana"))
  }

  @Test func aSignalSavesWhatWasTypedAndTheDraftResumesThere() throws {
    let drafts = MemoryDrafts()
    let first = FakeTerminal("Ana\n7", .signal(15))
    let departure = #expect(throws: Departure.self) { try fillIn(tripForm(), at: .screen(first), drafts: drafts) }
    #expect(departure?.signal == 15)
    #expect(first.isClosed)

    let second = FakeTerminal("\n\nbus\n\n")
    let answers = try fillIn(tripForm(), at: .screen(second), resuming: drafts.saved(for: tripForm()))
    #expect(second.prompts[0].contains("Saved on 25 December at 09:30."))
    #expect(answers == ["name": "Ana", "nights": 7, "by": "bus"])
  }

  @Test(arguments: [(80, 24), (40, 10), (20, 5), (8, 3)]) func aFrameFitsItsTerminal(columns: Int, rows: Int) throws {
    let terminal = FakeTerminal("Ana\n2\nbus\n\n")
    terminal.size = TerminalSize(columns: columns, rows: rows)
    try fillIn(tripForm(), at: .screen(terminal))
    for screen in terminal.prompts {
      let lines = screen.split(separator: "\n", omittingEmptySubsequences: false)
      #expect(lines.count <= rows)
      #expect(lines.contains { $0.hasPrefix("›") })
    }
  }
}
