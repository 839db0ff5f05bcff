import FormEngine
import FormSystem
import TestSupport
import Testing

@_spi(Wizard) @testable import FormPrompt

/// Lists of things, and the prompt's own versions of scales, rankings and paths.
struct ListTests {
  @Test func addAnotherListsTheItemsAndRemovingAsksFirst() throws {
    let terminal = FakeTerminal("Ana\n1\nno\nyes\nBo\n2\nno\nremove 1\nyes\nno\n\n")
    #expect(try fillIn(householdForm(), at: .screen(terminal)) == ["people": [["name": "Bo", "jobs": [["pay": 2]]]]])
    #expect(terminal.prompts[1].contains("Ana › Job 1"))
    #expect(terminal.prompts[7].contains("Change 1: Ana") && terminal.prompts[7].contains("Remove 2: Bo"))
    #expect(terminal.prompts[8].contains("Remove Ana?") && terminal.prompts[8].contains("“Job 1”"))
  }

  @Test func enterAloneKeepsTheItem() throws {
    let terminal = FakeTerminal("Ana\n1\nyes\n2\nremove 1\n\nno\nno\n\n")
    #expect(try fillIn(householdForm(), at: .screen(terminal))["people"].list?[0]["jobs"].list?.count == 2)
  }

  @Test func anItemIsChangedByItsNameInPlainMode() throws {
    let terminal = FakeTerminal("Ana\n1\nno\nchange ana\nAnna\n\n\nno\n\n")
    #expect(try fillIn(householdForm(), at: .plain(terminal)) == ["people": [["name": "Anna", "jobs": [["pay": 1]]]]])
  }

  @Test func plainModeOffersRemovingOnlyOnceAnItemCanGo() throws {
    let terminal = FakeTerminal("Ana\n1\nyes\n2\nno\nno\n\n")
    try fillIn(householdForm(), at: .plain(terminal))
    let hints = terminal.output.split(separator: "\n").filter { $0.hasPrefix("Or type") }
    #expect(hints.prefix(2) == ["Or type “change” and a number.", "Or type “change” or “remove” and a number."])
  }

  @Test func pipedLinesFillNestedItems() throws {
    let answers = try fillIn(householdForm(), at: .piped(FakePipe("Ana", "1", "y", "2", "n", "n")))
    #expect(answers == ["people": [["name": "Ana", "jobs": [["pay": 1], ["pay": 2]]]]])
  }

  @Test func spaceRanksInTheOrderOfPressing() throws {
    let needs = try form(fields: "{`id`: `x`, `type`: `ranking`, `choices`: [`food`, `fuel`]}")
    let terminal = FakeTerminal(.key(.down), .key(.down), "  \n\n")
    #expect(try fillIn(needs, at: .screen(terminal)) == ["x": ["fuel", "food"]])
  }

  @Test func aScaleTakesOneLine() throws {
    let scale = try form(fields: "{`id`: `x`, `type`: `choice`, `appearance`: `scale`, `choices`: [0, 1, 2, 3]}")
    let terminal = FakeTerminal("2\n\n")
    #expect(try fillIn(scale, at: .screen(terminal)) == ["x": 2])
    #expect(terminal.prompts[0].contains(/0 +1 +2 +3/))
  }

  @Test(arguments: [
    #"/no/it\'s\ here.pdf "#, #"'/no/it'\''s here.pdf' "#, #""/no/it's here.pdf""#, "file:///no/it's%20here.pdf",
    "/no/it's here.pdf",
  ]) func aDraggedFileIsItsPath(line: String) {
    #expect(TypedPath.meaning(of: line) == "/no/it's here.pdf")
  }
}
