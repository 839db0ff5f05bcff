import FormEngine
import TestSupport
import Testing

/// Groups, repeats inside repeats, `each` and choices of items.
struct GroupTests {
  private let people: FormValue = [
    ["name": "Ana", "jobs": [["pay": 1], ["pay": 2]]], ["name": "Bo", "jobs": [["pay": 4]]],
    ["name": "Bo", "jobs": [["pay": 8]]],
  ]
  private let care = """
    {`id`: `care`, `repeat`: {`each`: `people`, `where`: `sum(jobs.pay) > 3`},
     `fields`: [{`id`: `hours`, `type`: `integer`, `label`: `Hours of {{ name }}`}]}
    """
  private let payment = "{`id`: `payment`, `fields`: [{`id`: `payee`, `type`: `choice`, `itemsOf`: `people`}]}"
  private let crops = """
    {`id`: `farm`, `fields`: [{`id`: `crops`, `type`: `ranking`, `choices`: [`oats`, `rye`], `min`: 1}]},
    {`id`: `yields`, `repeat`: {`each`: `crops`, `as`: `crop`}, `fields`: [{`id`: `tons`, `type`: `integer`}]}
    """

  @Test func thePagesOfAPlainGroupCountAsIfTheyStoodInItsPlace() throws {
    let form = try form(
      steps: "{`id`: `g`, `title`: `Both`, `steps`: [{`id`: `a`, `text`: `A`}, {`id`: `b`, `text`: `B`}]}")
    let screen = try form.session(after: [:]).screen
    #expect(screen.caption == "Step 2 of 2")
    #expect(screen.title == "Both")
  }

  @Test(arguments: [
    ("sum(people.jobs.pay)", 15), ("size(people.jobs)", 4), ("size(people[0].jobs)", 2), ("people[0].jobs[1].pay", 2),
    ("people[7].jobs[0].pay ?? -1", -1), ("count(people, name == 'Bo')", 2), ("count(people, any(jobs, pay > 1))", 3),
    ("sum(filter(people, index > 1).jobs.pay)", 12),
  ]) func anExpressionReadsInnerLists(source: String, expected: Int) throws {
    let form = try householdForm(
      then: "{`id`: `end`, `fields`: [{`id`: `x`, `type`: `integer`, `value`: `\(source)`}]}")
    #expect(try form.validate(["people": people], context: context).answers["x"].int == expected)
  }

  @Test func anErrorsPathGoesThroughEachItem() throws {
    let answers: FormValue = ["people": [["name": "Ana", "jobs": [["pay": 1], ["pay": "x"]]], ["name": "Bo"]]]
    #expect(try householdForm().errors(for: answers) == ["people[0].jobs[1].pay invalid", "people[1].jobs required"])
  }

  @Test func theBarMovesInsideARepeatingGroup() throws {
    var session = try householdForm().session(after: ["name": "Ana"])
    let before = session.progress
    try session.submit(["pay": 1])
    #expect(session.progress.ratio > before.ratio)
    #expect(session.progress.position == before.position)
  }

  @Test func eachAsksOnlyWhereItsConditionHoldsAndAddsToTheItem() throws {
    var session = try FormSession(householdForm(then: care), context: context, prefill: ["people": people])
    #expect(session.screen.questions.map(\.path) == ["people[1].hours"])
    try session.submit(["hours": 5])
    try session.submit(["hours": 6])
    #expect(try session.finish().answers["people"].list?.map { $0["hours"].int } == [nil, 5, 6])
  }

  @Test func aChoiceOfAnItemFollowsItAndIsAskedAgainOnceItIsGone() throws {
    let form = try householdForm(then: payment)
    var session = try FormSession(form, context: context, prefill: ["people": people, "payee": 3])
    session.removeItem(0, from: "people")
    var finished = session
    #expect(try finished.finish().answers["payee"] == 2)
    #expect(session.lossesOnRemovingItem(1, from: "people").last?.contains("“payee”") == true)
    session.removeItem(1, from: "people")
    #expect(session.screen.questions.map(\.hasOffer) == [false])
  }

