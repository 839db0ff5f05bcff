import FormEngine
import FormTools
import TestSupport
import Testing

struct ChoiceFileTests {
  private func choices(_ text: String, _ name: String = "", like example: String = "[]") throws -> FormValue {
    FormValue(try ChoiceFile(text, named: name).choices(like: json(example).list ?? []))
  }

  @Test(arguments: [
    ("a\tAy, you\nb\tBee\n", ""),
    ("value,label\na,\"Ay, you\"\nb,Bee", ""),
    ("\u{FEFF}Label;VALUE\r\n\r\nAy, you; a\r\n;\r\nBee;b\r\nBee;b\r\n", "x.csv"),
    ("Our list\n\ncode\tname\na\tAy, you\nb\tBee\n", "x.TSV"),
    ("name|label\ra|Ay, you\rb|Bee\r", "x.csv"),
    (#" [{"value": "a", "label": "Ay, you"}, {"value": "b", "label": "Bee"}]"#, "/dev/fd/63"),
  ])
  func everyWayOfSavingGivesTheSame(text: String, name: String) throws {
    #expect(try choices(text, name) == [["value": "a", "label": "Ay, you"], ["value": "b", "label": "Bee"]])
  }

  @Test(arguments: [
    ("value\n007\n", "", ["value", "007"]),
    ("[x]\nLeeds, West\n", "x.txt", ["[x]", "Leeds, West"]),
    ("Name\n\"Leeds, West\"\n", "x.csv", ["Leeds, West"]),
    ("Leeds\nYork\n", "x.csv", ["Leeds", "York"]),
    ("value\tValue pack\nbasic\tBasic\n", "", ["value", "basic"]),
  ])
  func oneColumnIsTexts(text: String, name: String, values: [String]) throws {
    #expect(try choices(text, name).list?.map { $0["value"].string } == values)
  }

  @Test func theFormsOwnListSaysWhatIsANumber() throws {
    let read = try choices("value;Price;zip;stock\n1;4,50;01;3", "x.csv", like: "[{`value`: 9, `data`: {`price`: 1}}]")
    #expect(try read == json("[{`value`: 1, `data`: {`price`: 4.5, `zip`: `01`, `stock`: 3}}]"))
  }

  @Test(arguments: [
    ("a,Ay\nb,Bee", "needs a header"),
    ("HI,Hawaii\nID,Idaho\nIL,Illinois", "needs a header"),
    ("ID,Idaho\nIL,Illinois", "needs a header"),
    ("value,label\n,Ay", "a row with no value"),
    ("value,label\n1,Ay, you", "more cells than the header"),
    ("value,label\n1,\"Ay", "quote on line 2"),
    ("value;price\n1;1,500", "'1,500' under 'price'"),
    ("value;price\n1;4,5\n2;1.200", "'1.200' under 'price'"),
    ("value;price\n1;1.200", "'1.200' under 'price'"),
  ])
  func whatIsUnclearIsRefused(text: String, reason: String) {
    let fault = #expect(throws: UnusableTable.self) {
      try choices(text, "x.csv", like: "[{`value`: 9, `data`: {`price`: 1}}]")
    }
    #expect(fault?.reason.contains(reason) == true)
  }
}
