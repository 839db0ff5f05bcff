import FormEngine
import FormImport
import FormSystem
import FormTools

/// The commands for a form's author.
extension Invocation {
  func check() throws -> ExitStatus {
    var reports = [FormValue]()
    var isFaulty = false
    for path in operands {
      var problems: [any Problem]
      do {
        let (form, imported) = try readForm(path)
        let found = try ProgressLine.showing("checking") {
          FormChecker.problems(in: form, today: try today(), progress: $0)
        }
        problems = imported.map { $0.warnings + $0.locating(found) } ?? found
      } catch let faults as SourceProblems {
        problems = faults.problems
      } catch let faults as FormProblems {
        problems = faults.problems
      } catch {
        Console.report(Failure(error).message)
        isFaulty = true
        continue
      }
      isFaulty = isFaulty || problems.contains { $0.severity == .error || $0.severity == .warning && has(.strict) }
      reports += problems.map { $0.json(file: path) }
      if !has(.json) {
        Console.report(
          problems.isEmpty ? "\(path): no faults found" : problems.map { $0.report(file: path) }.joined(separator: "\n")
        )
      }
    }
    if has(.json) { try Console.write(report: ["problems": FormValue(reports)]) }
    return isFaulty ? .faulty : .success
  }

  func graph() throws {
    let form = try loadForm(operands[0])
    let graph = try ProgressLine.showing("finding routes") { _ in
      RouteGraph(form, language: self[.lang], today: try today())
    }
    try emit(self[.format] == "dot" ? graph.dot : graph.mermaid)
  }

  func schema() throws {
    try emit(
      JSONWriter.indented(
        try operands.first.map { AnswersSchema.schema(of: try loadForm($0)) } ?? FormatSchema.schema, width: 90))
  }

  func diff() throws -> ExitStatus {
    let forms = try operands.map(loadForm)
    let diff = try ProgressLine.showing("comparing") { _ in FormDiff(old: forms[0], new: forms[1], today: try today()) }
    if has(.json) {
      let changes: [FormValue] = diff.changes.map {
        ["effect": FormValue($0.effect.rawValue), "path": FormValue($0.path), "message": FormValue($0.message)]
      }
      try Console.write(report: ["changes": FormValue(changes)])
    } else {
      let headings: [(FormDiff.Change.Effect, String)] = [
        (.dropped, "Saved answers that would be dropped"), (.askedAgain, "Saved answers that may be asked again"),
        (.kept, "Saved answers that carry over"), (.asked, "Newly asked"), (.reworded, "Reworded, and not asked again"),
        (.result, "Changes in results"),
      ]
      let sections = headings.compactMap { effect, heading in
        let lines = diff.changes.filter { $0.effect == effect }.map {
          "  " + ($0.path.isEmpty ? "" : $0.path + ": ") + $0.message
        }
        return lines.isEmpty ? nil : ([heading + ":"] + lines).joined(separator: "\n")
      }
      try Console.write(
        line: (sections + (diff.losesAnswers ? [] : ["Every saved answer carries over."])).joined(separator: "\n")
          .printable)
    }
    return diff.losesAnswers ? .invalid : .success
  }
}
