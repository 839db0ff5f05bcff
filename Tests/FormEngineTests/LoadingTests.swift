import FormEngine
import Foundation
import TestSupport
import Testing

struct LoadingTests {
  @Test func everyFaultComesAtOnceWithItsPlaceACaretAndASuggestion() {
    let source = """
      {"id": "f", "steps": [{"id": "s", "fields": [
        {"id": "size", "type": "choice", "choices": ["small"], "lable": "Size"},
        {"id": "why", "type": "text", "when": "size == 'smal' && sise"}]}]}
      """
    let problems = #expect(throws: FormProblems.self) { try FormDefinition(json: source) }?.problems ?? []
    #expect(
      problems.map { "\($0.line):\($0.column) \($0.code)" } == [
        "2:58 unknown_key", "3:50 not_a_choice", "3:60 unknown_name",
      ])
    #expect(
      problems.last?.report(file: "f.json") == """
        f.json:3:60: error: there is no field 'sise'
            {"id": "why", "type": "text", "when": "size == 'smal' && sise"}]}]}
                                                                     ^
          did you mean 'size'?
        """)
  }

  @Test(arguments: [
    ("{`id`: `b`, `type`: `text`, `when`: `c`}, {`id`: `c`, `type`: `boolean`}", FormProblem.Code.unknownName),
    ("{`id`: `a`, `type`: `text`}", .duplicate), ("{`id`: `b`, `id`: `c`, `type`: `text`}", .duplicate),
    ("{`id`: `in`, `type`: `text`}", .invalidValue), ("{`id`: `b`, `type`: `money`}", .missingKey),
    ("{`id`: `b`, `type`: `text`, `when`: `a`}", .typeMismatch),
    ("{`id`: `b`, `type`: `text`, `when`: `a > '1'`}", .typeMismatch),
    ("{`id`: `b`, `type`: `text`, `when`: `a = 1`}", .syntax),
    ("{`id`: `b`, `type`: `text`, `pattern`: `(a`}", .syntax),
    ("{`id`: `b`, `type`: `text`, `label`: `{{ a`}", .syntax),
    ("{`id`: `b`, `type`: `text`, `key`: [`a`, `b`]}", .duplicate),
    ("{`id`: `b`, `type`: `secret`}, {`id`: `c`, `type`: `choice`, `choicesFrom`: `[b]`}", .invalidValue),
    ("{`id`: `b`, `type`: `boolean`, `min`: 1}", .unknownKey),
    ("{`id`: `b`, `type`: `choice`, `choices`: `nowhere`}", .unknownName),
  ]) func refuses(field: String, code: FormProblem.Code) {
    let problems = #expect(throws: FormProblems.self) { try form(fields: "{`id`: `a`, `type`: `integer`}, " + field) }
    #expect(problems?.problems.map(\.code) == [code])
  }

  @Test func aFieldWithNoTypeStillHasItsKeysChecked() {
    let problems = #expect(throws: FormProblems.self) { try form(fields: "{`id`: `a`, `typ`: `text`, `lable`: `A`}") }
    #expect(problems?.problems.compactMap(\.suggestion) == ["did you mean 'type'?", "did you mean 'label'?"])
  }

  @Test func aLaterFormatIsRefusedForThatAlone() {
    let problems = #expect(throws: FormProblems.self) { try form(steps: "{`novel`: 1}", and: "`format`: 2,") }
    #expect(problems?.problems.map(\.code) == [.newerFormat])
  }

  @Test func commentsTrailingCommasAndMetaAreAccepted() throws {
    #expect(try form(steps: "/* one */ {`id`: `a`,}, // two\n", and: "`meta`: {`any`: [1]},").meta == ["any": [1]])
  }

  @Test func theReaderAgreesWithJSONDecoder() throws {
    var dice = Dice(seed: 1)
    func value(depth: Int) -> String {
      let parts = (0..<(depth == 0 ? 0 : dice.roll(4))).map { _ in value(depth: depth - 1) }
      let text = (0..<dice.roll(5)).map { _ in
        dice.pick(["a", "é", "😀", "\\n", "\\\"", "\\\\", "\\/", "\\u00e9", "\\ud83d\\ude00", "\\u0000"])
      }
      return dice.pick([
        "null", "true", "\(dice.roll(2000) - 1000)" + dice.pick(["", ".25", "e3", ".5E-2"]), "\"\(text.joined())\"",
        "[ \(parts.joined(separator: " ,\n")) ]",
        "{\(parts.enumerated().map { "\"k\($0)\":\t\($1)" }.joined(separator: ","))}",
      ])
    }
    for _ in 0..<500 {
      let source = value(depth: 3)
      let ours = try FormValue(json: source)
      for text in [source, ours.json] {
        #expect(try JSONDecoder().decode(FormValue.self, from: Data(text.utf8)) == ours, "\(text)")
      }
    }
  }

  @Test(arguments: [
    "", "01", "1.", "[1 2]", "{\"a\" 1}", "\"\\x\"", "\"\\ud800\"", "\"a\nb\"", "tru", "{} {}", "/* open", "[,]", "+1",
  ])
  func malformedJSONIsASyntaxError(source: String) {
    #expect(#expect(throws: FormProblems.self) { try FormValue(json: source) }?.problems.map(\.code) == [.syntax])
  }
}
