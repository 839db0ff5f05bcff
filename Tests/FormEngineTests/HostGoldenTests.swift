import FormEngine
import TestSupport
import Testing

/// As ``GoldenTests``, for a form that needs a host.
struct HostGoldenTests {
  let form: FormDefinition
  let draft: FormDraft
  let record: FormValue

  init() throws {
    form = try FormDefinition(json: projectFile("Tests/Golden/host-form.json"))
    draft = try FormDraft(json: projectFile("Tests/Golden/host-draft.json"))
    record = try FormValue(json: projectFile("Tests/Golden/host-record.json"))
  }

  @Test func theSameAnswersAreStoredTheSame() async throws {
    let host = Desk().host
    var session = try form.session()
    try await host.submit(["postcode": "A1", "address": 2], to: &session)
    try await host.submit(["phone": "1", "code": "1234"], to: &session)
    #expect(session.draft() == draft)
    #expect(session.hostRecord.document == record)
  }

  @Test func whatWasStoredFinishesWithNoHost() throws {
    var trusting = context
    trusting.hostRecord = HostRecord(document: record)
    var session = try FormSession(form, context: trusting, draft: draft)
    #expect(try session.finish().answers == ["postcode": "A1", "address": 2, "phone": "1", "code": "1234"])
  }
}
