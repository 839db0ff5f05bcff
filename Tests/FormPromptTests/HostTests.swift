import FormEngine
import TestSupport
import Testing

@_spi(Wizard) @testable import FormPrompt

/// An interview blocks until the host's task ends, so these run where the library runs it.
struct HostTests {
  let desk = Desk()

  @Test func aRejectedAnswerIsBackOnTheLineAndTheBarHasNotMoved() async throws {
    let prompts = try await PromptThread.run {
      let terminal = FakeTerminal("1\n1234\nroot\n", .clearLine, "ana\n\n")
      try fillIn(codeForm(), at: .screen(terminal), host: desk.host)
      return terminal.prompts
    }
    #expect(prompts[3].contains("That name is taken") && prompts[3].contains("› root") && prompts[3].contains(" 0%"))
    #expect(desk.asked == ["code 1234", "user root", "user ana"])
  }

  @Test func aFailedLookUpIsTriedAgainOnEnter() async throws {
    desk.setDown(true)
    var host = desk.host
    host.report = { _ in desk.setDown(false) }
    let (answers, prompts) = try await PromptThread.run { [host] in
      let terminal = FakeTerminal("A1\n\n1 Mill\nAna\n\n")
      return (try fillIn(addressForm(), at: .screen(terminal), host: host), terminal.prompts)
    }
    #expect(prompts[1].contains("could not be looked up") && prompts[1].contains("Press Enter to try again"))
    #expect(answers == ["postcode": "A1", "address": 1, "name": "Ana"] && desk.asked.count == 2)
  }

  @Test func aSignalUnderTheSpinnerKeepsTheAnswer() async throws {
    let slow = FormHost(choices: { _ in
      try await Task.sleep(for: .seconds(600))
      return []
    })
    let (output, draft) = try await PromptThread.run {
      let terminal = FakeTerminal("A1\n", .signal(2))
      let drafts = MemoryDrafts()
      #expect(throws: Departure.self) { try fillIn(addressForm(), at: .screen(terminal), drafts: drafts, host: slow) }
      return (terminal.output, drafts.draft)
    }
    #expect(output.contains("⠋ One moment…") && draft?.document["answers"]["postcode"]["value"] == "A1")
  }

  @Test func aRejectedPipedLineEndsTheRun() async throws {
    let refusal = await #expect(throws: AnswerErrors.self) {
      try await PromptThread.run { try fillIn(codeForm(), at: .piped(FakePipe("1", "9", "ana")), host: desk.host) }
    }
    #expect(refusal?.description == "code: Wrong code")
  }

  @Test func withNoHostTheRunStops() async throws {
    let missing = await #expect(throws: FormHost.MissingFunction.self) {
      try await PromptThread.run { try fillIn(addressForm(), at: .screen(FakeTerminal("A1\n"))) }
    }
    #expect(missing?.fieldID == "address")
  }

  @Test func cancellingTheTaskEndsTheInterviewAsASignalWould() async throws {
    let (begun, onBegun) = AsyncStream.makeStream(of: Void.self)
    let run = Task {
      try await PromptThread.run {
        onBegun.yield()
        while Signals.next() == nil {}
        throw Departure(signal: 15, description: "")
      }
    }
    for await _ in begun { break }
    run.cancel()
    await #expect(throws: CancellationError.self) { try await run.value }
  }

  @Test func withoutAReviewTheLastAnswerSubmits() throws {
    let answers = try fillIn(tripForm(), at: .inline(FakeTerminal("Ana\n2\nbus\n")), manner: Manner(reviews: false))
    #expect(answers == ["name": "Ana", "nights": 2, "by": "bus"])
  }
}
