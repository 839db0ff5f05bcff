import FormEngine
import TestSupport
import Testing

struct PlaceReadingTests {
  @Test(arguments: [
    ("", "+44 07700 900123", "+447700900123"),
    ("", "tel:0044-7700-900123", "+447700900123"),
    ("", "+44 7700 90012", "invalid"),
    ("", "+39 (0)6 0000 0000", "+390600000000"),
    ("", "+34 (0)910 00 00 00", "+34910000000"),
    ("", "+34 0910 00 00 00", "invalid"),
    ("", "+7 8 912 345-67-89", "+79123456789"),
    ("", "+7 812 345-67-89", "+78123456789"),
    ("", "+1 1 202 555 0100", "+12025550100"),
    ("", "+52 1 222 123 4567", "+522221234567"),
    ("", "+999 1234567", "invalid"),
    ("", "+44 20 7946 0000 ext 12", "invalid"),
    ("GB", "447700900123", "+447700900123"),
    ("US", "555 0100", "invalid"),
    ("US", "011 44 7700 900123", "+447700900123"),
    ("AR", "011 15-2345-6789", "+5491123456789"),
    ("DE", "4930123456", "invalid"),
    ("", "+49 49 171 1234567", "invalid"),
    ("", "+55 55 99123 4567", "+5555991234567"),
    ("IT", "39 312 345 6789", "invalid"),
    ("IT", "393 123 4567", "+393931234567"),
  ]) func aPhoneNumberIsOneThatCanExist(country: String, typed: String, expected: String) throws {
    #expect(try reading(typed, as: country.isEmpty ? "phone" : "phone, `country`: `\(country)`") == expected)
  }

  @Test(arguments: [
    ("en", "America", "US"),
    ("en", "U.S.", "US"),
    ("en", "Americ", "ambiguous"),
    ("en", "Scotland", "GB"),
    ("en", "Holland", "NL"),
    ("en", "Deutschland", "DE"),
    ("en", "日本", "JP"),
    ("en", "Korea", "ambiguous"),
    ("en", "Congo", "ambiguous"),
    ("en", "CAR", "CF"),
    ("en", "n.a.", "ambiguous"),
    ("en", "Niger", "NE"),
    ("en", "jap", "JP"),
    ("fr", "angleterre", "GB"),
  ]) func aCountryIsKnownByItsEverydayNames(language: String, typed: String, expected: String) throws {
    #expect(try reading(typed, as: "country", in: language, style: .prompt) == expected)
  }

  @Test(arguments: ["51.5° N, 0.12° W", "51,5N 0,12W", "(51.5, -0.12)"]) func aLocationAsMapsShowIt(typed: String)
    throws
  {
    #expect(try reading(typed, as: "location") == #"{"latitude":51.5,"longitude":-0.12}"#)
  }

  @Test func aSharedNameIsSettledByWhatIsOnOfferOrByISO() throws {
    #expect(try reading("Korea", as: "country, `choices`: [`KR`, `JP`]") == "KR")
    #expect(try reading("Congo", as: "country", style: .data) == "CG")
  }

  @Test func aSlipInAnEverydayNameSuggestsItsCountry() throws {
    #expect(try refusal(of: "Hollnad", as: "country") == "It must be one of the choices. Did you mean Netherlands?")
  }

  @Test func theChineseListIsInPinyinOrder() throws {
    let codes = try session(asking: "country", in: "zh").screen.questions[0].allOptions.compactMap(\.value.string)
    let some = ["AL", "PE", "KP", "FR", "US", "JP", "CN"]
    #expect(codes.filter(some.contains) == some)
  }
}
