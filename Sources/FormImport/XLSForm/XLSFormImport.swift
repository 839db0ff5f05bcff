import FormEngine
import FormTools

/// Makes a form from the sheets of an XLSForm.
package struct XLSFormImport {
  /// The folder of the files that go with the form.
  package struct Media {
    let folder: String
    /// Gives `nil` for a file that is not there.
    let text: (_ name: String) throws -> String?

    package init(folder: String, text: @escaping (String) throws -> String?) {
      self.folder = folder
      self.text = text
    }
  }

  private static let sheetNames = ["survey", "choices", "external_choices", "settings", "entities"]
  private static let mostSheetsNamed = 20

  private let sheets: [TextSheet]
  private let map = CellMap()

  /// Whether a sheet is part of the form. A workbook's only sheet is its survey, whatever its name.
  package static func reads(sheet name: String, isOnlySheet: Bool) -> Bool {
    isOnlySheet || sheetNames.contains(name.caseless)
  }

  /// - Parameter id: The form's id, unless its settings have one.
  package static func form(from sheets: [TextSheet], id: String, media: Media) throws(SourceProblems) -> ImportedForm {
    try XLSFormImport(sheets: sheets).form(id: id, media: media)
  }

  private func form(id: String, media: Media) throws(SourceProblems) -> ImportedForm {
    let survey = table("survey", needing: ["type", "name"])
    let choices = ["choices", "external_choices"].compactMap { table($0, needing: ["list_name", "name"]) }
    if sheet("survey") == nil {
      let known = sheets.prefix(Self.mostSheetsNamed).map { "'\($0.name.clipped())'" }.joined(separator: ", ")
      map.fail(.missingKey, "this is no XLSForm: it has no sheet 'survey', but \(known)")
    }
    try map.stopIfFaulty()
    let tree = SurveyTree(survey ?? Table(name: "survey"), map: map)
    if tree.root.children.isEmpty, map.faults.isEmpty { map.fail(.missingKey, "the sheet 'survey' has no questions") }
    let tables = Tables(choices: choices, tree: tree, media: media, map: map)
    try map.stopIfFaulty()

    let settings = settings()
    let headings = ([survey].compactMap { $0 } + choices).flatMap(\.headings)
    let languages = Languages(headings: headings, default: settings?["default_language"]?.text, map: map)
    let writer = XLSFormWriter(tree: tree, tables: tables, languages: languages, settings: settings, map: map)
    let form = writer.form(id: id)
    try map.stopIfFaulty()
    return try ImportedForm(form, warnings: map.warnings, place: map.place)
  }

  private func sheet(_ name: String) -> TextSheet? {
    if name == "survey", sheets.count == 1 { return sheets[0] }
    return sheets.first { $0.name.caseless == name }
  }

  private func table(_ name: String, needing columns: Set<String>) -> Table? {
    guard let sheet = sheet(name), !sheet.rows.isEmpty else { return nil }
    if let table = Table(sheet, map: map, isHeader: columns.isSubset) { return table }
    map.fail(
      .missingKey, "the sheet needs a header with \(columns.sorted().map { "'\($0)'" }.joined(separator: " and "))",
      at: map.origin(of: SourcePlace(sheet: sheet.name, line: sheet.rows[0].line)))
    return nil
  }

  private func settings() -> Table.Row? {
    let usual: Set = ["form_title", "form_id", "version", "default_language", "public_key"]
    let settings = sheet("settings").flatMap { Table($0, map: map) { !usual.isDisjoint(with: $0) } }?.rows.first
    if let key = settings?["public_key"] {
      map.warn(Subject("the form", at: key.origin), "is encrypted in ODK; results here are not")
    }
    if let entity = sheet("entities").flatMap({ Table($0, map: map) { $0.contains("list_name") } })?.rows.first {
      map.warn(Subject("the form", at: entity.origin), "makes or changes entities in ODK Central; that is left out")
    }
    return settings
  }
}
