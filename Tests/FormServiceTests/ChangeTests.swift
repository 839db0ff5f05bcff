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

  static func tripForm(currency: String, first: String) throws -> FormDefinition {
    try form(
      steps: """
        {`id`: `you`, `fields`: [{`id`: `name`, `type`: `text`}, {`id`: `\(first)`, `type`: `text`, `required`: false}]},
        {`id`: `cost`, `fields`: [{`id`: `fare`, `label`: `Fare`, `type`: `money`, `currency`: `\(currency)`}]},
        {`id`: `last`, `fields`: [{`id`: `why`, `type`: `text`}]}
        """)
  }

  @Test func theJSONSaysWhatBecameOfTheAnswers() async throws {
    client.restart(with: try Self.tripForm(currency: "EUR", first: "town"))
    let draft = try await client.draft(after: ["name": "Ana", "town": "Leeds"], ["fare": "100"])
    #expect(try await client.call("GET", draft).body["restored"].isBlank)
    client.restart(with: try Self.tripForm(currency: "USD", first: "city"))
    let restored = try await client.call("GET", draft).body["restored"]
    #expect(restored["kept"] == ["name"])
    #expect(restored["dropped"] == ["town"])
    #expect(restored["askAgain"] == ["fare"])
    #expect(try await client.call("POST", draft + "/next", ["revision": 3]).body["restored"] == restored)
    #expect(try await client.call("POST", draft + "/next", ["revision": 4]).body["restored"].isBlank)
  }

  @Test func anAmountTypedUnderOneCurrencyIsNotTakenInAnother() async throws {
    client.restart(with: try Self.tripForm(currency: "EUR", first: "town"))
    await client.start()
    await client.post("q-name=Ana")
    client.restart(with: try Self.tripForm(currency: "USD", first: "town"))
    #expect(await client.post("q-fare=100") == 409)
    for shown in ["What the form asks has changed", "Fare (USD)", #"value="100""#] {
      #expect(client.page.html.contains(shown))
    }
    await client.post("q-fare=110")
    #expect(client.page.address.hasSuffix("last"))
  }

  @Test func stayingAtTheReviewDoesNotSwallowAChange() async throws {
    let draft = try await client.draft(after: ["units": 1])
    try raisePrice()
    #expect(try await client.call("POST", draft + "/keep", ["revision": 2]).body["changes"][0]["after"] == "€99.00")
  }

  @Test func questionsInAnotherOrderAreNoChange() async throws {
    let fields = ["a", "b"].map { "{`id`: `\($0)`, `type`: `text`}" }
    client.restart(with: try form(fields: fields.joined(separator: ",")))
    let draft = try await client.draft(after: ["a": "1", "b": "2"])
    client.restart(with: try form(fields: fields.reversed().joined(separator: ",")))
    #expect(try await client.call("POST", draft + "/submit", ["revision": 2]).status == 200)
  }

  @Test(arguments: [true, false]) func pagesSayItOnce(isReloaded: Bool) async throws {
    client.restart(with: try Self.tripForm(currency: "EUR", first: "town"))
    await client.start()
    await client.post("q-name=Ana&q-town=Leeds")
    client.restart(with: try Self.tripForm(currency: "EUR", first: "city"))
    if isReloaded { await client.visit(client.page.address) } else { await client.post("q-fare=1") }
    #expect(client.page.html.contains("No longer asked, so dropped: town"))
    await client.post("q-name=Ana")
    #expect(!client.page.html.contains("dropped"))
  }

  @Test(arguments: 0..<40) func anUnchangedFormHasNothingToSay(seed: Int) async throws {
    let random = RandomForm(seed: seed)
    let form = try FormDefinition(json: random.source)
    client.restart(with: form) { $0.today = { random.context.today } }
    var reply = try await client.call("POST", "/api/forms/random/drafts", ["language": FormValue(random.language)]).body
    guard let token = reply["token"].string else { return }
    var guide = try FormSession(form, context: random.context)
    var dice = Dice(seed: seed)
    for _ in 0..<25 {
      let move = RandomMove(in: guide, of: random, &dice)
      try? move.apply(to: &guide)
      var body = move.request.body
      body.set("revision", to: reply["revision"])
      try await client.call("POST", "/api/drafts/\(token)/\(move.request.route)", body)
      reply = try await client.call("GET", "/api/drafts/" + token).body
      try #require(reply["restored"] == .blank)
      try #require(reply["changes"] == .blank)
    }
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