  @Test(arguments: [("size(people)", 3, "review"), ("size(people.jobs)", 4, "steps/seats/1")])
  func removingAnInnerItemAsksAgainOnlyWhatWasCountedFromIt(count: String, seats: Int, screen: String) throws {
    let form = try householdForm(
      then: "{`id`: `seats`, `repeat`: {`count`: `\(count)`}, `fields`: [{`id`: `row`, `type`: `integer`}]}")
    let answers: FormValue = ["people": people, "seats": FormValue(Array(repeating: ["row": 1], count: seats))]
    var session = try FormSession(form, context: context, prefill: answers)
    session.removeItem(1, from: "jobs", in: [0])
    #expect(session.screen.id == screen)
  }

  @Test func aLabelThatTwoItemsShareChoosesNeither() throws {
    let form = try householdForm(then: payment)
    #expect(form.errors(for: ["people": people, "payee": "Bo"]) == ["payee ambiguous"])
    #expect(try form.validate(["people": people, "payee": "ana"], context: context).answers["payee"] == 1)
  }

  @Test(arguments: [
    ("[{`crop`: `oats`, `tons`: 1}, {`crop`: `rye`, `tons`: 2}]", []),
    ("[{`tons`: 2}, {`tons`: 1}]", []),
    ("[{`crop`: `oats`, `tons`: 1}]", ["yields[0].tons required"]),
    ("[{`crop`: `rye`, `tons`: 2}, {`crop`: `rye`, `tons`: 3}, {`crop`: `oats`, `tons`: 1}]", ["yields invalid"]),
  ]) func itemsForValuesAreMatchedByTheirValue(items: String, errors: [String]) throws {
    let form = try form(steps: crops)
    let answers = try json("{`crops`: [`rye`, `oats`], `yields`: \(items)}")
    #expect(form.errors(for: answers) == errors)
    guard errors.isEmpty else { return }
    let yields = try form.validate(answers, context: context).answers["yields"]
    #expect(yields == [["crop": "rye", "tons": 2], ["crop": "oats", "tons": 1]])
  }

  @Test func anItemForAValueKeepsItsAnswersWhenTheValuesChange() throws {
    var session = try form(steps: crops).session(after: ["crops": ["oats"]], ["tons": 1])
    session.edit(step: "farm")
    try session.submit(["crops": ["rye", "oats"]])
    try session.submit(["tons": 2])
    #expect(try session.finish().answers["yields"] == [["crop": "rye", "tons": 2], ["crop": "oats", "tons": 1]])
  }

  @Test(arguments: [(["oats", "rye"], "review"), (["rye"], "steps/z")])
  func aPrefilledChoiceOfAnItemIsAskedAgainIfOtherValuesAreChosen(chosen: [String], screen: String) throws {
    let form = try form(
      steps: crops + ", {`id`: `z`, `fields`: [{`id`: `best`, `type`: `choice`, `itemsOf`: `yields`}]}")
    let prefill: FormValue = ["yields": [["crop": "oats", "tons": 1], ["crop": "rye", "tons": 2]], "best": 1]
    var session = try FormSession(form, context: context, prefill: prefill)
    try session.submit(["crops": FormValue(chosen.map { FormValue($0) })])
    #expect(session.screen.id == screen)
  }

  @Test func aDroppedItemIsNamedByItsValue() throws {
    let answers: FormValue = ["crops": ["rye"], "yields": [["crop": "oats", "tons": 1], ["crop": "rye", "tons": 2]]]
    let run = AnswerRun(answers, in: try Scope(form(steps: crops).compiled, context: context), surveys: true)
    #expect(run.droppedAnswers == [quoted("the item for `oats` in yields")])
  }

  @Test func removingAnItemWarnsOfTheAnswersAboutItAsAChosenOne() throws {
    let form = try householdForm(
      then: """
        {`id`: `party`, `fields`: [{`id`: `guests`, `type`: `multichoice`, `itemsOf`: `people`}]},
        {`id`: `gifts`, `repeat`: {`each`: `guests`, `as`: `guest`}, `fields`: [{`id`: `gift`, `type`: `text`}]}
        """)
    let answers: FormValue = ["people": people, "guests": [1, 2], "gifts": [["gift": "hat"], ["gift": "pen"]]]
    let session = try FormSession(form, context: context, prefill: answers)
    #expect(session.lossesOnRemovingItem(0, from: "people").contains("It deletes the answers to “gift”."))
    #expect(!session.lossesOnRemovingItem(2, from: "people").joined().contains("gift"))
  }

