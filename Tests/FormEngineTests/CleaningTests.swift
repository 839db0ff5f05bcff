import FormEngine
import TestSupport
import Testing

struct CleaningTests {
  @Test(arguments: [
    ("text", "Rene\u{301}e", "Ren\u{E9}e"),
    ("text", "\u{FEFF} Ana\u{200B} \u{202C}", "Ana"),
    ("text", "co\u{AD}op\u{7}\u{1B}", "coop"),
    ("text", "می\u{200C}روم ۱۲", "می\u{200C}روم ۱۲"),
    ("text", "👩\u{200D}🚀 ❤\u{FE0F} 1\u{FE0F}\u{20E3} 葛\u{E0100}", "👩\u{200D}🚀 ❤\u{FE0F} 1\u{FE0F}\u{20E3} 葛\u{E0100}"),
    ("text", "🏴\u{E0067}\u{E0062}\u{E007F} a\u{E0067}", "🏴\u{E0067}\u{E0062}\u{E007F} a"),
    ("text", "\u{200B}\u{200D} \u{3164}", "required"),
    ("multiline", "a\tb\r\nc\u{B}d\u{0}", "a\tb\nc\nd"),
    ("secret", " e\u{301}\u{200B}٤", " e\u{301}\u{200B}٤"),
    ("secret", "\u{200B}", "\u{200B}"),
    (#"text, `pattern`: `\\d{3}-\\d{4}`"#, "１２３－４５６７", "123-4567"),
    (#"text, `pattern`: `\\d{3}-\\d{4}`"#, "१२३ー४५६७", "123-4567"),
    ("text, `pattern`: `[A-Za-z']+`", "O’Neil", "O'Neil"),
    ("text, `pattern`: `.+`", "O’Neil １", "O’Neil １"),
    ("text, `pattern`: `Rene\u{301}`, `maxLength`: 4", "Rene\u{301}", "Ren\u{E9}"),
    ("integer", "\u{200F}٤٢", "42"),
    ("integer", "๔๒", "42"),
    ("integer", "4²", "invalid"),
    ("date", "২০২৬-১২-২৫\u{200E}", "2026-12-25"),
    ("boolean", "yes\u{2060}", "true"),
    ("choice, `choices`: [`a\u{200E}b`, `c`]", "ab", "a\u{200E}b"),
    ("multichoice, `choices`: [`a`, `c`]", "\u{200B}a, \u{200D}, c", #"["a","c"]"#),
  ]) func everyReaderGetsCleanText(type: String, answer: String, expected: String) throws {
    #expect(Array(try reading(answer, as: type).unicodeScalars) == Array(expected.unicodeScalars))
  }

  @Test(arguments: [
    "contains(name, 'Rene\u{301}')", "contains('Rene\u{301}e', name)", "starts_with(name, 'Rene\u{301}')",
    "matches('Rene\u{301}', 'Ren.')", "size('Rene\u{301}') == size(name)", "replace(name, 'e\u{301}', 'e') == 'Rene'",
  ]) func anAccentIsOneLetterToEveryFunction(condition: String) throws {
    let form = try form(
      fields: "{`id`: `name`, `type`: `text`}, {`id`: `x`, `type`: `boolean`, `value`: `\(condition)`}")
    #expect(try form.validate(["name": "Rene\u{301}"], context: context).answers["x"] == true)
  }

  @Test func aLetterWithEndlessMarksKeepsThemAll() {
    let text = "q" + String(repeating: "\u{301}\u{323}", count: 50_000)
    #expect(text.cleaned.length == text.length)
  }

  @Test(arguments: ["text", "date", "country", "multichoice, `choices`: [1]"]) func whatIsFarTooLongIsNotRead(
    type: String
  ) throws {
    #expect(try reading(String(repeating: "٤", count: 100_000), as: type) == "too_large")
  }

  @Test func cleaningTwiceChangesNothing() {
    let alphabet = Array(
      "ae ٤１’\t\n\u{301}\u{323}\u{200B}\u{200D}\u{FE0F}\u{202E}\u{E0067}🏴❤\u{1100}\u{1161}\u{85}".unicodeScalars)
    var dice = Dice(seed: 1)
    for _ in 0..<2000 {
      let once = String(scalars: (0..<8).map { _ in dice.pick(alphabet) }).cleaned
      #expect(Array(once.cleaned.utf8) == Array(once.utf8))
    }
  }
}
