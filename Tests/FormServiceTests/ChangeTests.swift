import FormEngine
import FormService
import TestSupport
import Testing

/// The form, an input or the date changes under a draft.
struct ChangeTests {
  static func orderForm(total: String = "price * units", currency: String = "EUR") throws -> FormDefinition {
    try form(
      fields: """
        {`id`: `units`, `type`: `integer`},
        {`id`: `total`, `label`: `Total`, `type`: `money`, `currency`: `\(currency)`, `value`: `\(total)`}
        """, and: "`inputs`: [{`id`: `price`, `type`: `integer`, `default`: 10}],")
  }

  let client: Client

  init() throws { client = Client(try Self.orderForm()) }

  private func raisePrice() throws {
    client.restart(with: try Self.orderForm()) { $0.inputs = { _, _ in ["price": 99] } }
  }

  @Test func aChangedInputIsShownAndNotSubmitted() async throws {
    let draft = try await client.draft(after: ["units": 1])
    try raisePrice()
    for _ in 0..<2 {
      let refused = try await client.call("POST", draft + "/submit", ["revision": 2])
      #expect(refused.status == 409)
      #expect(refused.body["errors"][0]["code"] == "result_changed")
      #expect(refused.body["changes"] == [["path": "total", "label": "Total", "before": "€10.00", "after": "€99.00"]])
    }
    #expect(await client.store.results.isEmpty)
    let revision = try await client.call("GET", draft).body["revision"]
    let submitted = try await client.call("POST", draft + "/submit", ["revision": revision])
    #expect(submitted.body["result"]["answers"]["total"] == "99.00")
  }

  @Test func aReviewFetchedAfterTheChangeCanBeSubmittedAndTheOldOneCannot() async throws {
    let draft = try await client.draft(after: ["units": 1])
    try raisePrice()
    let fresh = try await client.call("GET", draft).body
    #expect(fresh["changes"][0]["after"] == "€99.00")
    #expect(try await client.call("POST", draft + "/submit", ["revision": 2]).status == 409)
    #expect(try await client.call("POST", draft + "/submit", ["revision": fresh["revision"]]).status == 200)
  }

  @Test func aChangeThatIsUndoneAfterItWasShownIsAChange() async throws {
    let draft = try await client.draft(after: ["units": 1])
    try raisePrice()
    let shown = try await client.call("GET", draft).body["revision"]
    client.restart(with: try Self.orderForm())
    #expect(try await client.call("POST", draft + "/submit", ["revision": shown]).status == 409)
  }

  @Test(arguments: [("price * units + 1", "EUR"), ("price * units", "USD")])
  func aChangedFormIsNotSubmitted(total: String, currency: String) async throws {
    let draft = try await client.draft(after: ["units": 1])
    client.restart(with: try Self.orderForm(total: total, currency: currency))
    #expect(try await client.call("POST", draft + "/submit", ["revision": 2]).body["changes"][0]["path"] == "total")
  }

  @Test(arguments: [("price * day(today())", 409), ("price * year(today())", 200)])
  func aNewDayMattersOnlyIfItChangesTheResult(total: String, status: Int) async throws {
    client.restart(with: try Self.orderForm(total: total))
    let draft = try await client.draft(after: ["units": 1])
    client.restart(with: try Self.orderForm(total: total)) { $0.today = { CalendarDate("2026-12-26")! } }
    #expect(try await client.call("POST", draft + "/submit", ["revision": 2]).status == status)
  }

  @Test func aDraftThatLosesItsLastQuestionMustStillBeReviewed() async throws {
    client.restart(with: try lunchForm())
    let draft = try await client.draft(after: ["name": "Ana"])
    client.restart(with: try form(steps: "{`id`: `you`, `fields`: [{`id`: `name`, `type`: `text`}]}"))
    #expect(try await client.call("POST", draft + "/submit", ["revision": 2]).status == 409)
  }

  @Test func anOpenPageSaysWhatChangedAndThenSubmitsIt() async throws {
    await client.start()
    await client.post("q-units=1")
    try raisePrice()
    #expect(await client.post() == 409)
    #expect(client.page.html.contains("Total: was €10.00, and is now €99.00"))
    #expect(await client.post() == 200)
    #expect(await client.store.results.joined().contains("99.00"))
  }
}
