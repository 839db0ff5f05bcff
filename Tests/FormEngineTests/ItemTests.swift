import FormEngine
import TestSupport
import Testing

struct ItemTests {
  private func household(count: String = "size(people)", between: String = "") throws -> FormDefinition {
    try form(
      steps: """
        {`id`: `people`, `repeat`: {`noun`: `person`, `max`: 3}, `fields`: [{`id`: `name`, `type`: `text`}]}, \(between)
        {`id`: `ages`, `repeat`: {`count`: `\(count)`}, `fields`: [{`id`: `age`, `type`: `integer`}]}
        """)
  }

  private func threePeople(_ form: FormDefinition, ages: [Int]) throws -> FormSession {
    let people: FormValue = [["name": "Ana"], ["name": "Bo"], ["name": "Cy"]]
    return try FormSession(
      form, context: context, prefill: ["people": people, "ages": FormValue(ages.map { ["age": FormValue($0)] })])
  }

  @Test(arguments: [false, true])
  func answersCountedFromAListFollowTheirItemAndAreAskedAgain(throughAValue: Bool) throws {
    let total = "{`id`: `sum`, `fields`: [{`id`: `n`, `type`: `integer`, `value`: `size(people)`}]},"
    var session = try threePeople(
      throughAValue ? household(count: "n", between: total) : household(), ages: [40, 9, 7])
    session.removeItem(1, from: "people")
    #expect(session.screen.id == "steps/ages/2")
    #expect(session.screen.questions[0].value == 7)
    try session.submit([:])
    #expect(try session.finish().answers["ages"] == [["age": 40], ["age": 7]])
  }

  @Test func answersFollowTheirItemInAListThatWasFilledToItsMost() throws {
    var session = try household().session(
      after: ["name": "Ana"], ["another": true], ["name": "Bo"], ["another": true], ["name": "Cy"], ["age": 40],
      ["age": 9], ["age": 7])
    session.removeItem(0, from: "people")
    #expect(session.screen.id == "steps/ages/1")
    #expect(session.screen.questions[0].value == 9)
  }

  @Test func answersThatMatchNoItemAreAskedAgainFromThatPlaceOn() throws {
    var session = try threePeople(household(count: "size(people) + 1"), ages: [40, 9, 7, 1])
    session.removeItem(1, from: "people")
    #expect(session.screen.id == "steps/ages/2")
    #expect(session.screen.questions[0].value == 9)
  }

  @Test func addingAnItemKeepsEveryAnswerCountedFromTheList() throws {
    let answers: FormValue = ["people": [["name": "Ana"]], "ages": [["age": 1], ["age": 2]]]
    var session = try FormSession(household(count: "size(people) * 2"), context: context, prefill: answers)
    session.addItem(to: "people")
    try session.submit(["name": "Bo"])
    #expect(session.screen.id == "steps/ages/3")
  }

  @Test func aNewItemInheritsNothingFromOneThatWasSetAside() throws {
    var session = try threePeople(household(), ages: [40, 9, 7])
    session.edit(id: "steps/people/3/add")
    try session.submit(["another": false])
    session.addItem(to: "people")
    try session.submit(["name": "Di"])
    #expect(session.screen.id == "steps/ages/3")
    #expect(!session.screen.questions[0].hasOffer)
  }

  @Test func aPageThatWasReadStaysWithItsItem() throws {
    let notes = try form(steps: "{`id`: `r`, `repeat`: {}, `fields`: [{`id`: `n`, `type`: `note`}]}")
    var session = try notes.session(after: [:], ["another": true], [:], ["another": false])
    session.removeItem(0, from: "r")
    session.addItem(to: "r")
    #expect(session.screen.kind == .text)
    #expect(session.screen.item == 1)
  }

  private func counted(field: String) throws -> FormDefinition {
    try form(
      steps: """
        {`id`: `size`, `fields`: [{`id`: `n`, `type`: `integer`}]},
        {`id`: `r`, `repeat`: {`count`: `n`}, `fields`: [{`id`: `x`, `type`: `text`, \(field)}]}
        """)
  }

  @Test func anItemThatAsksNothingIsNotMissing() throws {
    let form = try counted(field: "`required`: false, `when`: `index > 1`")
    var session = try form.session(after: ["n": 1])
    #expect(try session.finish().json == form.validate(["n": 1], context: context).json)
    #expect(form.errors(for: ["n": 2]) == ["r required"])
  }

  @Test func aConditionThatCannotBeComputedFaultsAScriptToo() throws {
    let form = try form(
      steps: """
        {`id`: `size`, `fields`: [{`id`: `n`, `type`: `integer`}]},
        {`id`: `r`, `repeat`: {}, `fields`: [{`id`: `x`, `type`: `text`, `when`: `2 / n > 1`}]}
        """)
    #expect(form.errors(for: ["n": 0, "r": [["x": "a"]]]) == ["r[0].x not_computable"])
  }

  @Test func aSuppliedItemPastTheCountIsRefusedByScriptsAndSessionsAlike() throws {
    let form = try counted(field: "`required`: true")
    let answers: FormValue = ["n": 1, "r": [["x": "a"], ["x": "b"]]]
    #expect(form.errors(for: answers) == ["r too_large"])
    let prefilled = try FormSession(form, context: context, prefill: answers)
    var session = try FormSession(form, context: context, draft: prefilled.draft())
    #expect(AnswerErrors(session.screen.errors).summary == ["r too_large"])
    #expect(session.screen.isBlocked)
    #expect(throws: AnswerErrors.self) { try session.submit(["another": true]) }
    try session.submit(["another": false])
    #expect(try session.finish().answers["r"] == [["x": "a"]])
  }

  @Test func aFaultAfterDroppingTheSurplusHasAStopToReturnTo() throws {
    let form = try form(
      steps: """
        {`id`: `r`, `repeat`: {`count`: `1`}, `fields`: [{`id`: `x`, `type`: `text`, `when`: `index > 1`}],
         `checks`: [{`assert`: `size(r) > 1`, `message`: `More`}]}
        """)
    var session = try FormSession(form, context: context, prefill: ["r": [[:], ["x": "b"]]])
    let refusal = #expect(throws: AnswerErrors.self) { try session.submit(["another": false]) }
    #expect(refusal?.summary == ["r check"])
    #expect(session.screen.kind == .another)
  }

  @Test func loweringACountSetsItemsAsideUntilItRisesAgain() throws {
    let answers: FormValue = ["n": 2, "r": [["x": "a"], ["x": "b"]]]
    var session = try FormSession(counted(field: "`required`: true"), context: context, prefill: answers)
    let before = session
    session.edit(step: "size")
    try session.submit(["n": 1])
    #expect(session.status == .reviewing)
    #expect(session.changeSummary(since: before) == "1 answer set aside")
    session.edit(step: "size")
    try session.submit(["n": 2])
    #expect(try session.finish().answers == answers)
  }
}
