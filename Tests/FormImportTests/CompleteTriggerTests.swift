import FormEngine
import FormImport
import TestSupport
import Testing

struct CompleteTriggerTests {
  /// Each page asks for a number, which defaults to one more than the number before it. A nine ends the survey.
  private func survey(pages count: Int, hasDefaults: Bool = true) throws -> ImportedForm {
    let pages = (0..<count).map { page in
      let preset = hasDefaults && page > 0 ? ", `defaultValueExpression`: `{n\(page - 1)} + 1`" : ""
      return "{`elements`: [{`type`: `text`, `inputType`: `number`, `name`: `n\(page)`\(preset)}]}"
    }
    let triggers = (0..<count).map { "{`type`: `complete`, `expression`: `{n\($0)} = 9`}" }
    let text = "{`pages`: [\(pages.joined(separator: ","))], `triggers`: [\(triggers.joined(separator: ","))]}"
    return try SurveyImport.form(from: Array(quoted(text).utf8), id: "survey", types: [:])
  }

  @Test(arguments: [
    ("{`n0`: 9, `n1`: 1, `n2`: 1, `n3`: 1}", "{`n0`: 9, `n1`: 10, `n2`: 11, `n3`: 12}"),
    ("{`n0`: 1, `n1`: 9, `n2`: 1, `n3`: 1}", "{`n0`: 1, `n1`: 9, `n2`: 10, `n3`: 11}"),
    ("{`n0`: 1, `n1`: 5, `n2`: 9, `n3`: 1}", "{`n0`: 1, `n1`: 5, `n2`: 9, `n3`: 10}"),
    ("{`n0`: 1, `n1`: 5, `n2`: 3, `n3`: 9}", "{`n0`: 1, `n1`: 5, `n2`: 3, `n3`: 9}"),
    ("{`n0`: 1, `n1`: 5, `n2`: 3, `n3`: 7}", "{`n0`: 1, `n1`: 5, `n2`: 3, `n3`: 7}"),
  ]) func skippedPagesGiveTheirDefaultsWhicheverTriggerFires(answers: String, data: String) throws {
    #expect(try survey(pages: 4).data(for: answers) == json(data))
  }

  @Test func theFormGrowsInLineWithTheTriggers() throws {
    let small = try survey(pages: 10).text.utf8.count
    let large = try survey(pages: 100).text.utf8.count
    #expect(large < 13 * small)
  }

  @Test func aTriggerWithNoValuesAheadIsAPlainEnd() throws {
    let steps = try survey(pages: 3, hasDefaults: false).form["steps"].list ?? []
    #expect(steps.map { $0["end"].string } == [nil, "completed", nil, "completed", nil, "completed"])
  }
}
