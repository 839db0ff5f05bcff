import FormEngine
import FormImport
import FormSystem
import FormTools

/// `wizard import`, and surveys and workbooks that other commands are given in place of a form.
extension Invocation {
  func importForm() throws -> ExitStatus {
    let path = operands[1]
    let imported: ImportedForm
    do {
      switch operands[0] {
      case "surveyjs":
        imported = try importSurvey(try text(at: path, limit: Limits.formBytes, what: "a form"), from: path)
      case "xlsform": imported = try importWorkbook(at: path)
      default: throw Failure.usage("the kinds of form to import are 'surveyjs' and 'xlsform'")
      }
    } catch let problems as FormProblems {
      throw try failure(problems, in: path)
    } catch let problems as SourceProblems {
      throw try failure(problems.problems, in: path)
    }
    for warning in imported.warnings { Console.report(warning.report(file: path)) }
    try emit(imported.text)
    keepUntilExit(imported)
    return has(.strict) && imported.warnings.contains { $0.severity == .warning } ? .faulty : .success
  }

  func importSurvey(_ text: String, from path: String) throws -> ImportedForm {
    let types = try self[.types].map { try loadJSON($0, limit: Limits.formBytes, what: "a map of types") } ?? [:]
    guard types.members?.allSatisfy({ $0.value["type"].string != nil }) == true else {
      throw Failure(.faulty, #"--types needs an object such as {"yesno": {"type": "boolean"}}"#)
    }
    let stem = path.split(separator: "/").last?.split(separator: ".").first.map(String.init)
    let id = path == "-" ? "survey" : stem ?? "survey"
    return try ProgressLine.showing("importing") { _ in
      try SurveyImport.form(from: Array(text.utf8), id: id, types: types)
    }
  }

  func importWorkbook(at path: String) throws -> ImportedForm {
    let sheets: [TextSheet]
    do {
      guard let file = try WorkbookFile(try TextStream(path: path, encoding: nil)) else {
        throw UnusableTable("it is not an Excel workbook; save it as .xlsx")
      }
      sheets = try ProgressLine.showing("reading the workbook") { _ in try file.sheets(where: XLSFormImport.reads) }
    } catch let unusable as UnusableTable {
      let problem = SourceProblem(
        severity: .error, code: .init(rawValue: "unreadable"), message: unusable.reason, place: nil)
      throw SourceProblems(problems: [problem])
    }
    let stem = path == "-" ? "form" : Self.withoutEnding(path)
    let name = stem.split(separator: "/").last.map(String.init) ?? "form"
    let media = XLSFormImport.Media(folder: name + "-media") { file in
      let path = "\(stem)-media/\(file)"
      return Files.status(of: path) == nil ? nil : try Files.text(at: path, limit: Limits.formBytes, what: "a list")
    }
    return try ProgressLine.showing("importing") { _ in try XLSFormImport.form(from: sheets, id: name, media: media) }
  }

  private static func withoutEnding(_ path: String) -> String {
    guard let dot = path.lastIndex(of: "."), !path[dot...].contains("/") else { return path }
    return String(path[..<dot])
  }
}
