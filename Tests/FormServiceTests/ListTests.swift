import FormEngine
import FormService
import TestSupport
import Testing

/// Lists of things, and the other looks of a page.
struct ListTests {
  private let twoJobs = ["q-name=Ana", "q-pay=1", "q-another=true", "q-pay=2"]

  private func client(posting pages: [String], to form: FormDefinition? = nil) async throws -> Client {
    let client = Client(try form ?? householdForm())
    await client.start()
    for fields in pages { await client.post(fields) }
    return client
  }

  @Test func aHeadingSaysWhereThePersonIs() async throws {
    let client = try await client(posting: twoJobs.dropLast())
    #expect(client.page.address == "/forms/test/steps/jobs/1/2")
    #expect(client.page.html.contains("<title>Ana › Job 2"))
  }

  @Test func removingAsksFirstAndSaysWhatGoes() async throws {
    let client = try await client(
      posting: twoJobs + ["q-another=false", "q-another=true", "q-name=Bo", "q-pay=3", "q-another=false"])
    #expect(client.page.html.contains(#"href="/forms/test/remove/people/0""#))
    await client.visit("/forms/test/remove/people/0")
    #expect(client.page.html.contains("“Job 1”, “Job 2”"))
    client.page.address = "/forms/test/review"
    await client.post("remove=people/0")
    #expect(client.page.html.contains("Bo"))
    #expect(!client.page.html.contains("Ana"))
  }

  @Test func aRemovalFromAStalePageRemovesNothing() async throws {
    let client = try await client(posting: twoJobs + ["q-another=true", "q-pay=3"])
    let page = client.page
    #expect(await client.post("remove=jobs/0/0") == 200)
    client.page = page
    #expect(await client.post("remove=jobs/0/0") == 409)
    #expect(client.page.html.contains("Job 2"))
  }

  @Test func theReviewOpensAtAnyTimeAndKeepsWhatWasTyped() async throws {
    let client = try await client(posting: ["q-name=Ana", "q-pay=half&action=review"])
    #expect(client.page.html.contains("Your answers so far"))
    #expect(client.page.html.contains("Ana"))
    await client.visit("/forms/test/steps/jobs/1/1")
    #expect(client.page.html.contains(#"value="half""#))
  }

  @Test func aCheckThatBlamesAnEarlierAnswerLinksToIt() async throws {
    let form = try form(
      steps: """
        {`id`: `a`, `fields`: [{`id`: `low`, `type`: `integer`}]},
        {`id`: `b`, `fields`: [{`id`: `high`, `type`: `integer`}], \
        `checks`: [{`assert`: `low < high`, `message`: `No`, `field`: `low`}]}
        """)
    let client = try await client(posting: ["q-low=5", "q-high=1"], to: form)
    #expect(client.page.html.contains(##"href="/forms/test/steps/a#q-low""##))
  }

  @Test func aRankingIsMadeByButtonsAndAnEmptyTickBoxIsNo() async throws {
    let form = try form(
      fields:
        "{`id`: `r`, `type`: `ranking`, `choices`: [`a`, `b`]}, {`id`: `t`, `type`: `boolean`, `appearance`: `checkbox`}"
    )
    let client = try await client(posting: ["rank=add+r+a", "rank=add+r+b", "rank=up+r+b", "", ""], to: form)
    #expect(await client.store.results.joined().contains(#"{"r":["b","a"],"t":false}"#))
  }

  @Test func markdownBecomesLinksAndAnAnswerStaysText() async throws {
    let form = try form(
      steps: """
        {`id`: `a`, `fields`: [{`id`: `name`, `type`: `text`}]},
        {`id`: `b`, `text`: `*{{ name }}* [terms](https://example.org/t) [x](javascript:y) <i>`}
        """, and: "`markup`: `markdown`,")
    let client = try await client(posting: ["q-name=%5Ba%5D(https://example.org/evil)"], to: form)
    #expect(client.page.html.contains("<em>[a](https://example.org/evil)</em>"))
    #expect(
      client.page.html.matches(of: /href="(https|javascript)[^"]*"/).map(\.0) == [#"href="https://example.org/t""#])
    #expect(!client.page.html.contains("<i>"))
  }

  @Test func theListOfErrorsSaysWhichUseOfABlockEachIsIn() async throws {
    let form = try form(
      steps: "{`id`: `a`, `fields`: [{`id`: `home`, `use`: `address`, `label`: `Home`}]}",
      and: "`blocks`: {`address`: [{`id`: `town`, `type`: `text`, `label`: `Town`}]},")
    let client = try await client(posting: ["q-home.town="], to: form)
    #expect(client.page.html.contains(">Home: Town cannot be left blank</a>"))
  }

  @Test func theJSONRoutesListAndRemoveAnInnerItem() async throws {
    let client = Client(try householdForm())
    let draft = try await client.draft(after: ["name": "Ana"], ["pay": 1], ["another": true], ["pay": 2])
    let screen = try await client.call("GET", draft).body
    #expect(screen["items"].list?.map { $0["title"] } == ["Job 1", "Job 2"])
    #expect(screen["parents"] == [0])
    #expect(try await client.call("GET", draft + "/losses?step=jobs&places=0,0").body == ["losses": []])
    try await client.call(
      "POST", draft + "/edit", ["revision": 5, "step": "jobs", "item": 0, "parents": [0], "action": "remove"])
    let review = try await client.call("GET", draft + "/review").body["review"].list ?? []
    #expect(review.flatMap { $0["rows"].list ?? [] }.map { $0["text"] } == ["Ana", "2"])
  }
}
