import FormEngine
import FormObservation
import Observation
import TestSupport
import Testing

@MainActor struct ObservableSessionTests {
  let desk = Desk()

  private func model(_ form: FormDefinition, host: FormHost? = nil) throws -> ObservableSession {
    ObservableSession(try form.session(), host: host ?? desk.host)
  }

  private func personForm() throws -> FormDefinition {
    try form(
      steps: """
        {`id`: `you`, `fields`: [
          {`id`: `name`, `type`: `text`}, {`id`: `age`, `type`: `integer`, `max`: 120},
          {`id`: `school`, `type`: `text`, `when`: `age < 18`}, {`id`: `news`, `type`: `boolean`, `appearance`: `checkbox`}]},
        {`id`: `pets`, `repeat`: {`min`: 0}, `fields`: [{`id`: `kinds`, `type`: `multichoice`, `choices`: [`a`, `b`]}]}
        """)
  }

  @Test func errorsComeWithTypingAndAllOfThemWithGoingOn() async throws {
    let model = try model(personForm())
    model[text: "age"] = "200"
    #expect(model.errors.map(\.path) == ["age"] && model.error(for: "age") == "age must be at most 120")
    model[text: "age"] = "20 "
    #expect(model.errors.isEmpty && model[text: "age"] == "20 ")
    #expect(await !model.next())
    #expect(model.errors.map(\.path) == ["name"])
    model[text: "name"] = "Ana"
    #expect(model.errors.isEmpty)
  }

  @Test func questionsFollowTheAnswersAndViewsAreTold() async throws {
    let model = try model(personForm())
    await confirmation { changed in
      withObservationTracking {
        _ = model.questions
      } onChange: {
        changed()
      }
      model[text: "age"] = "9"
    }
    #expect(model.questions.map(\.id) == ["name", "age", "school", "news"])
  }

  @Test func aWholeFormWithGoingBack() async throws {
    let model = try model(personForm())
    model[text: "name"] = "Ana"
    model[text: "age"] = "30"
    await model.next()
    #expect(model.progress.ratio == 0.5)
    model[flag: "another"] = true
    await model.next()
    model[choices: "kinds"] = ["b"]
    model.back()
    await model.next()
    #expect(model[choices: "kinds"] == ["b"])
    for _ in 0..<3 { #expect(await model.next()) }
    #expect(model.result?.answers == ["name": "Ana", "age": 30, "news": false, "pets": [["kinds": ["b"]]]])
  }

  @Test func aChangedPostcodeClearsTheAddress() async throws {
    let model = try model(addressForm(onOnePage: true))
    model[text: "postcode"] = "A1"
    #expect(model.isLookingUp && model.errors.isEmpty)
    await model.lookUp()
    model[choice: "address"] = 1
    model[text: "postcode"] = "B2"
    await model.lookUp()
    #expect(model[choice: "address"] == nil && model.questions[1].options.map(\.label) == ["1 High Street"])
    #expect(await !model.next())
  }

  @Test func aFailedLookUpIsAnErrorUntilItIsTriedAgain() async throws {
    let model = try model(addressForm())
    desk.setDown(true)
    model[text: "postcode"] = "A1"
    await model.next()
    #expect(model.errors.map(\.code) == [.notLookedUp])
    desk.setDown(false)
    await model.lookUp()
    #expect(model.errors.isEmpty && model.questions[0].options.count == 2)
  }

  @Test func aRejectionStaysUntilItsAnswerChanges() async throws {
    let model = try model(codeForm())
    for (id, text) in [("phone", "1"), ("code", "1234"), ("user", "root")] { model[text: id] = text }
    await model.next()
    #expect(model.error(for: "user") == "That name is taken")
    model[text: "user"] = "ana"
    #expect(model.errors.isEmpty)
    #expect(await model.next())
  }

  @Test func aCodeLeavesItsBoxWhenThePhoneChanges() throws {
    let model = try model(codeForm())
    for (id, text) in [("phone", "1"), ("code", "1234"), ("phone", "2")] { model[text: id] = text }
    #expect(model[text: "code"] == "")
  }

  @Test func whatIsTypedWhileTheHostIsAskedIsKept() async throws {
    let (asked, onAsked) = AsyncStream.makeStream(of: Void.self)
    let (released, release) = AsyncStream.makeStream(of: Void.self)
    let slow = FormHost(verify: { _ in
      onAsked.yield()
      for await _ in released { break }
      return .accepted
    })
    let model = try model(form(fields: "{`id`: `user`, `type`: `text`, `verify`: true}"), host: slow)
    model[text: "user"] = "an"
    let going = Task { await model.next() }
    for await _ in asked { break }
    model[text: "user"] = "ana"
    release.yield()
    #expect(await !going.value)
    #expect(model.screen.step == "only" && model.questions[0].value == "ana")
  }
}
