import FormEngine

/// A form that was made from another format, and that can point back into its source.
package struct ImportedForm {
  package let definition: FormDefinition
  /// What may change the data comes first, then the source's own faults, and then a note on the looks.
  package let warnings: [SourceProblem]

  private let form: FormValue
  private let place: (Origin) -> SourcePlace?

  init(_ form: FormValue, warnings: [ImportWarning], place: @escaping (Origin) -> SourcePlace?) throws(SourceProblems) {
    var repair = FormRepair(form)
    definition = try repair.load()
    self.form = repair.form
    self.warnings = (warnings + repair.warnings).summary(placedBy: place)
    self.place = place
  }

  /// The form as a file.
  package var text: String { JSONWriter.indented(form, width: 100) }

  /// Problems that were found in ``definition``, at their places in the source. Each message is given once.
  package func locating(_ problems: [FormProblem]) -> [SourceProblem] {
    let origins = form.originOfEachLine
    func place(of problem: FormProblem) -> SourcePlace? {
      guard origins.indices.contains(problem.line - 1) else { return nil }
      return self.place(origins[problem.line - 1])
    }
    return problems.grouped(by: \.message).map { same in
      let others = same.compactMap(place).uniqued().dropFirst().map(\.shortDescription).uniqued()
      var advice = [same[0].suggestion].compactMap { $0 }
      if !others.isEmpty { advice.append("also at " + [ImportWarning].listing(others)) }
      return SourceProblem(
        severity: same[0].severity, code: same[0].code, message: same[0].message,
        suggestion: advice.isEmpty ? nil : advice.joined(separator: "; "),
        place: place(of: same[0]))
    }
  }
}
