import FormEngine
import FormImport
import FormSystem

extension Invocation {
  func importSurvey() throws -> ExitStatus {
    guard operands[0] == "surveyjs" else { throw Failure.usage("the only kind of form to import is 'surveyjs'") }
    let path = operands[1]
    let bytes = Array(try Files.text(at: path, limit: Limits.formBytes, what: "a form").utf8)
    let types = try self[.types].map { try loadJSON($0, limit: Limits.formBytes, what: "a map of types") } ?? [:]
    guard types.members?.allSatisfy({ $0.value["type"].string != nil }) == true else {
      throw Failure(.faulty, #"--types needs an object such as {"yesno": {"type": "boolean"}}"#)
    }
    let stem = path.split(separator: "/").last?.split(separator: ".").first.map(String.init)
    let imported: ImportedForm
    do { imported = try SurveyImport.form(from: bytes, id: path == "-" ? "survey" : stem ?? "survey", types: types) } catch let error as FormProblems {
      throw try failure(error, in: path)
    }
    for warning in imported.warnings { Console.report(warning.report(file: path)) }
    try emit(imported.text)
    return has(.strict) && !imported.warnings.isEmpty ? .faulty : .success
  }
}
