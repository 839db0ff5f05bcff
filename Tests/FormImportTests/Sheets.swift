import FormEngine
import FormImport
import FormTools
import TestSupport

/// An XLSForm written as lines of cells with `|` between them.
struct Sheets {
  static let lists = """
    list_name | name | label | side | weight
    yn | 1 | Yes
    yn | 0 | No
    abc | a | Ay | x | 1
    abc | b | Bee | x | 2.5
    abc | c | Cee | y | 4
    codes | 01 | One
    codes | 3 | Three
    xy | x | Ex
    xy | y | Why
    """

  var survey: String
  var choices = lists
  var settings = ""
  var files: [String: String] = [:]

  /// Rows of `type | name | column: text | …`, each labelled with its name.
  init(rows: String) {
    let parsed = rows.split(separator: "\n").map(Self.cells)
    let columns = Set(parsed.flatMap(\.keys)).sorted()
    let lines = [columns] + parsed.map { row in columns.map { row[$0] ?? "" } }
    survey = lines.map { $0.joined(separator: "|") }.joined(separator: "\n")
  }

  init(survey: String) { self.survey = survey }

  /// The cells of one row, by their columns.
  private static func cells(in row: Substring) -> [String: String] {
    let parts = row.split(separator: "|").map { String($0).trimmed }
    let name = parts.dropFirst().first ?? ""
    var cells = ["type": parts[0], "name": name, "label": name]
    for part in parts.dropFirst(2) {
      let pair = part.split(separator: ": ", maxSplits: 1).map(String.init)
      cells[pair[0]] = pair[1]
    }
    return cells
  }

  func imported() throws -> ImportedForm {
    let sheets = try [("survey", survey), ("choices", choices), ("settings", settings)].map {
      try TextSheet(name: $0, csv: $1)
    }
    return try XLSFormImport.form(from: sheets, id: "test", media: .init(folder: "test-media") { files[$0] })
  }

  func data(for answers: String) throws -> FormValue { try imported().data(for: answers) }
}

extension ImportedForm {
  /// The result of the form as it is printed.
  func data(for answers: String) throws -> FormValue {
    try FormDefinition(json: text).validate(json(answers), context: context).answers
  }

  func errors(for answers: String) throws -> [String] { try FormDefinition(json: text).errors(for: json(answers)) }

  var reports: [String] { warnings.map { $0.report(file: "f") } }
  var form: FormValue { get throws { try FormValue(json: text) } }
}
