import FormEngine
import TestSupport
import Testing

/// The files in `Tests/Golden` stand for what people have stored. A later format adds files and changes none.
struct GoldenTests {
  let form: FormDefinition

  init() throws { form = try FormDefinition(json: projectFile("Tests/Golden/form.json")) }

  /// It holds an answer in every state.
  private func halfway() throws -> FormSession {
    var session = try form.session(
      after: [:],
      [
        "name": "Ana María", "password": "hunter2", "born": "3/4/1990", "plan": "basic", "extras": ["pool", "gym"],
        "calls": true,
      ],
      ["phone": "+33123456789", "at": "9h30"], ["another": true], ["email": "a@example.com", "share": "1.5"],
      ["another": false],
      ["site": "https://example.com/a"])
    session.edit(step: "you")
    try session.submit(["calls": false])
    try session.keep(["tip": "1,5", "iban": "DE89 3704"])
    for _ in 0..<2 { session.back() }
    return session
  }

  @Test func draftsAreStillWrittenInFormat1() throws {
    #expect(try halfway().draft().json == projectFile("Tests/Golden/draft.json").trimmed)
  }

  @Test func aStoredDraftOpensWholeAndGivesTheStoredResult() throws {
    var session = try form.session()
    let report = try session.restore(FormDraft(json: projectFile("Tests/Golden/draft.json")))
    #expect(report.dropped == [] && report.askAgain == [])
    // The secret was never saved, so its page comes first.
    for _ in 0..<3 { try session.submit([:]) }
    #expect(session.screen.questions.compactMap(\.value) == ["1,5", "DE89 3704"])
    try session.submit(["iban": "DE89370400440532013000", "bic": "DEUTDEFF"])
    #expect(try session.finish().json == projectFile("Tests/Golden/result.json").trimmed)
  }

  @Test func aStoredResultReplaysToItself() throws {
    let stored = try projectFile("Tests/Golden/result.json").trimmed
    #expect(try form.validate(FormValue(json: stored), context: context).json == stored)
  }
}

/// A draft and a result with answers that were once taken, and are now refused or mended.
struct LenientGoldenTests {
  let form: FormDefinition
  let corrections = [
    "phone": "+33123456789", "email": "a@example.org", "site": "example.org", "iban": "DE02370400440532000016",
  ]

  init() throws { form = try FormDefinition(json: projectFile("Tests/Golden/lenient-form.json")) }

  @Test func theDraftOpensAndAsksThoseQuestionsAgain() throws {
    var session = try form.session()
    let report = try session.restore(FormDraft(json: projectFile("Tests/Golden/lenient-draft.json")))
    #expect(report.askAgain == ["phone", "email", "site", "iban"])
    #expect(report.kept == ["name", "mobile"])
    #expect(session.screen.questions[1].entry == "+9991234567")
    try session.submit(FormValue(corrections.mapValues { FormValue($0) }.merging(["last": 7]) { $1 }))
    #expect(try session.finish().answers["mobile"] == "+447700900123")
  }

  @Test func theResultOpensAsAPrefillAndAsksOnlyThose() throws {
    let stored = try FormValue(json: projectFile("Tests/Golden/lenient-result.json"))
    var session = try FormSession(form, context: context, prefill: stored)
    var asked: [String] = []
    while let id = session.questionScreen.questions.last?.id {
      asked.append(id)
      try session.answer(FormValue(corrections[id] ?? ""))
    }
    #expect(asked == ["phone", "email", "site", "iban"])
    #expect(try session.finish().answers["last"] == 7)
  }
}
