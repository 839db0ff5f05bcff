import FormEngine
import FormService
import Foundation
import TestSupport
import Testing

struct OwnerTests {
  private static let scan = Data("%PDF-1.7 private".utf8)
  private static let steps = """
    {`id`: `people`, `repeat`: {}, `fields`: [{`id`: `name`, `type`: `text`}, {`id`: `proof`, `type`: `file`}]}
    """

  let client: Client
  let draft: String
  let digest: String

  /// Ana has a draft, with an answer and a file, and her browser is on its page.
  init() async throws {
    client = Client(try form(steps: Self.steps), configure: Self.withOwners)
    client.headers["X-User"] = "ana"
    draft = try await client.draft()
    try await client.call("POST", draft + "/keep", ["revision": 1, "answers": ["name": "Private"]])
    let uploaded = try await client.upload(Self.scan, named: "scan.pdf", to: draft).body
    digest = try #require(uploaded["questions"][1]["value"]["sha256"].string)
    client.adopt(draft)
    await client.visit("/forms/test/steps/people/1")
  }

  private static func withOwners(_ options: inout FormService.Options) { options.owner = { $0[header: "x-user"] } }

  /// Each as a method, a target and a body. The pages get Ana's cookie, and the hidden fields of her page.
  private static let routes = [
    "GET DRAFT", "DELETE DRAFT", "GET DRAFT/review?reveal=true", "GET DRAFT/losses?step=people&places=0",
    "GET DRAFT/files/DIGEST", "HEAD DRAFT/files/DIGEST", "POST DRAFT/files/proof?name=a.pdf&revision=3 %PDF-",
    "POST DRAFT/next {`revision`:3}", "POST DRAFT/keep {`revision`:3}", "POST DRAFT/back {`revision`:3}",
    "POST DRAFT/edit {`revision`:3,`step`:`people`}", "POST DRAFT/language {`revision`:3,`language`:`fr`}",
    "POST DRAFT/submit {`revision`:3}", "GET /api/forms/test/draft",
    "GET /forms/test", "GET /forms/test/steps/people/1", "GET /forms/test/review", "GET /forms/test/later",
    "GET /forms/test/remove/people/0", "GET /forms/test/files/DIGEST", "GET /forms/test/resume/TOKEN",
    "PAGE /forms/test", "PAGE /forms/test/steps/people/1", "PAGE /forms/test/review", "PAGE /forms/test/resume/TOKEN",
    "UPLOAD /forms/test/steps/people/1", "LONG /forms/test/steps/people/1",
  ]

  /// The status, and all that came back.
  private func send(_ route: String) async -> (status: Int, text: String) {
    let parts = quoted(route).replacing("DRAFT", with: draft).replacing("DIGEST", with: digest)
      .replacing("TOKEN", with: draft.suffix(32)).split(separator: " ").map(String.init)
    client.page.address = parts[1]
    let status =
      switch parts[0] {
      case "PAGE": await client.post("q-name=Mine")
      case "LONG": await client.post("q-name=" + String(repeating: "+", count: 1 << 20))
      case "UPLOAD": await client.post(file: "%PDF-", named: "a.pdf")
      default: await client.visit(parts[1], posting: parts.dropFirst(2).first, method: parts[0]).status
      }
    return (status, client.page.html)
  }

  @Test(arguments: routes) func anotherOwnerGetsAndChangesNothing(route: String) async throws {
    let before = try await client.call("GET", draft).body
    client.headers["X-User"] = "bo"
    let reply = await send(route)
    #expect(!reply.text.lowercased().contains("private"))
    #expect(!reply.text.contains("scan.pdf"))
    if route.contains("DRAFT") { #expect(reply.status == 404) }
    client.headers["X-User"] = "ana"
    #expect(try await client.call("GET", draft).body == before)
    #expect(await client.visit(draft + "/files/" + digest).body == Self.scan)
  }

  @Test(arguments: routes + ["GET /", "POST /api/forms/test/drafts {}", "POST /api/forms/test/validate {}"])
  func nobodyGets401(route: String) async {
    client.headers["X-User"] = route.count.isMultiple(of: 2) ? nil : ""
    #expect(await send(route).status == 401)
  }

  @Test(arguments: routes) func theOwnerGetsThrough(route: String) async {
    #expect([200, 204, 422].contains(await send(route).status))
  }

  @Test func aServiceWithoutOwnersOpensNoOwnedDraft() async throws {
    client.restart(with: try form(steps: Self.steps))
    #expect(try await client.call("GET", draft).status == 404)
  }

  @Test func theDraftResumesOnADeviceWithNoCookie() async throws {
    _ = try await client.draft()
    #expect(try await client.call("GET", "/api/forms/test/draft").body["token"].string == String(draft.suffix(32)))
    client.cookie = ""
    await client.visit("/forms/test/steps/people/1")
    #expect(client.page.html.contains("Private"))
    await client.post("q-name=Ana&action=later")
    #expect(client.page.html.contains("Only you can use it"))
    #expect(!client.page.html.contains(draft.suffix(32)))
  }

  @Test func aDraftWithNoOwnerGoesToTheFirstWhoBringsItsToken() async throws {
    let client = Client(try lunchForm())
    let draft = try await client.draft(after: ["name": "Ana"])
    client.restart(with: try lunchForm(), configure: Self.withOwners)
    let service = client.service
    let statuses = await withTaskGroup(of: Int.self) { group in
      for name in 0..<10 {
        let request = ServiceRequest(method: "GET", target: draft, headers: ["X-User": "user\(name)"])
        group.addTask { await service.respond(to: request).status == 200 ? name : -1 }
      }
      return await group.reduce(into: []) { $0.append($1) }
    }
    let winners = statuses.filter { $0 >= 0 }
    try #require(winners.count == 1)
    client.headers["X-User"] = "user\(winners[0])"
    #expect(try await client.call("GET", "/api/forms/test/draft").body["title"] == "For Ana")
    #expect(try await client.call("POST", draft + "/next", ["revision": 2, "answers": ["guests": 1]]).status == 200)
  }

  @Test(arguments: [("name", 201), ("nmae", 503)]) func aHostPrefillsForEachRequest(key: String, status: Int)
    async throws
  {
    let client = Client(try lunchForm()) {
      $0.prefill = { _, request in [key: FormValue(request[header: "x-user"] ?? "")] }
    }
    client.headers["X-User"] = "Bo"
    let reply = try await client.call("POST", "/api/forms/test/drafts")
    #expect(reply.status == status)
    #expect(reply.body["title"] == (status == 201 ? "For Bo" : .blank))
  }
}
