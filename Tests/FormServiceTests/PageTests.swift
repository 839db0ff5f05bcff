import FormEngine
import FormService
import TestSupport
import Testing

struct PageTests {
  let client: Client

  init() async throws {
    client = Client(try lunchForm())
    await client.start()
  }

  @Test func theStatusCardFollowsTheDraft() async throws {
    await client.post("q-name=Ana")
    await client.visit("/forms/test")
    #expect(client.page.html.contains("<strong>50%</strong>"))
    await client.visit("/forms/test/review")
    for fields in ["q-guests=1", "action=next"] { await client.post(fields) }
    #expect(client.page.html.contains("<strong>Done</strong>"))
    #expect(
      await client.store.results == [
        #"{"form":"test","version":1,"outcome":"completed","answers":{"name":"Ana","guests":1}}"#
      ])
  }

  @Test func anErrorLinksToItsQuestionAndKeepsWhatWasTypedAsText() async throws {
    await client.post("q-name=%3Ci%3E+%2B")
    #expect(await client.post("q-guests=%22%3E%3Cscript%3E") == 422)
    #expect(client.page.html.contains(##"<a href="#q-guests">guests must be a whole number"##))
    await client.visit(client.page.address)
    #expect(
      client.page.html.contains(#"value="&#34;&#62;&#60;script&#62;""#)
        && client.page.html.contains("For &#60;i&#62; +"))
  }

  @Test func aQuestionThatAnAnswerBringsUpIsNeverSkippedUnseen() async throws {
    #expect(!client.page.html.contains("q-diet"))
    await client.post("q-name=Vee")
    #expect(client.page.address.hasSuffix("you") && client.page.html.contains("q-diet"))
    await client.post("q-name=Vee&q-diet=")
    #expect(client.page.address.hasSuffix("lunch"))
  }

  @Test func aSecondClickIsHarmlessAndAStalePageChangesNothing() async throws {
    let first = client.page
    for (name, status) in [("Ana", 200), ("Ana", 200), ("Bo", 409)] {
      client.page = first
      #expect(await client.post("q-name=" + name) == status)
    }
    #expect(client.page.html.contains(#"value="Bo""#))
    await client.visit("/forms/test/steps/lunch")
    #expect(client.page.html.contains("For Ana"))
  }

  @Test func aPostNeedsTheCookiesProof() async throws {
    #expect(await client.visit(client.page.address, posting: "revision=1&shown=name&q-name=Eve&csrf=0").status == 403)
    client.cookie = ""
    #expect(await client.post("q-name=Eve") == 403)
  }

  @Test func cookiesAndPagesAreLockedDown() async throws {
    let headers = await client.visit("/forms/test").headers
    #expect(headers["Set-Cookie"]?.hasSuffix("HttpOnly; SameSite=Lax") == true)
    #expect(
      headers["Content-Security-Policy"]?.hasPrefix("default-src 'none'") == true
        && headers["Cache-Control"] == "no-store")
  }
}
