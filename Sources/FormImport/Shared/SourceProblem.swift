import FormEngine

/// Where something stands in a survey or a workbook.
package struct SourcePlace: Hashable {
  /// It is `nil` in a survey, where the line and column are those of the text.
  package let sheet: String?
  package let line: Int
  /// It is 0 for a whole row.
  package let column: Int
  let heading: String?

  package init(sheet: String? = nil, line: Int, column: Int = 0, heading: String? = nil) {
    self.sheet = sheet
    self.line = line
    self.column = column
    self.heading = heading
  }

  func description(in file: String) -> String {
    guard let sheet else { return "\(file):\(line):\(column)" }
    return "\(file): sheet '\(sheet)', row \(line)" + (heading.map { ", column '\($0)'" } ?? "")
  }

  var shortDescription: String { "\(sheet == nil ? "line" : "row") \(line)" }
}

/// A fault or a warning that points into the file that was imported.
package struct SourceProblem: Hashable {
  package let severity: FormProblem.Severity
  package let code: FormProblem.Code
  package let message: String
  package let suggestion: String?
  package let place: SourcePlace?

  package init(
    severity: FormProblem.Severity, code: FormProblem.Code, message: String, suggestion: String? = nil,
    place: SourcePlace?
  ) {
    self.severity = severity
    self.code = code
    self.message = message
    self.suggestion = suggestion
    self.place = place
  }

  package func report(file: String) -> String {
    let first = "\(place?.description(in: file) ?? file): \(severity): \(message)"
    return (first + (suggestion.map { "\n  " + $0 } ?? "")).printable
  }
}

/// The faults that keep a file from being imported at all.
package struct SourceProblems: Error {
  package let problems: [SourceProblem]

  package init(problems: [SourceProblem]) { self.problems = problems }
}

extension FormProblem.Severity {
  /// Something that changes only how a form looks.
  package static let note = Self(rawValue: "note")
}
