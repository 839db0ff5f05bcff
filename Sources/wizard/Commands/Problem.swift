import FormEngine
import FormImport

/// A fault or a warning about a form, a survey or a workbook.
protocol Problem {
  var severity: FormProblem.Severity { get }
  func report(file: String) -> String
  func json(file: String) -> FormValue
}

extension FormProblem: Problem {
  func json(file: String) -> FormValue {
    let place = SourcePlace(line: line, column: column)
    return SourceProblem(severity: severity, code: code, message: message, suggestion: suggestion, place: place).json(
      file: file)
  }
}

extension SourceProblem: Problem {
  func json(file: String) -> FormValue {
    FormValue(members: [
      "severity": FormValue(severity.rawValue), "code": FormValue(code.rawValue),
      "sheet": place?.sheet.map { FormValue($0) }, "line": FormValue(place?.line ?? 0),
      "column": FormValue(place?.column ?? 0), "message": FormValue(message),
      "suggestion": suggestion.map { FormValue($0) }, "file": FormValue(file),
    ])
  }
}
