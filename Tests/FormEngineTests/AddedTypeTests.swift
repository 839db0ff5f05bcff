import FormEngine
import TestSupport
import Testing

struct AddedTypeTests {
  static let needs = "`ranking`, `choices`: [`food`, `water`, `fuel`]"

  static func file(_ name: String, _ type: String, size: Int = 10) -> String {
    "{`name`:`\(name)`,`size`:\(size),`type`:`\(type)`,`sha256`:`\(String(repeating: "ab", count: 32))`}"
  }

  /// A type with its options, an answer, and the result or the error's code.
  static let cases: [(String, String, String)] = [
    ("`datetime`", "`2026-12-25T09:30:00.000`", "`2026-12-25T09:30`"),
    ("`datetime`", "`25 Dec 2026, 9:30 pm`", "`2026-12-25T21:30`"),
    ("`datetime`", "`03/04/2026 09:30`", "ambiguous"),
    ("`datetime`", "`2026-12-25`", "invalid"),
    ("`datetime`", "`25.12.2026`", "invalid"),
    ("`datetime`", "`2026-12-25T09:30Z`", "invalid"),
    ("`datetime`", "`2026-12-25T09:30:15`", "invalid"),
    ("`datetime`, `max`: `2026-12-25`", "`2026-12-25 23:59`", "`2026-12-25T23:59`"),
    ("`datetime`, `maxFrom`: `today()`", "`2026-12-25 23:59`", "`2026-12-25T23:59`"),
    ("`datetime`, `maxFrom`: `today()`", "`2026-12-26 00:00`", "too_large"),
    ("`time`", "`09:30:00.000`", "`09:30`"),
    ("`time`", "`09:30:00.001`", "invalid"),
    ("`month`", "`March 2026`", "`2026-03`"),
    ("`month`", "`3/2026`", "`2026-03`"),
    ("`month`", "`2026年3月`", "`2026-03`"),
    ("`month`", "`2026-03-01`", "`2026-03`"),
    ("`month`", "`01/03/2026`", "ambiguous"),
    ("`month`", "`Mar-26`", "invalid"),
    ("`month`, `minFrom`: `today()`", "`2026-12`", "`2026-12`"),
    ("`month`, `min`: `2026-12-25`", "`2026-11`", "too_small"),
    ("`location`", "`53.8,-1.55`", "{`latitude`:53.8,`longitude`:-1.55}"),
    ("`location`", "`53,8 -1,55`", "{`latitude`:53.8,`longitude`:-1.55}"),
    ("`location`", "`53, 1, 20, 5`", "{`latitude`:53,`longitude`:1,`altitude`:20,`accuracy`:5}"),
    ("`location`", "{`longitude`:1,`latitude`:2,`accuracy`:3}", "{`latitude`:2,`longitude`:1,`accuracy`:3}"),
    ("`location`", "`53,8`", "invalid"),
    ("`location`", "`53 1 1,250`", "invalid"),
    ("`location`", "`0 181`", "invalid"),
    (needs, "`Water, fuel, food`", "[`water`,`fuel`,`food`]"),
    (needs, "[`water`, `food`]", "too_small"),
    (needs, "`water,water,food`", "invalid"),
    (needs + ", `max`: 2", "[`fuel`]", "[`fuel`]"),
    ("`path`, `exists`: true", "`no/such/place`", "`no/such/place`"),
    ("`file`, `accept`: [`jpg`]", file("A.JPEG", "image/jpeg"), file("A.JPEG", "image/jpeg")),
    ("`file`", file("a.csv", "text/plain"), file("a.csv", "text/plain")),
    ("`file`, `accept`: [`pdf`]", file("a.png", "image/png"), "invalid"),
    ("`file`", file("a.png", "application/pdf"), "invalid"),
    ("`file`, `maxBytes`: 9", file("a.txt", "text/plain"), "too_large"),
    ("`file`", "`a.txt`", "invalid"),
    ("`phone`, `country`: `GB`", "`07700 900123`", "`+447700900123`"),
    ("`phone`, `country`: `GB`", "`+44 07700 900123`", "`+447700900123`"),
    ("`phone`, `country`: `GB`", "`+33 1 99 00 12 34`", "`+33199001234`"),
    ("`phone`, `country`: `GB`", "`0770`", "invalid"),
    ("`phone`, `country`: `IT`", "`02 1234 5678`", "`+390212345678`"),
    ("`phone`, `country`: `US`", "`1 (201) 555-0123`", "`+12015550123`"),
    ("`phone`, `country`: `AU`", "`0011 44 7700 900123`", "`+447700900123`"),
    ("`country`, `choices`: [`FR`, `DE`]", "`germany`", "`DE`"),
    ("`country`, `choices`: [`FR`, `DE`]", "`Spain`", "not_a_choice"),
    ("`boolean`, `mustBe`: true", "false", "check"),
    ("`money`, `currencyFrom`: `'JPY'`", "1200", "`1200`"),
    ("`money`, `currencyFrom`: `'KWD'`", "1.5", "`1.500`"),
    ("`money`, `currencyFrom`: `'JPY'`", "12.5", "invalid"),
    ("`money`, `currencyFrom`: `'EURO'`", "1", "not_computable"),
  ]

