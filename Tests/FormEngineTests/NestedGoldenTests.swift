import FormEngine
import TestSupport
import Testing

/// As ``GoldenTests``, for a form that needs format 2 of drafts.
struct NestedGoldenTests {
  let form: FormDefinition

  init() throws { form = try FormDefinition(json: projectFile("Tests/Golden/nested-form.json")) }

  /// The person has gone back into an inner item from the last page.
  private func halfway() throws -> FormSession {
    var digest = FileDigest()
    digest.append(Array("%PDF-1.7 golden".utf8))
    var session = try FormSession(form, context: FormContext(today: today, inputs: ["claim": "0123456789"]))
    let screens: [FormValue] = [
      [
        "home": ["town": "Ely", "spot": "52.4, 0.26"], "land": "GB", "phone": "07700 900123",
        "proof": digest.answer(named: "bill.pdf"), "grown": ["rye", "oats"],
      ],
      ["sown": "2026-03"], ["sown": "2026-04"],
      ["name": "Ana"], ["another": false], ["another": true],
      ["name": "Bo"], ["another": true], [:], ["pay": 900], ["another": true], [:], ["pay": 50], ["another": false],
      ["another": false], ["began": "2026-01-05T09:00"], ["payee": 2, "folder": "claims", "agreed": true],
    ]
    for screen in screens { try session.submit(screen) }
    session.edit(step: "job", item: 1, in: [1])
    return session
  }

  @Test func draftsAreStillWrittenInFormat2() throws {
    #expect(try halfway().draft().json == projectFile("Tests/Golden/nested-draft.json").trimmed)
  }

  @Test func aStoredDraftOpensWholeAndGivesTheStoredResult() throws {
    var session = try FormSession(
      form, context: context, draft: FormDraft(json: projectFile("Tests/Golden/nested-draft.json")))
    #expect(session.screen.id == "steps/job/2/2")
    try session.submit([:])
    #expect(try session.finish().json == projectFile("Tests/Golden/nested-result.json").trimmed)
  }
}
