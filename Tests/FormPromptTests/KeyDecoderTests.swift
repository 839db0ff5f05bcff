import TestSupport
import Testing

@_spi(Wizard) @testable import FormPrompt

struct KeyDecoderTests {
  static func key(_ text: String) -> Keystroke { .key(Array(text.utf8)) }

  @Test(arguments: 0..<50) func aBurstGivesWhatItsKeysGiveOneByOne(seed: Int) {
    let keys = ["a", " ", "é", "界", "😀", "\r", "\u{7F}", "\u{1B}[A", "\u{1B}OB", "\u{1B}[1;5C", "\u{1B}\r", "[", "O"]
    var dice = Dice(seed: seed)
    let typed = (0..<30).map { _ in dice.oneIn(8) ? "\u{1B}[200~a\r\u{1B}[Ab\u{1B}[201~" : dice.pick(keys) }
    var fast = KeyDecoder()
    var slow = KeyDecoder()
    let oneByOne = typed.flatMap { key in key.utf8.flatMap { slow.take($0) } + slow.flush() }
    #expect(typed.joined().utf8.flatMap { fast.take($0) } == oneByOne)
    #expect(oneByOne.count == typed.count)
  }

  @Test(arguments: ["\u{1B}ab", "a\u{1B}b", "ab\u{1B}", "\u{1B}\u{1B}ab", "a\u{1B}[Ab", "\u{1B}[200~a\nb"])
  func aSecretLosesNothingToAnEscape(bytes: String) {
    var decoder = KeyDecoder()
    var editor = SecretEditor()
    for keystroke in bytes.utf8.flatMap({ decoder.take($0) }) + decoder.flush() { _ = editor.feed(keystroke) }
    #expect(editor.text == "ab")
  }

  @Test func whatOnlyBeganAsASequenceIsKeysOfItsOwn() {
    var decoder = KeyDecoder()
    #expect("\u{1B}Ox".utf8.flatMap { decoder.take($0) } == ["\u{1B}", "O", "x"].map(Self.key))
    #expect(decoder.patience == nil)
  }
}
