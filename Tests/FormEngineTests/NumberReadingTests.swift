import FormEngine
import TestSupport
import Testing

struct NumberReadingTests {
  static let euros = "money, `currency`: `EUR`"

  @Test(arguments: [
    ("en", euros, "1.500", "ambiguous"),
    ("en", euros, "€12.750", "ambiguous"),
    ("en", euros, "1,500", "1500.00"),
    ("en", euros, "0.500", "0.50"),
    ("en", euros, "1.5000", "1.50"),
    ("en", euros, "1.234", "invalid"),
    ("en", "integer", "2.000", "ambiguous"),
    ("en", "number", "1.500", "1.5"),
    ("en", "money, `currency`: `KWD`", "1.500", "1.500"),
    ("fr", euros, "100,000", "ambiguous"),
    ("de", euros, "1.500", "1500.00"),
    ("de", euros, "1.500,– €", "1500.00"),
    ("de", "number", "1.125", "1125"),
    ("de-CH", "number", "1.125", "1.125"),
    ("de-CH", "money, `currency`: `CHF`", "Fr. 1’250.–", "1250.00"),
    ("en-ZA", "number", "1,125", "1.125"),
    ("es", "number", "1,125", "1.125"),
    ("es-MX", "number", "1,125", "1125"),
    ("ar", "number", "١٬٢٣٤٫٥", "1234.5"),
    ("ar", "number", "١٫٢٣٤", "1.234"),
    ("en", "money, `currency`: `PLN`", "12,50 zł", "12.50"),
    ("en", "money, `currency`: `USD`", "$12.50 USD", "12.50"),
    ("en", "money, `currency`: `INR`", "Rs.50", "50.00"),
    ("en", "money, `currency`: `PKR`", "Rs.50", "invalid"),
    ("en", "money, `currency`: `ZMW`", "5K", "invalid"),
    ("en", euros, "12 zł", "invalid"),
    ("de", euros, "-,99 €", "ambiguous"),
    ("de", euros, "-0,99 €", "-0.99"),
    ("fr", euros, "12€50", "12.50"),
    ("en-IN", "money, `currency`: `INR`", "₹500/-", "500.00"),
    ("zh", "money, `currency`: `CNY`", "10,0000元", "invalid"),
    ("en", euros, "12\t500", "invalid"),
    ("tlh", "number", "1.125", "ambiguous"),
    ("tlh", "number", "1,125", "ambiguous"),
    ("en", "number", "15%", "invalid"),
    ("en", "choice, `choices`: [5, 20]", "20 %", "20"),
    ("en", "choice, `choices`: [0.05, 0.2]", "20%", "0.2"),
  ]) func aTypedNumberIsReadRightOrAskedAbout(language: String, type: String, typed: String, expected: String) throws {
    #expect(try reading(typed, as: type, in: language) == expected)
  }

  @Test(arguments: ["en", "de", "en-ZA"]) func inAFileThePointStaysTheDecimalMark(language: String) throws {
    #expect(try reading("1.500", as: Self.euros, in: language, style: .data) == "1.50")
  }

  @Test func bothReadingsAreSpeltSoThatTheyCanBeTyped() throws {
    #expect(try refusal(of: "1.500", as: Self.euros) == "It can be read in two ways: type 1500 or 1.50")
    #expect(try refusal(of: "15%", as: "number") == "It must be a number without %: type 15 or 0.15")
  }

  @Test(arguments: [("Fee (%)", true), ("Gebühr in Prozent", true), ("Price before the 20 % discount", false)])
  func aQuestionInPercentTakesThePercentSign(label: String, isTaken: Bool) throws {
    let form = try form(fields: "{`id`: `x`, `label`: `\(label)`, `type`: `number`}")
    #expect((try? form.validate(["x": "15%"], context: context).answers["x"]) == (isTaken ? 15 : nil))
  }

  @Test(arguments: [
    ("en", euros, "-€1,234,567.50"),
    ("en-IN", "money, `currency`: `INR`", "-₹12,34,567.50"),
    ("de", euros, "-1.234.567,50\u{A0}€"),
    ("pl", "money, `currency`: `PLN`", "-1\u{A0}234\u{A0}567,50\u{A0}zł"),
    ("en-CA", "money, `currency`: `CAD`", "-CA$1,234,567.50"),
    ("tr", "number", "-1.234.567,5"),
  ]) func aNumberIsShownAsTheRegionWritesIt(language: String, type: String, shown: String) throws {
    var session = try session(asking: type, in: language)
    #expect(try session.answer("-1234567.5")?.text == shown)
  }

  @Test func groupingCanBeTurnedOff() throws {
    let form = try form(
      fields: """
        {`id`: `port`, `type`: `integer`, `grouping`: false, `max`: 65535},
        {`id`: `note`, `type`: `note`, `label`: `Port {{ port }}, or {{ port ?? 8080 }}`}, {`id`: `x`, `type`: `text`}
        """)
    var session = try form.session()
    #expect(#expect(throws: AnswerError.self) { try session.answer(70000) }?.message == "port must be at most 65535")
    #expect(try session.answer(19000)?.text == "19000")
    #expect(session.screen.questions[1].label == "Port 19000, or 19000")
  }

  @Test(arguments: ["en", "en-ZA", "de", "de-CH", "fr", "es", "ar", "ar-MA", "he", "fa", "hi", "sv", "tlh"])
  func whatIsOfferedOrShownReadsBack(language: String) throws {
    var dice = Dice(seed: 3)
    let types = [("number", 3), (Self.euros, 2), ("money, `currency`: `KWD`", 3), ("money, `currency`: `JPY`", 0)]
    for (type, decimals) in types {
      for _ in 0..<20 {
        let given = FormValue(.number("\(dice.roll(2_000_000) - 1_000_000)e-\(dice.roll(decimals + 1))"))
        var session = try session(asking: type, in: language)
        let shown = try #require(try session.answer(given)?.text)
        var finished = session
        let wanted = try finished.finish().answers["x"].spelling
        session.backOneQuestion()
        #expect(try reading(session.screen.questions[0].entry, as: type, in: language) == wanted)
        #expect([wanted, "ambiguous"].contains(try reading(shown, as: type, in: language)), "\(shown)")
      }
    }
  }
}
