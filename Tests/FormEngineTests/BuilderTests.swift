import FormEngine
import Foundation
import TestSupport
import Testing

struct BuilderTests {
  private func form(_ fields: FieldDeclaration...) throws -> FormDefinition {
    try FormDefinition(id: "test") { StepDeclaration("only") { fields } }
  }

  @Test func modifiersSetTheKeysOfTheFormat() throws {
    let form = try form(
      FieldDeclaration("age", .integer).range(0...120).help("In years").default(30),
      FieldDeclaration("from", .date).range(today...).optional(),
      FieldDeclaration("pin", .text).length(4...4).pattern(#"\d+"#).sensitive(),
      FieldDeclaration("share", .number).range(...0.5))
    #expect(
      form.errors(for: ["age": 121, "from": "2026-12-24", "pin": "abcd", "share": "0.6"])
        == ["age too_large", "from too_small", "pin pattern", "share too_large"])
    let result = try form.validate(["pin": "1234", "share": 0], context: context)
    #expect("\(result.answers)" == #"{"age":30,"pin":"••••••","share":0}"#)
  }

  @Test(arguments: ["{{ a }}", "{{", "{{{ a }}}", "a }} {{ '", "{{\u{301}", "plain"])
  func aStringIsNeverATemplate(text: String) throws {
    let form = try form(
      FieldDeclaration("a", .text, label: text).help(text),
      FieldDeclaration("b", .choice).label(text).choices([ChoiceLookup.Choice(1, label: text)]))
    for form in [form, try FormDefinition(json: form.json())] {
      let questions = try form.session().screen.questions
      #expect(
        [questions[0].label, questions[0].help, questions[1].label, questions[1].options[0].label].allSatisfy {
          $0 == text
        })
    }
  }

  @Test func aLiteralStaysATemplate() throws {
    let form = try form(FieldDeclaration("a", .text).default("Ana"), FieldDeclaration("b", .text, label: "Hi {{ a }}"))
    #expect(try form.session().screen.questions[1].label == "Hi Ana")
  }

  @Test func aLoadedFormGivesItsOwnJSON() throws {
    #expect(try FormValue(json: vatForm().json()) == FormValue(json: projectFile("forms/vat.json")))
  }

  @Test func whatAHostHasAddedIsInTheJSON() throws {
    let form = try TestSupport.form(
      steps: "{`id`: `g`, `steps`: [{`id`: `a`, `fields`: [{`id`: `flat`, `type`: `choice`, `choices`: `flats`}]}]}",
      and: "`lists`: {`flats`: []},"
    )
    .replacingList("flats", withLiteral: [["value": 1, "label": "{{ x }}"]])
    .inserting(StepDeclaration("b", text: "Thanks"), after: "a").verifying("flat", once: true)
    let copy = try FormDefinition(json: form.json())
    #expect(try copy.session().screen == form.session().screen)
    #expect(copy.errors(for: ["flat": 1]) == ["flat unverified"])
  }

  @Test func swiftCodeHasNoJSON() throws {
    struct Own: FormStep { let declaration = StepDeclaration("own", text: "Hello") }
    let faults = #expect(throws: FormProblems.self) { try FormDefinition(id: "test") { Own() }.json() }
    #expect(faults?.problems.map(\.message) == ["the step 'own' has Swift code, which JSON cannot hold"])
  }
}
