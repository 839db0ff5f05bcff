import FormEngine
import TestSupport
import Testing

struct ReadingTests {
  static let euros = "`money`, `currency`: `EUR`"
  static let colours =
    "`choices`: [`red`, {`value`: `g`, `label`: `Green, dark`}, 3, {`value`: `none`, `exclusive`: true}]"

  /// A type with its options, an answer, and the result or the error's code.
  static let cases: [(String, String, String)] = [
    ("`text`", "`  a b `", "`a b`"), ("`text`", "1.50", "`1.50`"), ("`text`", "` `", "required"),
    ("`text`", "[`a`]", "invalid"),
    ("`text`, `maxLength`: 1", "`q\\u0301`", "too_large"), ("`text`, `minLength`: 2", "`😀`", "too_small"),
    ("`text`, `pattern`: `a|bc`", "`abc`", "pattern"), ("`secret`", "` a `", "` a `"),
    ("`multiline`", "`a\\r\\nb`", "`a\\nb`"),
    ("`integer`", "`１２`", "12"), ("`integer`", "`1,250`", "1250"), ("`integer`", "1.5", "invalid"),
    ("`integer`", "`12abc`", "invalid"),
    ("`number`", "1.50e2", "150"), ("`number`", "`1,250`", "ambiguous"), ("`number`", "`1.250`", "1.25"),
    ("`number`", "`-,5`", "-0.5"),
    ("`number`, `decimals`: 1", "1.25", "invalid"), ("`number`", "1e999999999", "too_large"),
    (euros, "19.9", "`19.90`"), (euros, "`12,50`", "`12.50`"), (euros, "`1.234,50`", "`1234.50`"),
    (euros, "`1 234,50 €`", "`1234.50`"),
    (euros, "`€12.50`", "`12.50`"), (euros, "`$12.50`", "invalid"), (euros, "`1,2,3`", "invalid"),
    (euros, "1.005", "invalid"),
    ("`money`, `currency`: `JPY`", "`1,200`", "`1200`"), ("`money`, `currency`: `KWD`", "`1,200`", "ambiguous"),
    ("`boolean`", "` YES `", "true"), ("`boolean`", "0", "false"), ("`boolean`", "`maybe`", "invalid"),
    ("`date`", "`25 Dec 2026`", "`2026-12-25`"), ("`date`", "`25/12/2026`", "`2026-12-25`"),
    ("`date`", "`12/25/2026`", "`2026-12-25`"),
    ("`date`", "`03/04/2026`", "ambiguous"), ("`date`", "`2026年3月4日`", "`2026-03-04`"),
    ("`date`", "`2026-02-29`", "invalid"),
    ("`date`", "`25/12/26`", "invalid"), ("`date`, `min`: `2026-01-01`", "`2025-12-31`", "too_small"),
    ("`time`", "`9:30 pm`", "`21:30`"), ("`time`", "`12am`", "`00:00`"), ("`time`", "`24:00`", "invalid"),
    ("`choice`, \(colours)", "`RED`", "`red`"), ("`choice`, \(colours)", "`green, dark`", "`g`"),
    ("`choice`, \(colours)", "`3`", "3"),
    ("`choice`, \(colours)", "1", "not_a_choice"), ("`choice`, \(colours)", "`re`", "not_a_choice"),
    ("`choice`, `choices`: [{`value`: `a`, `label`: `b`}, `b`]", "`b`", "`b`"),
    ("`multichoice`, \(colours)", "`Green, dark, red`", "[`red`,`g`]"),
    ("`multichoice`, \(colours)", "[`none`, `red`]", "invalid"),
    ("`multichoice`, `max`: 1, \(colours)", "[3, `red`]", "too_large"), ("`multichoice`, \(colours)", "[]", "required"),
    ("`country`", "`cote d'ivoire`", "`CI`"), ("`country`", "`fr`", "`FR`"),
    ("`country`", "`Atlantis`", "not_a_choice"),
    ("`email`", "`Ana@Example.COM`", "`Ana@example.com`"), ("`email`", "`a@b`", "invalid"),
    ("`phone`", "`+44 (0)20 7946-0000`", "`+442079460000`"), ("`phone`", "`020 7946 0000`", "invalid"),
    ("`url`", "`https://example.com/a?b`", "`https://example.com/a?b`"), ("`url`", "`example`", "invalid"),
    ("`iban`", "`de89 3704 0044 0532 0130 00`", "`DE89370400440532013000`"),
    ("`iban`", "`DE88370400440532013000`", "invalid"),
    ("`bic`", "`deut de ff`", "`DEUTDEFF`"), ("`bic`", "`DEUTQQFF`", "invalid"),
  ]

