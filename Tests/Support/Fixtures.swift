import FormEngine
import Foundation

package let today = CalendarDate(year: 2026, month: 12, day: 25)!
package let context = FormContext(today: today)

/// The text of a file, by its path from the top of the project.
package func projectFile(_ path: String) throws -> String {
  try String(contentsOf: URL(filePath: #filePath).appending(path: "../../../" + path).standardized, encoding: .utf8)
}

/// JSON with backticks for double quotes, which keeps forms in tests readable.
package func quoted(_ text: String) -> String { text.replacing("`", with: "\"") }

package func json(_ text: String) throws -> FormValue { try FormValue(json: quoted(text)) }

package func form(steps: String, and extra: String = "") throws -> FormDefinition {
  try FormDefinition(json: quoted("{`id`: `test`, \(extra) `steps`: [\(steps)]}"))
}

package func form(fields: String, and extra: String = "") throws -> FormDefinition {
  try form(steps: "{`id`: `only`, `fields`: [\(fields)]}", and: extra)
}

package func vatForm() throws -> FormDefinition { try FormDefinition(json: projectFile("forms/vat.json")) }

/// People with jobs, and then these steps.
package func householdForm(then later: String = "") throws -> FormDefinition {
  try form(
    steps: """
      {`id`: `people`, `repeat`: {`noun`: `person`, `label`: `{{ name }}`}, `steps`: [
        {`id`: `about`, `fields`: [{`id`: `name`, `type`: `text`}]},
        {`id`: `jobs`, `repeat`: {`noun`: `job`}, `fields`: [{`id`: `pay`, `type`: `integer`}]}]}, \(later)
      """)
}

extension FormDefinition {
  /// Each error as its path and code.
  package func errors(for answers: FormValue, context: FormContext = context) -> [String] {
    do {
      _ = try validate(answers, context: context)
      return []
    } catch {
      return error.summary
    }
  }

  /// A session after submitting these screens.
  package func session(after screens: FormValue...) throws -> FormSession {
    var session = try FormSession(self, context: context)
    for screen in screens { try session.submit(screen) }
    return session
  }
}

extension AnswerErrors {
  package var summary: [String] { errors.map { "\($0.path) \($0.code)" } }
}
