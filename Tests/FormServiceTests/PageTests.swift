import FormEngine
import FormService
import Synchronization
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
    await client.visit("/forms/test/steps/lunch")
    for fields in ["q-guests=1", "action=next"] { await client.post(fields) }
    #expect(client.page.html.contains("<strong>Done</strong>"))
    #expect(
      await client.store.results == [
        #"{"form":"test","version":1,"outcome":"completed","answers":{"name":"Ana","guests":1}}"#
      ])
  }

  @Test func anErrorLinksToItsQuestionAndKeepsWhatWasTypedAsText() async throws {
    await client.post("q-name=%3Ci%3E+%2B")
    await client.post("q-guests=%22%3E%3Cscript%3E")
    #expect(client.page.html.contains(##"<a href="#q-guests">guests must be a whole number"##))
    await client.visit(client.page.address)
    #expect(
      client.page.html.contains(#"value="&#34;&#62;&#60;script&#62;""#)
        && client.page.html.contains("For &#60;i&#62; +"))
  }

  @Test func aQuestionThatAnAnswerBringsUpIsNeverSkippedUnseen() async throws {
    #expect(!client.page.html.contains("q-diet"))
    await client.post("q-name=Vee")
    #expect(client.page.address.hasSuffix("you?why=changed"))
    #expect(client.page.html.contains("q-diet"))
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

  @Test func aDefaultLeftAloneFollowsTheAnswersAndIsSeenBeforeItIsTaken() async throws {
    let client = Client(
      try form(
        fields:
          "{`id`: `n`, `type`: `integer`, `default`: 1}, {`id`: `pay`, `type`: `integer`, `defaultFrom`: `n * 10`}"))
    await client.start()
    await client.post("q-n=5&q-pay=10")
    #expect(client.page.address.hasSuffix("changed"))
    await client.post("q-n=5&q-pay=50")
    await client.post()
    #expect(await client.store.results.joined().contains(#"{"n":5,"pay":50}"#))
  }

  @Test func anOptionalSecretCanBeLeftOutKeptAndCleared() async throws {
    let client = Client(
      try form(
        fields: "{`id`: `key`, `type`: `secret`, `required`: false}, {`id`: `why`, `type`: `text`, `when`: `!has(key)`}"
      ))
    await client.start()
    for (fields, asksWhy) in [("q-key=", true), ("q-key=hunter2", false), ("q-key=", false), ("q-key=&c-key=on", true)]
    {
      await client.visit("/forms/test/steps/only")
      await client.post(fields)
      #expect(client.page.html.contains("q-why") == asksWhy, "\(fields)")
      #expect(!client.page.html.contains("hunter2"), "\(fields)")
    }
  }

  @Test(arguments: [("", "text"), (", `min`: -5", "text"), (", `min`: 0", "decimal")])
  func anAmountThatMayBeNegativeGetsAKeyboardWithAMinus(bound: String, keyboard: String) async throws {
    let client = Client(try form(fields: "{`id`: `sum`, `type`: `money`, `currency`: `EUR`\(bound)}"))
    await client.start()
    #expect(client.page.html.contains("inputmode=\"\(keyboard)\""))
  }

  @Test func aDropDownShowsTheHelpOfItsChoices() async throws {
    let choices = "[{`value`: `a`, `label`: `Basic`, `help`: `No *extras*`}, `b`]"
    let field = "{`id`: `plan`, `type`: `choice`, `appearance`: `dropdown`, `choices`: \(choices)}"
    let client = Client(try form(fields: field, and: "`markup`: `markdown`,"))
    await client.start()
    #expect(client.page.html.contains(">Basic – No extras</option>"))
  }

  @Test func theHostIsAskedOnceForEachPostAndAgainOnSubmitting() async throws {
    let verdicts = Mutex<[Verdict]>([.unavailable, .rejected("Taken"), .accepted, .accepted])
    client.restart(with: try lunchForm().verifying("name")) { options in
      options.verify = { _, _, _ in verdicts.withLock { $0.isEmpty ? .rejected("Asked too often") : $0.removeFirst() } }
    }
    for expected in ["could not be verified", "Taken", "For Ana"] {
      await client.post("q-name=Ana")
      await client.visit(client.page.address)
      #expect(client.page.html.contains(expected))
    }
    await client.post("q-guests=1")
    await client.post()
    #expect(await client.store.results.count == 1)
    #expect(verdicts.withLock { $0 } == [])
  }

  @Test func aPageHasRoomForItsLongestAnswersUnlessTheHostSetsALimit() async throws {
    let essays = try form(fields: "{`id`: `a`, `type`: `multiline`}, {`id`: `b`, `type`: `multiline`}")
    let answer = String(repeating: "%E4%B8%AD", count: 100_000)
    client.restart(with: essays) { $0.bodyLimit = 1 << 20 }
    await client.start()
    let page = client.page
    #expect(await client.post("q-a=\(answer)&q-b=\(answer)") == 413)
    client.restart(with: essays)
    client.page = page
    #expect(await client.post("q-a=\(answer)\(answer)&q-b=\(answer)\(answer)") == 413)
    client.page = page
    await client.post("q-a=\(answer)&q-b=\(answer)")
    #expect(client.page.address.hasSuffix("review"))
  }

  @Test func aCookiesPathIsSpeltAsABrowserSpellsIt() async throws {
    let client = Client(try FormDefinition(id: "café.2026") { StepDeclaration("a") })
    #expect(
      await client.visit("/forms/caf%C3%A9.2026").headers["Set-Cookie"]?.contains("Path=/forms/caf%C3%A9.2026;") == true
    )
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