  @Test(arguments: cases) func reads(type: String, answer: String, expected: String) throws {
    let form = try form(fields: "{`id`: `x`, `type`: \(type)}")
    let answers = try json("{`x`: \(answer)}")
    guard let result = try? form.validate(answers, context: context) else {
      return #expect(form.errors(for: answers) == ["x " + expected])
    }
    #expect(result.answers["x"].json == quoted(expected))
    #expect(try form.validate(result.document, context: context) == result)
  }

  @Test func anAmountIsAskedAgainWhenItsCurrencyChanges() throws {
    let form = try form(
      steps: """
        {`id`: `where`, `fields`: [{`id`: `code`, `type`: `text`}]},
        {`id`: `cost`, `fields`: [{`id`: `amount`, `type`: `money`, `currencyFrom`: `code`}]}
        """)
    var session = try form.session(after: ["code": "EUR"], ["amount": 100])
    #expect(session.review[1].rows[0].text == "€100.00")
    session.edit(step: "where")
    session = try FormSession(form, context: context, draft: session.draft())
    try session.submit(["code": "USD"])
    #expect(session.screen.questions.map(\.currency) == ["USD"])
  }

  @Test func theAuthorsMessageWins() throws {
    let form = try form(
      fields: """
        {`id`: `code`, `type`: `text`, `pattern`: `a+`, `patternMessage`: `Pattern`,
          `messages`: {`required`: `Enter it`, `pattern`: `Only a`}}
        """)
    for (answer, message) in [("", "Enter it"), ("b", "Only a")] {
      let errors = #expect(throws: AnswerErrors.self) {
        try form.validate(["code": FormValue(answer)], context: context)
      }
      #expect(errors?.errors.map(\.message) == [message])
    }
  }

  @Test func aShownValueIsAPageOfItsOwn() throws {
    let form = try form(
      steps: """
        {`id`: `ask`, `fields`: [{`id`: `n`, `type`: `integer`}]},
        {`id`: `price`, `fields`: [{`id`: `fee`, `type`: `money`, `currency`: `GBP`, `value`: `n * 2`, `show`: true}]}
        """)
    let screen = try form.session(after: ["n": 4]).screen
    #expect(screen.kind == .text)
    #expect(screen.caption == "Step 2 of 2")
    #expect(screen.questions.map(\.valueText) == ["£8.00"])
  }

  @Test(arguments: [
    (0, "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"),
    (56, "b35439a4ac6f0948b6d6f9e3c6af0f5f590ce20f1bde7090ef7970686ec6738a"),
    (1000, "41edece42d63e8d9bf515a9ba6932e1c20cbc9f5a5d134645adb5db1b9737ea3"),
  ]) func aDigestIsTheSameInAnyPieces(length: Int, expected: String) {
    var digest = FileDigest()
    for start in stride(from: 0, to: length, by: 37) {
      digest.append(Array(repeating: 97, count: min(37, length - start)))
    }
    #expect(digest.answer(named: "a")["sha256"].string == expected)
  }
}
