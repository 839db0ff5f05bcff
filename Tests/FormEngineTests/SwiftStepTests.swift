import FormEngine
import Foundation
import TestSupport
import Testing

struct SwiftStepTests {
  static let first = "{`id`: `about`, `fields`: [{`id`: `age`, `type`: `integer`}]}"
  static let last = "{`id`: `thanks`, `when`: `saving > 10`, `text`: `You save {{ saving }}`}"
  static let twin = """
    {`id`: `student`, `when`: `age < 26`, `checks`: [{`assert`: `card != 'none'`, `message`: `Get one`, `field`: `card`}],
      `fields`: [{`id`: `card`, `type`: `text`}, {`id`: `saving`, `type`: `money`, `currency`: `EUR`, `value`: `30 - age`}]}
    """

  struct Student: FormStep {
    var declaration: StepDeclaration {
      StepDeclaration("student", reads: ["age"]) {
        FieldDeclaration("card", .text)
        FieldDeclaration("saving", .money, options: ["currency": "EUR"]).computed()
      }
    }
    func applies(_ answers: StepAnswers) -> Bool { answers["age"].int.map { $0 < 26 } ?? false }
    func compute(_ fieldID: String, from answers: StepAnswers) -> FormValue {
      FormValue(30 - (answers["age"].int ?? 0))
    }
    func check(_ answers: StepAnswers) -> [AnswerError] {
      answers["card"] == "none" ? [AnswerError(path: "card", message: "Get one")] : []
    }
  }

  @Test(arguments: [18, 25, 40]) func aSwiftStepAndItsJSONTwinAgree(age: Int) throws {
    let mixed = try form(steps: Self.first).inserting(Student(), after: "about")
      .inserting(StepDeclaration("thanks", text: "You save {{ saving }}", when: "saving > 10"), after: "student")
    var ours = try mixed.session()
    var theirs = try form(steps: "\(Self.first), \(Self.twin), \(Self.last)").session()
    for answers: FormValue in [["age": FormValue(age)], ["card": "none"], ["card": "42"], [:]] {
      let errors = [Result { try ours.submit(answers) }, Result { try theirs.submit(answers) }].map { "\($0)" }
      #expect(errors[0] == errors[1])
      #expect(ours.screen == theirs.screen)
      #expect(ours.draft().json == theirs.draft().json)
    }
    #expect(try ours.finish().json == theirs.finish().json)
    #expect(ours.stack.trace == theirs.stack.trace)
  }

  @Test func aStepSeesOnlyWhatItDeclared() throws {
    struct Nosy: FormStep {
      let declaration = StepDeclaration("nosy") { FieldDeclaration("seen", .integer).computed() }
      func compute(_ fieldID: String, from answers: StepAnswers) -> FormValue { answers["age"] }
    }
    #expect(
      try form(steps: Self.first).inserting(Nosy(), after: "about").validate(["age": 5], context: context).answers == [
        "age": 5
      ])
    #expect(throws: FormProblems.self) { try form(steps: Self.first).inserting(Student(), after: nil) }
  }

  @Test func noPathToAResultSkipsAVerification() throws {
    let form = try form(fields: "{`id`: `user`, `type`: `text`}").verifying("user")
    var session = try form.session()
    let asked = try #require(session.prepare(["user": " ana "]).first)
    #expect(asked.value == "ana")
    func refusal(_ name: String, _ verdicts: [Verification: Verdict]) -> [String]? {
      #expect(throws: AnswerErrors.self) { try session.submit(["user": FormValue(name)], verdicts: verdicts) }?.summary
    }
    #expect(refusal("ana", [:]) == ["user unverified"])
    #expect(refusal("ana", [asked: .unavailable]) == ["user unverified"])
    #expect(
      refusal("ana", [asked: .rejected("Taken")]) == ["user check"]
        && refusal("bob", [asked: .accepted]) == ["user unverified"])
    try session.submit(["user": "ana"], verdicts: [asked: .accepted])
    var restored = try form.session()
    try restored.restore(session.draft())
    for var other in [restored, try FormSession(form, context: context, prefill: ["user": "ana"])] {
      #expect(throws: AnswerErrors.self) { try other.finish() }
      #expect(try other.finish(verdicts: [asked: .accepted]) == session.finish())
    }
    #expect(form.errors(for: ["user": "ana"]) == ["user unverified"])
  }

  @Test func aHostCanReplaceAList() throws {
    let form = try form(
      fields: "{`id`: `x`, `type`: `choice`, `choices`: `shops`}", and: "`lists`: {`shops`: [`old`]},")
    #expect(try form.replacingList("shops", with: ["new"]).errors(for: ["x": "old"]) == ["x not_a_choice"])
  }

  @Test func aResultDecodesWithExactDecimals() throws {
    struct Claim: Decodable {
      struct Receipt: Decodable { let number: String, day: CalendarDate, rate: Int }
      let payout: Decimal, receipts: [Receipt], bic: String?
    }
    let claim = try vatForm().validate(FormValue(json: projectFile("forms/vat.answers.json")), context: context).decode(
      Claim.self)
    #expect(
      claim.payout == 78 && claim.bic == nil
        && claim.receipts.map { "\($0.number) \($0.day) \($0.rate)" } == ["00042 2026-12-05 20"])
  }

  @Test func aScreenSurvivesCodable() throws {
    let screen = try vatForm().session(after: ["residence": "US"]).screen
    #expect(try JSONDecoder().decode(FormScreen.self, from: JSONEncoder().encode(screen)) == screen)
  }
}
