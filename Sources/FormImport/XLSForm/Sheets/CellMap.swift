import FormEngine

/// A cell that holds something.
struct Cell {
  let text: String
  let origin: Origin
}

/// Gives each row and cell of a workbook an origin, and gathers what there is to say about them.
final class CellMap {
  private(set) var places: [SourcePlace] = []
  private(set) var faults: [SourceProblem] = []
  var warnings: [ImportWarning] = []

  func origin(of place: SourcePlace) -> Origin {
    places.append(place)
    return Origin(places.count - 1)
  }

  func place(of origin: Origin) -> SourcePlace? { origin < 0 ? nil : places[Int(origin)] }

  func warn(_ subject: Subject, _ cause: String, as kind: ImportWarning.Kind = .change) {
    warnings.append(ImportWarning(kind: kind, subject: subject, cause: cause))
  }

  /// Notes a fault that keeps the form from being imported.
  func fail(_ code: FormProblem.Code, _ message: String, at origin: Origin = .unknown, suggestion: String? = nil) {
    faults.append(
      SourceProblem(severity: .error, code: code, message: message, suggestion: suggestion, place: place(of: origin)))
  }

  func stopIfFaulty() throws(SourceProblems) {
    if !faults.isEmpty { throw SourceProblems(problems: faults) }
  }
}
