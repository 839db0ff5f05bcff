import FormEngine
import Testing

@testable import FormTools

struct NumberFormatTests {
  @Test(arguments: [
    ("General", NumberFormat.plain),
    ("0.00E+00", .plain),
    (#"#,##0.00\ [$€-407];[Red]\-#,##0.00"#, .amount(sign: "€")),
    (#"0.0#" days"_)"#, .plain),
    (#"0"%""#, .code(between: ["", "%"])),
    ("0.0%", .percentage),
    (#"00\-0"#, .code(between: ["", "", "-", ""])),
    ("[$-F800]dddd, mmmm dd, yyyy", .date),
    ("MMM", .date),
    ("h:mm AM/PM", .time),
    ("mm:ss", .time),
    ("d/m/yy h:mm", .dateAndTime),
    ("[hh]:mm", .duration),
  ]) func aCodeSaysWhatTheNumberIs(code: String, format: NumberFormat) {
    #expect(NumberFormat(code: code) == format)
  }

  @Test(arguments: [
    ("1", "1900-01-01"), ("59", "1900-02-28"), ("61", "1900-03-01"), ("-1", "1899-12-29"), ("46381", "2026-12-25"),
  ])
  func daysAreCountedAsSpreadsheetsCountThem(serial: String, date: String) {
    #expect(NumberFormat.date.cell(holding: serial, countsFrom1904: false) == .moment(shown: date, whole: date))
  }

  @Test(arguments: ["0", "60", "1e300", "-9e17", "nan"]) func someDaysNeverWere(serial: String) {
    guard case .fault = NumberFormat.date.cell(holding: serial, countsFrom1904: false) else {
      Issue.record("\(serial) was read as a date")
      return
    }
  }

  @Test(arguments: [("0.30000000000000004", "0.3"), ("19.899999999999999", "19.9"), ("1.5E+003", "1500")])
  func aNumberHasTheDigitsThatASpreadsheetShows(stored: String, meant: String) throws {
    #expect(
      NumberFormat.plain.cell(holding: stored, countsFrom1904: false) == .number(try #require(ExactDecimal(meant))))
  }
}
