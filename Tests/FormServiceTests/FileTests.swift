import FormEngine
import FormService
import Foundation
import TestSupport
import Testing

struct FileTests {
  let pdf = Data("%PDF-1.7 a bill".utf8)

  private func client(maxBytes: Int = 100, configure: (inout FormService.Options) -> Void = { _ in }) throws -> Client {
    let form = try form(
      steps: """
        {`id`: `papers`, `fields`: [{`id`: `proof`, `type`: `file`, `accept`: [`pdf`], `maxBytes`: \(maxBytes)},
          {`id`: `pages`, `type`: `integer`, `default`: 1}]},
        {`id`: `more`, `fields`: [{`id`: `extra`, `type`: `file`, `required`: false}]}
        """)
    return Client(form, configure: configure)
  }

  private func digest(of bytes: Data) -> String {
    var digest = FileDigest()
    digest.append(Array(bytes))
    return digest.answer(named: "")["sha256"].string ?? ""
  }

  private func isStored(_ bytes: Data, by client: Client, in draft: String) async -> Bool {
    let id = digest(of: Data(draft.suffix(32).utf8))
    return await client.store.piece(0, ofFile: digest(of: bytes), inDraft: id) != nil
  }

  @Test func anUploadReachesTheResultAndComesBackWhole() async throws {
    let client = try client(maxBytes: 1 << 20)
    let draft = try await client.draft()
    let long = pdf + Data((0..<600_000).map { UInt8($0 % 251) })
    #expect(try await client.upload(long, named: "bill.pdf", to: draft).status == 200)
    for revision in [2, 3] { try await client.call("POST", draft + "/next", ["revision": FormValue(revision)]) }
    let proof = try await client.call("POST", draft + "/submit", ["revision": 4]).body["result"]["answers"]["proof"]
    #expect(
      proof == ["name": "bill.pdf", "size": 600_015, "type": "application/pdf", "sha256": FormValue(digest(of: long))])
    #expect(await client.visit(draft + "/files/" + digest(of: long)).body == long)
  }

  @Test func aFileIsServedOnlyToItsOwnerAndOnlyAsADownload() async throws {
    let client = try client()
    let draft = try await client.draft()
    try await client.upload(pdf, named: "..%2F%22%0D%0AX:%20%3Cb%3E.pdf", to: draft)
    let headers = await client.visit(draft + "/files/" + digest(of: pdf)).headers
    #expect(headers["Content-Type"] == "application/octet-stream")
    #expect(
      headers["Content-Disposition"]?.wholeMatch(of: /attachment; filename\*=UTF-8''%22[\w%]+%3Cb%3E\.pdf/) != nil)
    #expect(try await client.visit(client.draft() + "/files/" + digest(of: pdf)).status == 404)
    #expect(await client.visit("/forms/test/files/" + digest(of: pdf)).status == 404)
  }

  @Test(arguments: [
    ("bill.exe", "%PDF-1.7", 422, "invalid"),
    ("bill.pdf", "MZ not what it says", 422, "invalid"),
    ("bill.pdf", "%PDF-1.7" + String(repeating: " ", count: 93), 413, "too_large"),
  ]) func aRefusedFileIsNotStored(name: String, content: String, status: Int, code: String) async throws {
    let client = try client()
    let draft = try await client.draft()
    let reply = try await client.upload(Data(content.utf8), named: name, to: draft)
    #expect(reply.status == status)
    #expect(reply.body["errors"][0]["code"].string == code)
    #expect(await !isStored(Data(content.utf8), by: client, in: draft))
  }

  @Test func aFileThatIsAnnouncedAsTooLargeIsRefusedBeforeItsFirstByte() async throws {
    let client = try client()
    let target = try await client.draft() + "/files/proof?name=a.pdf&revision=1"
    let head = ServiceRequest(method: "POST", target: target, headers: ["Content-Length": "101"])
    #expect(await client.service.transfer(for: head)?.begin()?.status == 413)
  }

  @Test(arguments: ["next", "keep"]) func anotherDraftsFileCannotBeGivenAsAnObject(route: String) async throws {
    let client = try client()
    let file = try await client.upload(pdf, named: "a.pdf", to: client.draft()).body["questions"][0]["value"]
    for proof in [file, FormValue(file.json)] {
      let draft = try await client.draft()
      try await client.call("POST", draft + "/" + route, ["revision": 1, "answers": ["proof": proof]])
      try await client.call("POST", draft + "/next", ["revision": 2])
      #expect(try await client.call("GET", draft).body["step"] == "papers")
    }
  }

  @Test func aReplacedFileIsRemovedAndTheRestHaveALimitInAll() async throws {
    let client = try client { $0.draftFilesLimit = 40 }
    let draft = try await client.draft()
    for bytes in [pdf + [1], pdf + [2], pdf] {
      #expect(try await client.upload(bytes, named: "a.pdf", to: draft).status == 200)
    }
    #expect(await !isStored(pdf + [2], by: client, in: draft))
    try await client.call("POST", draft + "/next", ["revision": 4])
    #expect(try await client.upload(Data(count: 26), named: "b", to: draft, question: "extra").status == 413)
    #expect(try await client.upload(Data(count: 25), named: "b", to: draft, question: "extra").status == 200)
    #expect(await isStored(pdf, by: client, in: draft))
  }

  @Test func aStoreWithoutFilesSaysSo() async throws {
    struct DraftsOnly: DraftStore {
      let inner = MemoryDraftStore()
      func insert(_ draft: StoredDraft, liveLimit: Int) async -> Bool {
        await inner.insert(draft, liveLimit: liveLimit)
      }
      func draft(id: String) async -> StoredDraft? { await inner.draft(id: id) }
      func replace(_ draft: StoredDraft, ifAt revision: Int, result: String?) async -> Bool {
        await inner.replace(draft, ifAt: revision, result: result)
      }
      func remove(id: String) async { await inner.remove(id: id) }
      func removeExpired(at time: Date) async { await inner.removeExpired(at: time) }
    }
    let optional = try form(fields: "{`id`: `proof`, `type`: `file`, `required`: false}")
    let client = Client(optional)
    client.service = FormService(forms: [optional], store: DraftsOnly())
    let draft = try await client.draft()
    #expect(try await client.upload(pdf, named: "a.pdf", to: draft).status == 501)
    #expect(try await client.call("POST", draft + "/next", ["revision": 1]).body["kind"] == "review")
  }

  @Test func aFileOnAPageSurvivesARefusalAndBack() async throws {
    let client = try client()
    await client.start()
    await client.post(file: "%PDF-1.7 a bill", named: "<b>.pdf", then: ["q-pages": "many"])
    #expect(client.page.html.contains("must be a whole number"))
    #expect(client.page.html.contains("&#60;b&#62;.pdf"))
    await client.post(file: "", named: "", then: ["q-pages": "2"])
    await client.post("action=back")
    #expect(client.page.html.contains("&#60;b&#62;.pdf"))
    #expect(await client.visit("/forms/test/files/" + digest(of: pdf)).body == pdf)
  }

  @Test func whatWasTypedAfterARefusedFileIsKept() async throws {
    let client = try client()
    await client.start()
    let status = await client.post(
      file: "%PDF-" + String(repeating: " ", count: 100), named: "a.pdf", then: ["q-pages": "77"])
    #expect(status == 422)
    #expect(client.page.html.contains(##"href="#q-proof""##))
    #expect(client.page.html.contains(#"value="77""#))
  }

  @Test func anUploadNeedsTheCookiesProof() async throws {
    let client = try client()
    await client.start()
    client.page.html.replace(/name="csrf" value="\w/, with: #"name="csrf" value="x"#)
    #expect(await client.post(file: "%PDF-1.7 a bill", named: "a.pdf") == 403)
    #expect(await !isStored(pdf, by: client, in: client.cookie))
  }
}
