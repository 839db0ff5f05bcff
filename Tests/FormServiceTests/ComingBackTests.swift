import FormEngine
import FormService
import Foundation
import TestSupport
import Testing

struct ComingBackTests {
  let client: Client
  let link: String
  let html: String

  init() async throws {
    client = Client(try lunchForm()) { $0.now = { Date(timeIntervalSince1970: 0) } }
    client.headers["Host"] = "forms.example"
    await client.start()
    await client.post("q-name=Half+typ&action=later")
    html = client.page.html
    link = String(try #require(html.firstMatch(of: /href="http:..forms.example([^"]+)"/)).1)
  }

  @Test func thePageSaysHowLongTheLinkLastsAndWhoCanUseIt() {
    #expect(html.contains("for 30 days, until 31 January 1970"))
    #expect(html.contains("Anyone who has it"))
  }

  @Test func theLinkResumesOnAnotherDevice() async {
    client.cookie = ""
    await client.visit(link)
    #expect(client.page.address == "/forms/test")
    await client.visit("/forms/test/steps/you")
    #expect(client.page.html.contains(#"value="Half typ""#))
  }

  @Test func aDeviceKeepsItsOwnDraftUntilThePersonAgrees() async {
    await client.start()
    let own = client.cookie
    await client.visit(link)
    #expect(client.cookie == own)
    let question = client.page
    #expect(await client.visit(link, posting: "").status == 403)
    client.page = question
    await client.post()
    #expect(client.cookie.hasSuffix(link.suffix(32)))
  }

  @Test func anExpiredDraftIsSaidToBeGone() async throws {
    client.restart(with: try lunchForm()) { $0.now = { Date(timeIntervalSince1970: 30 * 86_400) } }
    await client.visit("/forms/test/steps/you")
    #expect(client.page.html.contains("have expired or been deleted"))
    #expect(await client.visit(link).status == 404)
  }

  @Test func aBrowserThatNeverStartedIsToldNoSuchThing() async {
    client.cookie = ""
    for _ in 0..<2 { await client.visit("/forms/test") }
    #expect(!client.page.html.contains("expired"))
  }
}
