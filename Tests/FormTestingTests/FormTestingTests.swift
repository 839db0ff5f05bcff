import FormEngine
import FormTesting
import Synchronization
import TestSupport
import Testing

/// What a body fails with, each message after its line counted from the caller's.
private func failures(line: Int = #line, of body: () async throws -> Void) async -> [String] {
  let messages = Mutex<[String]>([])
  await withKnownIssue {
    try? await body()
  } matching: { issue in
    let offset = (issue.sourceLocation?.line ?? 0) - line
    messages.withLock { $0.append("+\(offset) " + issue.comments.map(\.rawValue).joined()) }
    return true
  }
  return messages.withLock { $0 }
}

struct FormTestingTests {
  private func hello() throws -> FormDefinition { try FormDefinition(json: projectFile("forms/hello.json")) }

  @Test func aWalkShowsItsRouteAndScreens() async throws {
    var walk = try await FormWalk(hello())
    try await walk.submit(["name": "Ana", "coming": true])
    #expect(try await walk.errors(for: ["guests": 9]) == ["guests": "Number of guests must be at most 3"])
    #expect(try await walk.finish(with: ["guests": 1]).answers["guests"] == 1)
    #expect(walk.route == ["you", "lunch"])
    #expect(walk.screens.map(\.kind) == [.questions, .questions, .review, .finished])
  }

  @Test func aWholeDocumentGivesWhatValidatingDoes() async throws {
    let answers = try FormValue(json: projectFile("forms/vat.answers.json"))
    var walk = try await FormWalk(vatForm(), context: context)
    #expect(try await walk.finish(with: answers) == vatForm().validate(answers, context: context))

    let people: FormValue = [
      "people": [["name": "A", "jobs": [["pay": 1], ["pay": 2]]], ["name": "B", "jobs": [["pay": 3]]]]
    ]
    walk = try await FormWalk(householdForm())
    #expect(try await walk.finish(with: people).answers == people)
  }

  @Test func theHostIsAsked() async throws {
    var walk = try await FormWalk(addressForm(), host: Desk().host)
    try await walk.finish(with: ["postcode": "B2", "address": 1, "name": "Ana"])
    #expect(walk.screens[1].questions[0].options.map(\.label) == ["1 High Street"])
  }

  @Test func aRefusalFailsAtTheCallersLine() async {
    let messages = await failures {
      var walk = try await FormWalk(hello())
      try await walk.finish(with: ["name": "Ana", "coming": true, "guests": 9])
    }
    #expect(
      messages == [
        """
        +2 The screen steps/lunch refused its answers:
          guests: Number of guests must be at most 3 (too_large)
        Route so far: you > lunch
        """
      ])
  }

  @Test func soDoesAnAcceptanceThatWasNotMeant() async {
    let messages = await failures {
      var walk = try await FormWalk(hello())
      _ = try await walk.errors(for: ["name": "Ana", "coming": true])
    }
    #expect(messages.first?.hasPrefix("+2 The screen steps/you accepted") == true)
  }

  @Test func aHostsFailureIsNamed() async {
    let messages = await failures {
      var walk = try await FormWalk(addressForm())
      try await walk.finish(with: ["postcode": "A1", "address": 1])
    }
    #expect(messages.first?.hasSuffix("takes its choices from a host, and there is none to ask") == true)
  }

  @Test func aMisspeltKeyIsNamed() async {
    let messages = await failures {
      var walk = try await FormWalk(hello())
      try await walk.finish(with: ["nmae": "Ana"])
    }
    #expect(messages.first?.contains("Did you mean “name”?") == true)
  }

  @Test func theCheckFindsAQuestionThatNobodyReaches() async throws {
    struct Faulty: TypedForm {
      @Question("Age", .range(0...17)) var age: Int
      @Question("Job", .when(\Self.$age, in: 18...)) var job: String?
    }
    expectNoFaults(in: try vatForm())
    expectNoFaults(in: try addressForm())
    let messages = await failures { expectNoFaults(in: try Faulty.definition()) }
    #expect(messages == ["+0 Faulty: warning: nobody can reach the question 'job'"])
  }

  @Test func scenariosAreRun() async throws {
    try expectScenariosPass(for: hello(), in: "../../forms/hello.tests.json", coveringEverything: true)
    let changed = try hello().inserting(StepDeclaration("more") { FieldDeclaration("x", .text) }, after: nil)
    let messages = await failures { expectScenariosPass(for: changed, in: "../../forms/hello.tests.json") }
    #expect(!messages.isEmpty && messages.allSatisfy { $0.contains("fails:\n  unexpected error x (required)") })
  }
}
