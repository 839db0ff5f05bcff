import FormEngine
import TestSupport
import Testing

struct DateReadingTests {
  @Test(arguments: [
    ("de", "3. Mai 2026", "2026-05-03"),
    ("de", "Sonntag, den 3. Mai 2026", "2026-05-03"),
    ("de", "Montag, 3. Mai 2026", "invalid"),
    ("de", "3. Jänner 2026", "2026-01-03"),
    ("de", "03.04.2026", "2026-04-03"),
    ("de", "03/04/2026", "ambiguous"),
    ("de", "27 Mar 2026", "2026-03-27"),
    ("en", "03.04.2026", "ambiguous"),
    ("en", "Sun, May 3rd, 2026", "2026-05-03"),
    ("es", "3 de mayo de 2026", "2026-05-03"),
    ("fr", "1er mar 2026", "2026-03-01"),
    ("fi", "3 Mar 2026", "ambiguous"),
    ("hr", "3. listopada 2026.", "2026-10-03"),
    ("pl", "3 listopada 2026", "2026-11-03"),
    ("ru", "3 мая 2026 г.", "2026-05-03"),
    ("el", "3 ΜΑΙΟΥ 2026", "2026-05-03"),
    ("ar", "٣ كانون الثاني ٢٠٢٦", "2026-01-03"),
    ("vi", "ngày 3 tháng 05 năm 2026", "2026-05-03"),
    ("ja", "2026年5月3日(日)", "2026-05-03"),
    ("en", "Tues 3 March 2026", "2026-03-03"),
    ("de", "3. Mrz 2026", "2026-03-03"),
    ("zh-TW", "0115/03/04", "invalid"),
    ("th", "3 พฤษภาคม 2569", "invalid"),
    ("fa", "۱۴۰۵/۰۲/۱۳", "invalid"),
  ]) func aDateIsReadInThePersonsLanguage(language: String, typed: String, expected: String) throws {
    #expect(try reading(typed, as: "date", in: language) == expected)
  }

  @Test func aLanguageAndAFormThatDisagreeSettleNothing() throws {
    #expect(try reading("03.04.2026", as: "date", in: "de", and: "`dateOrder`: `mdy`,") == "ambiguous")
    #expect(try reading("03.04.2026", as: "date", in: "de", style: .data) == "ambiguous")
  }

  @Test(arguments: [("date", "1/2/90"), ("date", "3 May 26"), ("month", "12/26"), ("datetime", "1/2/90 9:30")])
  func aShortYearIsNamedAsTheFault(type: String, typed: String) throws {
    #expect(try refusal(of: typed, as: type) == "It must have a year of four digits, like 1990")
  }

  @Test(arguments: [
    ("date", "Mon 25 Dec 2026", "It has a weekday that does not match its date"),
    ("datetime", "12/25/2026 9:30:15", "It must be to the minute, without seconds, like 09:30"),
    ("month", "03/04/2026", "It can be read in two ways: type 2026-04 or 2026-03"),
  ]) func otherFaultsAreNamedToo(type: String, typed: String, message: String) throws {
    #expect(try refusal(of: typed, as: type) == message)
  }

  @Test(arguments: [
    ("en", "0930", "09:30"),
    ("en", "930 pm", "21:30"),
    ("en", "2460", "invalid"),
    ("en", "9", "invalid"),
    ("en", "9.5", "invalid"),
    ("en", "9-10", "invalid"),
    ("en", "13 pm", "invalid"),
    ("en", "9:30:15", "invalid"),
    ("en", "noon", "12:00"),
    ("en", "7 in the evening", "19:00"),
    ("fr", "9 h 30", "09:30"),
    ("fr", "9h", "09:00"),
    ("de", "15.30 Uhr", "15:30"),
    ("es", "3:30 p. m.", "15:30"),
    ("ar", "٣:٣٠ م", "15:30"),
    ("zh", "下午3:30", "15:30"),
    ("zh", "晚上8点半", "20:30"),
    ("zh", "中午12点5分", "12:05"),
    ("zh", "凌晨12:30", "00:30"),
    ("sw", "2 usiku", "invalid"),
    ("ja", "午後0時30分", "12:30"),
    ("ko", "오후 3시 30분", "15:30"),
  ]) func aTimeIsReadInThePersonsLanguage(language: String, typed: String, expected: String) throws {
    #expect(try reading(typed, as: "time", in: language) == expected)
  }

  @Test(arguments: [
    ("de", "datetime", "3. Mai 2026 um 15:30 Uhr", "2026-05-03T15:30"),
    ("zh", "datetime", "2026年5月3日下午3:30", "2026-05-03T15:30"),
    ("en", "datetime", "2026-05-03T15:30", "2026-05-03T15:30"),
    ("en", "datetime", "3 May 2026", "invalid"),
    ("en", "datetime", "3 May 2026 midnight", "invalid"),
    ("zh", "datetime", "2026年5月3日 晚上12点", "invalid"),
    ("en", "datetime", "3 May 2026 12 am", "2026-05-03T00:00"),
    ("ru", "month", "май 2026 г.", "2026-05"),
  ]) func monthsAndDatetimesShareThoseReaders(language: String, type: String, typed: String, expected: String) throws {
    #expect(try reading(typed, as: type, in: language) == expected)
  }

  @Test(arguments: [("en-US", "3 May 2026"), ("de", "3. Mai 2026"), ("pl", "3 maja 2026"), ("zh-TW", "2026年5月3日")])
  func aDateIsShownAsTheLanguageWritesIt(language: String, shown: String) throws {
    var session = try session(asking: "date", in: language)
    #expect(try session.answer("2026-05-03")?.text == shown)
  }
}
