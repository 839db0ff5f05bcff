import FormEngine
import Foundation
import TestSupport
import Testing

/// What a host that embeds the engine relies on.
struct HostTests {
  @Test func aVerdictThatIsPassedInWins() throws {
    let form = try form(fields: "{`id`: `user`, `type`: `text`}").verifying("user")
    var session = try form.session()
    let verification = try #require(session.prepare(["user": "ana"]).first)
    try session.submit(["user": "ana"], verdicts: [verification: .accepted])
    var finishing = session
    #expect(throws: AnswerErrors.self) { try finishing.finish(verdicts: [verification: .rejected("Taken")]) }
    #expect(finishing.unverified == [verification])

    session.edit(step: "only")
    var unchanged = session
    try unchanged.submit([:])
    #expect(throws: AnswerErrors.self) { try session.submit([:], verdicts: [verification: .rejected("Taken")]) }
    #expect(throws: AnswerErrors.self) { try session.submit([:]) }
  }

  @Test(arguments: [("completed", nil), ("refused", "The end")])
  func onlyAnEndThatStopsTheFormHeadsTheReview(outcome: String, heading: String?) throws {
    let form = try form(steps: "{`id`: `a`}, {`id`: `z`, `end`: `\(outcome)`, `title`: `The end`, `text`: `The end`}")
    var session = try form.session(after: [:])
    #expect(session.screen.title == heading)
    #expect(session.screen.text == heading)
    try session.finish()
    #expect(session.screen.title == "The end")
    #expect(session.screen.text == "The end")
  }

  @Test func literalLabelsAreNeverTemplates() throws {
    let form = try form(
      fields: "{`id`: `flat`, `type`: `choice`, `choices`: `flats`}",
      and: "`inputs`: [{`id`: `email`, `type`: `text`, `default`: `a@b.c`}], `lists`: {`flats`: []},")
    let rows: [FormValue] = [["value": 1, "label": "Flat {{ email }}"], ["value": 2, "label": ["en": "Flat {{"]]]
    let literal = try form.replacingList("flats", withLiteral: rows).session()
    #expect(literal.screen.questions[0].options.map(\.label) == ["Flat {{ email }}", "Flat {{"])
    let expanded = try form.replacingList("flats", with: [rows[0]]).session()
    #expect(expanded.screen.questions[0].options.map(\.label) == ["Flat a@b.c"])
  }

  @Test func aURLDecodesAndErrorsDescribeThemselves() throws {
    struct Site: Decodable { let home: URL }
    let form = try form(fields: "{`id`: `home`, `type`: `url`}")
    let result = try form.validate(["home": "https://example.org/a"], context: context)
    #expect(try result.decode(Site.self).home == URL(string: "https://example.org/a"))
    let refusal = try #require(throws: AnswerErrors.self) { try form.validate([:], context: context) }
    #expect((refusal as any Error).localizedDescription == refusal.description)
    #expect((refusal.errors[0] as any Error).localizedDescription == refusal.errors[0].message)
    let problems = try #require(throws: FormProblems.self) { try FormDefinition(json: "{}") }
    #expect((problems as any Error).localizedDescription == problems.description)
  }

  @Test func theHintForAnUnknownKeyNamesEachKeyOnce() throws {
    let problems = try #require(throws: FormProblems.self) { try form(fields: "{`id`: `a`, `zzzzzz`: 1}") }
    let hint = try #require(problems.problems.first { $0.code == .unknownKey }?.suggestion)
    #expect(hint.ranges(of: "minLength").count == 1)
  }

  private struct Discount: FormStep {
    var reads: [String]
    var declaration: StepDeclaration { StepDeclaration("discount", reads: reads) { FieldDeclaration("card", .text) } }
    func applies(_ answers: StepAnswers) -> Bool { (answers["age"].int ?? 99) < 26 }
    func check(_ answers: StepAnswers) -> [AnswerError] { answers["card"] == "0" ? [AnswerError(message: "No")] : [] }
  }

  @Test func slipsInSwiftAreWarnedOfAndTheFormStillRuns() throws {
    let form = try FormDefinition(id: "slips", options: ["dateOrder", "dmy"]) {
      StepDeclaration("about") {
        FieldDeclaration("age", .integer, options: ["sensitive", true])
        FieldDeclaration("fee", .integer).computed()
      }
      Discount(reads: [])
    }
    #expect(
      form.warnings.map(\.message) == [
        "the options of the form are not an object, so they are ignored",
        "step 'about': the options of the field 'age' are not an object, so they are ignored",
        "step 'about': 'fee' is computed, but no code computes it, so it is always blank",
        "step 'discount': its code reads 'age', which is not in 'reads', so it is always blank",
      ])
    #expect(form.warnings.allSatisfy { $0.severity == .warning })
    #expect(try form.validate(["age": 20], context: context).answers == ["age": 20])
  }

  @Test func aSoundFormHasNoWarnings() throws {
    let form = try FormDefinition(id: "sound") {
      StepDeclaration("about") { FieldDeclaration("age", .integer, options: ["sensitive": true]) }
      Discount(reads: ["age"])
    }
    #expect(form.warnings.isEmpty)
    #expect(try vatForm().warnings.isEmpty)
  }
}
