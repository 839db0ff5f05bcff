import FormEngine
import Foundation
import TestSupport
import Testing

struct DraftTests {
  @Test func anAmountWhoseComputedCurrencyHasChangedIsReportedAsAskedAgain() throws {
    let forms = try ["EUR", "USD"].map { try form(fields: "{`id`: `m`, `type`: `money`, `currencyFrom`: `'\($0)'`}") }
    var resumed = try forms[1].session()
    let report = try resumed.restore(forms[0].session(after: ["m": 5]).draft())
    #expect(report.kept.isEmpty)
    #expect(report.askAgain == ["m"])
  }

  @Test func aDraftCarriesOverToAChangedFormWithAReport() throws {
    let old = try form(
      fields: """
        {`id`: `name`, `type`: `text`}, {`id`: `fax`, `type`: `text`}, {`id`: `age`, `type`: `integer`},
        {`id`: `fee`, `type`: `money`, `currency`: `EUR`}
        """)
    let new = try form(
      fields: """
        {`id`: `full_name`, `type`: `text`, `renamedFrom`: [`name`]}, {`id`: `age`, `type`: `integer`, `min`: 18},
        {`id`: `fee`, `type`: `money`, `currency`: `USD`}
        """)
    var session = try new.session()
    let report = try session.restore(old.session(after: ["name": "Ana", "fax": "1", "age": 17, "fee": 5]).draft())
    #expect(report.kept == ["full_name"])
    #expect(report.dropped == ["fax"])
    #expect(report.askAgain.sorted() == ["age", "fee"])
    #expect(session.screen.questions.map(\.value) == ["Ana", 17, "5.00"])
  }

  @Test func aReportNamesWhatANewVersionWouldTakeForSomethingElseOrRefuse() throws {
    func version(_ number: Int, choices: String, most: Int, check: String) throws -> FormDefinition {
      try form(
        steps: """
          {`id`: `a`, `fields`: [{`id`: `size`, `type`: `choice`, `choices`: \(choices)}]},
          {`id`: `b`, `fields`: [{`id`: `n`, `type`: `integer`}], `checks`: [{`assert`: `\(check)`, `message`: `No`}]},
          {`id`: `rows`, `repeat`: {`max`: \(most), `flatten`: true}, `fields`: [{`id`: `x`, `type`: `text`}]}
          """, and: "`version`: \(number),")
    }
    let old = try version(1, choices: "[1, 2]", most: 3, check: "true")
    let draft = try FormSession(old, context: context, prefill: ["size": 2, "n": 1, "rows": ["a", "b", "c"]]).draft()
    var session = try version(2, choices: "[{`value`: `p`, `label`: `2`}]", most: 2, check: "n > 1").session()
    #expect(try session.restore(draft).askAgain == ["size", "rows", "b"])
    #expect(session.invalidPaths == ["rows", "b"])
  }

  @Test func secretsAreSavedOnlyOnRequestAndNeverPrinted() throws {
    let form = try form(
      fields: """
        {`id`: `key`, `type`: `secret`}, {`id`: `pin`, `type`: `text`, `sensitive`: true}, \
        {`id`: `both`, `type`: `text`, `value`: `key + pin`}
        """)
    var session = try form.session(after: ["key": "hunter2", "pin": "pin4321"])
    #expect(!session.draft().json.contains("hunter2"))
    #expect(session.draft(includingSecrets: true).json.contains("hunter2"))
    let result = try session.finish()
    let draft = session.draft(includingSecrets: true)
    var printed = ""
    for value: Any in [session, result, draft, session.screen, result.answers["both"]] {
      dump(value, to: &printed)
      printed += "\(value)"
    }
    #expect(!printed.contains("hunter2"))
    #expect(!printed.contains("pin4321"))
  }

  @Test(arguments: [
    ("{`draft`: 3}", FormProblem.Code.newerFormat), ("{`draft`: 1, `form`", .syntax),
    ("{`id`: `a form`}", .invalidValue),
    (
      "{`draft`: 1, `form`: `f`, `version`: 1, `answers`: {}, `repeats`: {`r`: {`count`: -1, `items`: []}}}",
      .invalidValue
    ),
  ]) func aDamagedOrNewerDraftIsRefused(text: String, code: FormProblem.Code) {
    #expect(#expect(throws: FormProblems.self) { try FormDraft(json: quoted(text)) }?.problems.map(\.code) == [code])
    #expect(throws: (any Error).self) { try JSONDecoder().decode(FormDraft.self, from: Data(quoted(text).utf8)) }
  }

  @Test func aForgedAnswerIsJudgedLikeAnyOther() throws {
    let form = try form(
      fields: "{`id`: `n`, `type`: `integer`, `max`: 5}, {`id`: `pay`, `type`: `integer`, `value`: `n`}")
    let answers = "{`n`: {`state`: `given`, `value`: 9}, `pay`: {`state`: `given`, `value`: 1000}}"
    var session = try form.session()
    let report = try session.restore(
      FormDraft(json: quoted("{`draft`: 1, `form`: `test`, `version`: 1, `answers`: \(answers), `repeats`: {}}")))
    #expect(report.askAgain == ["n"])
    #expect(report.dropped == ["pay"])
    #expect(session.status != .reviewing)
  }

  @Test func whateverIsKeptTheDraftCanBeReadBack() throws {
    var session = try form(fields: "{`id`: `a`, `type`: `text`}, {`id`: `b`, `type`: `text`}").session()
    try session.keep(
      json("{`b`: `kept`, `a`: " + String(repeating: "[", count: 63) + String(repeating: "]", count: 63) + "}"))
    try session.restore(FormDraft(json: session.draft().json))
    #expect(session.screen.questions.map(\.value) == [nil, "kept"])
  }
}
