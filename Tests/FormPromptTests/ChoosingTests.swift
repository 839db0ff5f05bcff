import FormEngine
import TestSupport
import Testing

@_spi(Wizard) @testable import FormPrompt

struct ChoosingTests {
  static let children = "`choices`: [`None`, `1 child`, `2 children`]"

  @Test(arguments: [
    ("`choice`, \(children)", "2", "“2” could be: 1 child, 2 children", "2 c", "`2 children`"),
    ("`multichoice`, \(children)", "3, 1", "“1” could be: None, 1 child", "3", "[`2 children`]"),
    (
      "`choice`, `choices`: [{`value`: false, `label`: `No`}, `Not sure`]", "n", "“n” could be: No, Not sure", "no",
      "false"
    ),
  ]) func aPersonIsAskedWhichTheyMean(type: String, first: String, question: String, second: String, answer: String)
    throws
  {
    let form = try form(fields: "{`id`: `x`, `type`: \(type)}")
    let terminal = FakeTerminal(.text(first + "\n"), .clearLine, .text(second + "\n\n"))
    #expect(try fillIn(form, at: .screen(terminal))["x"].json == quoted(answer))
    #expect(terminal.prompts[1].contains(question))
    let plain = FakeTerminal(.text("\(first)\n\(second)\n\n"))
    #expect(try fillIn(form, at: .plain(plain))["x"].json == quoted(answer))
  }

  @Test func forAPersonTheLabelOnScreenWinsOverAValue() throws {
    let form = try form(
      fields: "{`id`: `x`, `type`: `choice`, `choices`: [{`value`: 1, `label`: `0`}, {`value`: 2, `label`: `1`}]}")
    #expect(try fillIn(form, at: .screen(FakeTerminal("1\n\n"))) == ["x": 2])
    #expect(try fillIn(form, at: .plain(FakeTerminal("1\n\n"))) == ["x": 2])
    #expect(try fillIn(form, at: .piped(FakePipe("1"))) == ["x": 1])
  }

  @Test func aPipedNumberIsStillThePlace() throws {
    let form = try form(fields: "{`id`: `x`, `type`: `choice`, \(Self.children)}")
    #expect(try fillIn(form, at: .piped(FakePipe("2"))) == ["x": "1 child"])
  }

  @Test(arguments: ["japn", "jpaan", "jappan", "jepan"]) func aSlipNarrowsTheListButPicksNothing(typed: String) {
    let entries = ["Jamaica", "Japan", "Jersey", "Spain"].map { Menu.Entry(label: $0) }
    var menu = Menu(entries, offered: [], isNumbered: false) { _ in nil }
    menu.narrow(to: typed)
    #expect(menu.visible == [1])
    #expect(menu.selection(typed: typed) == nil)
    #expect(menu.completion(of: typed) == "Japan")
  }

  @Test(arguments: ["❤️", "👨‍👩‍👧", "🇫🇷", "👍🏽", "1️⃣"]) func anEmojiTakesTwoCells(emoji: String) {
    #expect(Cells.width(of: "a" + emoji) == 3)
  }
}