  @Test(arguments: cases) func reads(type: String, answer: String, expected: String) throws {
    let form = try form(fields: "{`id`: `x`, `type`: \(type)}")
    let answers = try json("{`x`: \(answer)}")
    let value = try? form.validate(answers, context: context).answers["x"].json
    #expect(value ?? String(form.errors(for: answers).joined().dropFirst(2)) == quoted(expected))
  }

  @Test(arguments: [("en", AnswerStyle.typed, "1250"), ("fr", .typed, "1.25"), ("zh", .typed, "1250")])
  func theLanguageGivesTheDecimalMarkOfWhatIsTyped(language: String, style: AnswerStyle, expected: String) throws {
    var session = try FormSession(
      form(fields: "{`id`: `x`, `type`: `number`}"), context: FormContext(today: today, language: language))
    #expect(throws: AnswerErrors.self) { try session.submit(["x": "1,250"]) }
    try session.submit(["x": "1,250"], style: style)
    #expect(try session.finish().answers["x"].json == expected)
  }

  @Test(arguments: [
    ("`date`, `min`: `2026-05-03`", "2026-05-01", "Amount must be on or after 3 May 2026"),
    ("\(euros), `min`: 0.01", "0", "Amount must be at least €0.01"),
    (
      "`date`", "03/04/2026",
      "Amount can be read in two ways: type 2026-04-03 (3 April 2026) or 2026-03-04 (4 March 2026)"
    ),
    ("`country`", "Frnace", "Amount must be one of the choices. Did you mean France?"),
    (
      "`date`, `sensitive`: true", "03/04/2026",
      "Amount can be read in two ways: type it like 2026-03-27 or 27 Mar 2026"
    ),
  ]) func messagesSayHowToPutItRight(type: String, answer: String, message: String) throws {
    let form = try form(fields: "{`id`: `x`, `label`: `Amount`, `type`: \(type)}")
    let errors = #expect(throws: AnswerErrors.self) { try form.validate(["x": FormValue(answer)], context: context) }
    #expect(errors?.errors.map(\.message) == [message])
  }

  @Test(arguments: [AnswerStyle.data, .typed, .prompt]) func aStartOfTwoChoicesNamesBoth(style: AnswerStyle) throws {
    let message = try refusal(of: "n", as: "choice, `choices`: [`Yes`, `No`, `Not sure`]", style: style)
    #expect(message == "It could be more than one choice: No, Not sure")
  }

  @Test(arguments: [("50", "not_a_choice"), ("500", "500 g"), ("no", "not_a_choice"), ("not", "Not sure")])
  func aStartThatIsAWordOfItsOwnPicksNothing(typed: String, expected: String) throws {
    #expect(try reading(typed, as: "choice, `choices`: [`500 g`, `Not sure`]", style: .prompt) == expected)
  }

  @Test func everyKnowableErrorComesAtOnceAndNothingThatHangsOnOne() throws {
    let form = try form(
      steps: """
        {`id`: `one`, `fields`: [{`id`: `a`, `type`: `integer`}, {`id`: `b`, `type`: `text`, `when`: `a > 1`}, \
        {`id`: `c`, `type`: `text`}]},
        {`id`: `rows`, `repeat`: {`unique`: [`n`]}, `fields`: [{`id`: `n`, `type`: `integer`}]},
        {`id`: `stop`, `when`: `a == 0`, `end`: `none`}, {`id`: `two`, `fields`: [{`id`: `d`, `type`: `text`}]}
        """)
    let errors = form.errors(for: ["a": "x", "z": 1, "rows": [["n": 1], ["n": 1], [:]]])
    #expect(errors == ["z unknown_field", "a invalid", "c required", "rows[1].n invalid", "rows[2].n required"])
  }

  @Test func aWholeResultReplaysToItselfWithoutTakingDefaults() throws {
    let form = try form(fields: "{`id`: `a`, `type`: `text`, `required`: false, `default`: `x`, `key`: [`in`, `side`]}")
    #expect(try form.validate([:], context: context).answers == ["in": ["side": "x"]])
    let blank = try form.validate(["in": ["side": ""]], context: context)
    #expect(try form.validate(FormValue(json: blank.json), context: context).answers == [:])
  }

  @Test(arguments: ["ar", "de", "es", "fr", "zh", "zh-hant"]) func everyTranslationKeepsItsPlaceholders(tag: String) {
    let language = Wording(tag).language
    for message in Message.allCases {
      func holes(_ text: String) -> [Bool] { ["{0}", "{1}", "{2}"].map(text.includes) }
      #expect(holes(language.message(message)) == holes(Language.english.message(message)), "\(message)")
    }
    #expect(language.tag == tag)
  }
}
