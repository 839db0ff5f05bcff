import FormEngine
import TestSupport
import Testing

@_spi(Wizard) @testable import FormPrompt

struct PlainTests {
  @Test func pipedLinesAreEchoedAsTheyWereUnderstood() throws {
    let pipe = FakePipe("Ana", " 2", "2")
    #expect(try fillIn(tripForm(), at: .piped(pipe)) == ["name": "Ana", "nights": 2, "by": "train"])
    #expect(
      pipe.output == """

        Trip

        Step 1 of 2, 0%: About you
        Name
          = Ana
        Hello, Ana
        Nights
          = 2

        Step 2 of 2, 50%: Travel
        By
          1. bus
          2. train
          3. tram
          = train
        Done

        """)
  }

  @Test(arguments: [true, false]) func leavingIsSaidToSaveOnlyIfThereIsADraft(hasDraft: Bool) throws {
    let pipe = FakePipe(":help", "Ana", "2", "bus")
    try fillIn(tripForm(), at: .piped(pipe), drafts: hasDraft ? MemoryDrafts() : nil)
    #expect(pipe.output.contains(hasDraft ? ":quit     save and leave" : ":quit     leave without saving"))
  }

  @Test func aPipedMistakeEndsTheRun() {
    #expect(refusal(of: FakePipe("Ana", "12")) == ["nights too_large"])
    #expect(refusal(of: FakePipe("Ana", ":bakc")) == ["nights invalid"])
    #expect(refusal(of: FakePipe("Ana")) == ["nights required"])
    #expect(refusal(of: FakePipe("Ana", "2", "bus", "", "more")) == [" invalid"])
  }

  @Test func twoColonsStandForOne() throws {
    #expect(try fillIn(tripForm(), at: .piped(FakePipe("::back", "2", "bus")))["name"] == ":back")
  }

  @Test func aPlainTerminalGetsNoEscapeSequence() throws {
    let terminal = FakeTerminal("A\u{1B}[31m\n", .clearLine, "Ana\n2\nbus\n\n")
    _ = try? fillIn(tripForm(), at: .plain(terminal))
    #expect(terminal.output.contains("Step 1 of 2"))
    #expect(!terminal.output.contains("\u{1B}"))
  }

  @Test func thePromptSpeaksTheSessionsLanguage() throws {
    let session = try FormSession(tripForm(), context: FormContext(today: today, language: "fr-CA"))
    let terminal = FakeTerminal("Ana\n2\nbus\n\n")
    _ = try Interview(session, at: .plain(terminal)).conduct()
    #expect(terminal.output.contains("Étape 2 sur 2"))
    #expect(terminal.output.contains("Entrée"))
  }

  @Test(arguments: [(false, 1), (true, 3)])
  func pipedLinesAreSavedWheneverTheNextMustBeWaitedFor(isSlow: Bool, saves: Int) throws {
    let pipe = FakePipe("Ana", "2", "bus")
    pipe.isSlow = isSlow
    let drafts = MemoryDrafts()
    try fillIn(tripForm(), at: .piped(pipe), drafts: drafts)
    #expect(drafts.saves == saves)
  }

  @Test(arguments: ["99", ":quit"])
  func pipedLinesAreSavedOnLeaving(lastLine: String) throws {
    let drafts = MemoryDrafts()
    #expect(throws: (any Error).self) {
      try fillIn(tripForm(), at: .piped(FakePipe("Ana", lastLine, "bus")), drafts: drafts)
    }
    #expect(try drafts.saved(for: tripForm())?.session.questionScreen.question?.id == "nights")
  }

  private func refusal(of pipe: FakePipe) -> [String]? {
    #expect(throws: AnswerErrors.self) { try fillIn(tripForm(), at: .piped(pipe)) }?.summary
  }

  @Test func aPrefilledItemPastTheCountEndsAPipedRun() throws {
    let form = try form(steps: "{`id`: `r`, `repeat`: {`count`: `1`}, `fields`: [{`id`: `x`, `type`: `text`}]}")
    let session = try FormSession(form, context: context, prefill: ["r": [["x": "a"], ["x": "b"]]])
    let refusal = #expect(throws: AnswerErrors.self) { try Interview(session, at: .piped(FakePipe(""))).conduct() }
    #expect(refusal?.summary == ["r too_large"])
  }

  @Test func anEndThatCompletesTheFormIsPrintedAfterSubmitting() throws {
    let form = try form(steps: "{`id`: `a`, `text`: `Hello`}, {`id`: `z`, `end`: `completed`, `text`: `Sent`}")
    let terminal = FakeTerminal("\n", "\n")
    try fillIn(form, at: .plain(terminal))
    let parts = terminal.output.split(separator: "Press Enter to submit")
    #expect(parts.count == 2 && !parts[0].contains("Sent") && parts[1].contains("Sent"))
  }
}
