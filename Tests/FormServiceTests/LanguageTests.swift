import FormEngine
import FormService
import TestSupport
import Testing

struct ServiceLanguageTests {
  let client: Client

  init() throws {
    client = Client(
      try form(
        steps: """
          {`id`: `one`, `fields`: [{`id`: `card`, `type`: `text`, `sensitive`: true}]},
          {`id`: `two`, `fields`: [{`id`: `weight`, `type`: `number`}]}
          """, and: "`title`: {`en`: `Parcel`, `de`: `Paket`, `ar`: `طرد`},"))
  }

  @Test func aPageChangesLanguageAndKeepsWhatWasTyped() async throws {
    await client.start()
    await client.post("q-card=4242")
    await client.post("q-weight=1.125&language=de")
    #expect(client.page.html.contains(#"<html lang="de">"#))
    #expect(client.page.html.contains(#"value="1,125""#))
    await client.post("q-weight=1%2C125")
    await client.post("language=ar")
    #expect(client.page.html.contains(#"<html lang="ar" dir="rtl">"#))
    await client.post("action=next")
    #expect(await client.store.results.first?.hasSuffix(#"{"card":"4242","weight":1.125}}"#) == true)
  }

  @Test func theJSONRoutesChangeLanguage() async throws {
    let draft = try await client.draft(after: ["card": "4242"])
    #expect(try await client.call("POST", draft + "/language", ["revision": 2, "language": "?"]).status == 400)
    try await client.call("POST", draft + "/language", ["revision": 2, "language": "de"])
    let screen = try await client.call("GET", draft).body
    #expect(screen["language"] == "de")
    #expect(screen["step"] == "two")
  }

  @Test func aSensitiveAnswerIsSentOnlyWhenItIsAskedFor() async throws {
    await client.start()
    for fields in ["q-card=sesame", "q-weight=1"] { await client.post(fields) }
    #expect(!client.page.html.contains("sesame"))
    #expect(client.page.html.contains("/review?reveal=true"))
    await client.visit("/forms/test/review?reveal=true")
    #expect(client.page.html.contains("sesame"))

    let review = try await client.draft(after: ["card": "sesame"]) + "/review"
    #expect(try await !client.call("GET", review).body.json.contains("sesame"))
    #expect(try await client.call("GET", review + "?reveal=true").body.json.contains("sesame"))
  }
}
