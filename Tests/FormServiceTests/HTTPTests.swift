import FormEngine
import FormService
import TestSupport
import Testing

struct HTTPTests {
  @Test(arguments: ["//health", "/health?", "/%68ealth", "http://example.org/health", "/health?a=|&b=%"])
  func aTargetIsAPath(target: String) async throws {
    #expect(try await Client(lunchForm()).call("GET", target).body == ["status": "ok"])
  }

  @Test(arguments: [
    ("q-name=Ana&", "Ana"),
    ("&&q-name=A|B", "A|B"),
    ("lone&q-name=100%", "100%"),
    ("q-name=a=b#c+%7c", "a=b#c |"),
    ("q-name=Zoë", "Zoë"),
  ]) func aPostedFormIsReadAsABrowserWouldReadIt(body: String, name: String) async throws {
    let client = Client(try lunchForm())
    await client.start()
    await client.post(body)
    #expect(client.page.html.contains("<h1>For \(name)</h1>"))
  }

  @Test func aPostThatIsNotUTF8IsRefused() async throws {
    let client = Client(try lunchForm())
    await client.start()
    #expect(await client.post("q-name=Zo%EB") == 400)
  }

  @Test(arguments: [
    ("fr;q=0", "en"),
    ("fr; Q=0.000, zh;q=0.1", "zh"),
    ("en;q=0.5, fr", "fr"),
    ("zh, fr", "zh"),
    (";,;q=x", "en"),
  ]) func languagesGoByTheirWeights(header: String, language: String) async throws {
    let client = Client(try vatForm())
    client.headers["Accept-Language"] = header
    #expect(try await client.call("POST", "/api/forms/vat/drafts").body["language"].string == language)
  }

  @Test(arguments: [
    ("/forms/other", "de", "de", "Dieses Formular gibt es nicht"),
    ("/nowhere?lang=fr", "de", "fr", "Il n’y a rien"),
    ("/nowhere", "ja, zh-TW;q=0.5", "zh-tw", "此網址沒有內容"),
    ("/nowhere", "ja", "en", "There is nothing"),
    ("/", "es", "es", "Formularios"),
  ]) func whatBelongsToNoFormIsInTheBrowsersLanguage(address: String, accepted: String, tag: String, words: String)
    async throws
  {
    let client = Client(try lunchForm())
    client.headers["Accept-Language"] = accepted
    await client.visit(address)
    #expect(client.page.html.lowercased().contains("<html lang=\"\(tag)\""))
    #expect(client.page.html.contains(words))
  }

  @Test func aRefusalAboutADraftIsInItsLanguage() async throws {
    let client = Client(try lunchForm())
    let draft = try await client.draft()
    try await client.call("POST", draft + "/language", ["revision": 1, "language": "fr"])
    let refusal = try await client.call("POST", draft + "/back", ["revision": 1]).body
    #expect(refusal["errors"][0]["message"].string?.hasPrefix("Le brouillon a changé") == true)
  }

  @Test func headIsAllowedWhereverGetIs() async throws {
    #expect(try await Client(lunchForm()).visit("/health", posting: "").headers["Allow"] == "GET, HEAD")
  }
}