  @Test func aRefusedChoiceOfAnItemListsThePlaces() throws {
    let refusal = #expect(throws: AnswerErrors.self) {
      try householdForm(then: payment).validate(["people": people, "payee": "Bo"], context: context)
    }
    #expect(refusal?.errors.first?.message.hasSuffix("2 (Bo), 3 (Bo)") == true)
  }

  @Test(arguments: [
    ("jobs", "each item of 'people' has a list 'jobs' of its own"),
    ("people.jobs", "each item of 'people' has a list 'jobs' of its own"),
    ("pets", "'pets' is not known yet at this point"),
  ]) func aListOutOfSightIsExplained(name: String, message: String) {
    let refusal = #expect(throws: FormProblems.self) {
      try householdForm(
        then: """
          {`id`: `z`, `fields`: [{`id`: `best`, `type`: `choice`, `itemsOf`: `\(name)`}]},
          {`id`: `pets`, `repeat`: {}, `fields`: [{`id`: `legs`, `type`: `integer`}]}
          """)
    }
    #expect(refusal?.problems.map(\.message) == [message])
  }

  @Test func aQuestionIsNamedByItsOwnItemWhileTheListIsOpen() throws {
    let form = try form(
      steps: """
        {`id`: `people`, `repeat`: {}, `fields`: [{`id`: `name`, `type`: `text`},
          {`id`: `age`, `type`: `integer`, `label`: `Age of {{ name }}`}]}
        """)
    let session = try form.session(after: ["name": "Ana", "age": 1], ["another": true], ["name": "Bo", "age": 2])
    #expect(session.labels(at: ["people[0].age", "people[1].age"]) == ["Age of Ana", "Age of Bo"])
  }

  @Test func aSensitiveLabelIsMaskedAndNeverMatched() throws {
    let form = try form(
      steps: """
        {`id`: `people`, `repeat`: {`label`: `{{ name }}`}, `fields`: [{`id`: `name`, `type`: `text`, `sensitive`: true}]},
        \(payment)
        """)
    let session = try FormSession(form, context: context, prefill: ["people": [["name": "Ana"]]])
    #expect(session.screen.questions[0].options.allSatisfy { !$0.label.contains("Ana") })
    #expect(form.errors(for: ["people": [["name": "Ana"]], "payee": "Ana"]) == ["payee not_a_choice"])
  }

  @Test func innerItemsPastTheLimitAreRefused() throws {
    let form = try form(
      steps: """
        {`id`: `a`, `repeat`: {`count`: `10000`}, `steps`: [
          {`id`: `b`, `repeat`: {`count`: `10000`}, `fields`: [{`id`: `x`, `type`: `integer`, `value`: `1`}]}]}
        """)
    let refusal = #expect(throws: AnswerErrors.self) { try form.validate([:], context: context) }
    #expect(refusal?.errors.first?.message.contains("100000") == true)
  }

  @Test func groupsAreDeclaredInSwiftToo() throws {
    let declared = try FormDefinition(id: "test") {
      StepDeclaration(group: "people") {
        StepDeclaration("about") { FieldDeclaration("name", .text) }
        StepDeclaration("jobs") { FieldDeclaration("pay", .integer) }.repeating(noun: "job")
      }
      .repeating(noun: "person", options: ["label": "{{ name }}"])
      StepDeclaration("care") { FieldDeclaration("hours", .integer, label: "Hours of {{ name }}") }
        .repeating(each: "people", where: "sum(jobs.pay) > 3")
    }
    let screens = try [declared, householdForm(then: care)].map {
      try FormSession($0, context: context, prefill: ["people": people]).screen
    }
    #expect(screens[0] == screens[1])
  }
}
