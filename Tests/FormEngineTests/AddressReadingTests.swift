import FormEngine
import TestSupport
import Testing

struct AddressReadingTests {
  @Test(arguments: [
    ("a@b_c.com", "invalid"),
    ("a_b@c.com", "a_b@c.com"),
    ("a@1.2.3.4", "invalid"),
    ("ana@example.org\u{200C}", "ana@example.org"),
    ("ａｎａ＠ｅｘａｍｐｌｅ。ｏｒｇ", "ana@example.org"),
    ("ana١٢@example.org", "ana12@example.org"),
    ("Ana Lee <ana@example.org>", "ana@example.org"),
    ("bo@example.org, Ana <ana@example.org>", "invalid"),
    ("mailto:ana@example.org", "ana@example.org"),
    ("a@col·legi.cat", "a@col·legi.cat"),
    ("a@例え。テスト", "a@例え.テスト"),
    ("a@مثال٣.مصر", "a@مثال٣.مصر"),
    ("a@نامه\u{200C}ای.ایران", "a@نامه\u{200C}ای.ایران"),
    ("संपर्क@उदाहरण.भारत", "संपर्क@उदाहरण.भारत"),
  ]) func emailAddresses(typed: String, expected: String) throws {
    #expect(try reading(typed, as: "email") == expected)
  }

  @Test(arguments: [
    "ftp://example.org", "sftp://a@example.org:22", "ssh://example.org", "postgres://u:p@db_1:5432/x",
    "HTTP://[::1]:80/", "http+unix://socket", "https://example.org/۱۴۰۵/می\u{200C}روم", "smtp://example.org:65535",
  ]) func aRealAddressStaysAsItIs(address: String) throws {
    #expect(try reading(address, as: "url") == address)
  }

  @Test(arguments: [
    "javascript://x/%0aalert(1)", "JavaScript:alert(1)", "java\u{200B}script://x", "data://text/html,x",
    "htp://example.org", "htps://example.org", "hhtps://example.org", "ttp://example.org", "http:/example.org",
    "http//example.org", "https://https://example.org", "https://example.org:99999", "http://[::1]:99999",
    "ana@example.org", "1.5", "e.g", "a b.org",
  ]) func aScriptOrASlipIsRefused(typed: String) throws {
    #expect(try reading(typed, as: "url") == "invalid")
  }

  @Test(arguments: [
    ("url", "www.example.org", "https://www.example.org"),
    ("url", "example.org:8080/a?b=c@d", "https://example.org:8080/a?b=c@d"),
    ("url", "ｈｔｔｐ：／／ｅｘａｍｐｌｅ．ｏｒｇ", "http://example.org"),
    ("bic", "BIC: cobadeff", "COBADEFF"),
    ("bic", "E097AEXX", "E097AEXX"),
    ("iban", "DE02370400440532000016", "DE02370400440532000016"),
    ("iban", "DE99370400440532000016", "invalid"),
    ("iban", "IBAN: DE89 3704 0044 0532 0130 00", "DE89370400440532013000"),
  ]) func sitesAndBankCodes(type: String, typed: String, expected: String) throws {
    #expect(try reading(typed, as: type) == expected)
  }
}
