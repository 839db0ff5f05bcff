import FormEngine
import FormService
import TestSupport
import Testing

/// A page is posted after another tab has changed the list that it is about.
struct StalePageTests {
  private func household() async throws -> (client: Client, draft: String) {
    let steps = """
      {`id`: `people`, `repeat`: {`min`: 1}, `fields`: [{`id`: `name`, `type`: `text`}]},
      {`id`: `pay`, `fields`: [{`id`: `payee`, `type`: `choice`, `itemsOf`: `people`}]}
      """
    let client = Client(try form(steps: steps))
    let draft = try await client.draft(
      after: ["name": "Ana"], ["another": true], ["name": "Bo"], ["another": true], ["name": "Cy"], ["another": false])
    client.adopt(draft)
    return (client, draft)
  }

  private let removal: FormValue = ["revision": 7, "step": "people", "item": 0, "action": "remove"]

  @Test func textForARemovedItemIsQuotedAndGoesToNoOther() async throws {
    let (client, draft) = try await household()
    await client.visit("/forms/test/steps/people/1")
    try await client.call("POST", draft + "/edit", removal)
    #expect(await client.post("q-name=Anna") == 409)
    #expect(client.page.html.contains("<p>name: Anna</p>"))
    #expect(!client.page.html.contains("q-name"))
    await client.visit("/forms/test/steps/people/1")
    #expect(client.page.html.contains(#"value="Bo""#))
  }

  @Test func textForAPageThatIsGoneIsQuoted() async throws {
    let (client, draft) = try await household()
    await client.visit("/forms/test/steps/people/3")
    try await client.call("POST", draft + "/edit", removal)
    await client.post("q-name=Cyril")
    #expect(client.page.address.hasSuffix("?why=outdated"))
    #expect(client.page.html.contains("<p>name: Cyril</p>"))
  }

  @Test(arguments: ["only", "renamed"]) func textForAQuestionThatIsGoneIsQuotedButNeverASecret(step: String)
    async throws
  {
    let client = Client(try form(fields: "{`id`: `story`, `type`: `text`}, {`id`: `pin`, `type`: `secret`}"))
    await client.start()
    client.restart(with: try form(steps: "{`id`: `\(step)`, `fields`: [{`id`: `tale`, `type`: `text`}]}"))
    await client.post("q-story=Once&q-pin=hunter2")
    #expect(client.page.html.contains("<p>story: Once</p>"))
    #expect(!client.page.html.contains("hunter2"))
  }

  @Test func aChosenPlaceDoesNotComeBackAsAnotherItem() async throws {
    let (client, draft) = try await household()
    try await client.call("POST", draft + "/next", ["revision": 7, "answers": ["payee": 3]])
    await client.visit("/forms/test/steps/pay")
    try await client.call("POST", draft + "/edit", ["revision": 8, "step": "people", "item": 0, "action": "remove"])
    #expect(await client.post("q-payee=1") == 409)
    #expect(!client.page.html.contains("checked"))
  }

  @Test func textForOneChosenValueGoesToNoOther() async throws {
    let steps = """
      {`id`: `trip`, `fields`: [{`id`: `towns`, `type`: `multichoice`, `choices`: [`Leeds`, `York`]}]},
      {`id`: `stays`, `repeat`: {`each`: `towns`, `as`: `town`}, `fields`: [{`id`: `hotel`, `type`: `text`}]}
      """
    let client = Client(try form(steps: steps))
    let draft = try await client.draft(after: ["towns": ["Leeds"]])
    client.adopt(draft)
    await client.visit("/forms/test/steps/stays/1")
    try await client.call("POST", draft + "/back", ["revision": 2])
    try await client.call("POST", draft + "/next", ["revision": 3, "answers": ["towns": ["York"]]])
    #expect(await client.post("q-hotel=Queens") == 409)
    #expect(!client.page.html.contains(#"value="Queens""#))
  }

  @Test func textComesBackToAnItemThatHasNotMoved() async throws {
    let (client, draft) = try await household()
    await client.visit("/forms/test/steps/people/1")
    try await client.call("POST", draft + "/keep", ["revision": 7, "answers": ["payee": 1]])
    #expect(await client.post("q-name=Anna") == 409)
    #expect(client.page.html.contains(#"value="Anna""#))
  }
}
