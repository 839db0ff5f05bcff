import FormEngine
import FormImport
import TestSupport
import Testing

struct SkipTriggerTests {
  /// Each page asks for a number, and a nine skips to the last page.
  private func survey(pages count: Int) throws -> ImportedForm {
    let pages = (0..<count).map { "{`elements`: [{`type`: `text`, `inputType`: `number`, `name`: `n\($0)`}]}" }
    let triggers = (0..<count - 1).map { "{`type`: `skip`, `expression`: `{n\($0)} = 9`, `gotoName`: `n\(count - 1)`}" }
    let text = "{`pages`: [\(pages.joined(separator: ","))], `triggers`: [\(triggers.joined(separator: ","))]}"
    return try SurveyImport.form(from: Array(quoted(text).utf8), id: "survey", types: [:])
  }

  @Test func eachOfManyTriggersSkipsToTheirPage() throws {
    let survey = try survey(pages: 20)
    #expect(survey.reports == [])
    for page in 0..<19 {
      let answers = Dictionary(uniqueKeysWithValues: (0..<20).map { ("n\($0)", FormValue($0 == page ? 9 : 1)) })
      let asked = try survey.definition.validate(FormValue(answers), context: context).answers.keys
      #expect(asked == (0...page).map { "n\($0)" } + ["n19"])
    }
  }

  @Test func theFormGrowsInLineWithTheTriggers() throws {
    let small = try survey(pages: 20).text.utf8.count
    let large = try survey(pages: 200).text.utf8.count
    #expect(large < 13 * small)
  }
}
