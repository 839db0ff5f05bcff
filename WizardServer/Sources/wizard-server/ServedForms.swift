import FormEngine
import FoundationEssentials

/// The forms and their inputs, checked before anyone is served.
struct ServedForms: Sendable {
  private(set) var definitions: [FormDefinition] = []
  private let given: [String: FormValue]

  init(_ arguments: Arguments) throws {
    given = arguments.inputs
    // So that forms/*.json names only the forms.
    for path in arguments.forms where !path.hasSuffix(".tests.json") && !path.hasSuffix(".answers.json") {
      let form = try Self.load(path)
      guard !definitions.contains(where: { $0.id == form.id }) else {
        throw Failure(description: "\(path): another form already has the id '\(form.id)'")
      }
      var context = FormContext(today: arguments.today ?? localDate(), inputs: inputs(of: form))
      context.generateInputs(for: form, hour: 0, minute: 0)
      do {
        _ = try FormSession(form, context: context)
      } catch {
        throw Failure(description: "\(path): --input \(error)")
      }
      definitions.append(form)
    }
    guard !definitions.isEmpty else { throw Failure.usage("name at least one form") }
    if let stranger = Set(given.keys).subtracting(definitions.flatMap(\.inputIDs)).min() {
      throw Failure.usage("no form has the input '\(stranger)'")
    }
  }

  func inputs(of form: FormDefinition) -> [String: FormValue] { given.filter { form.inputIDs.contains($0.key) } }

  private static func load(_ path: String) throws -> FormDefinition {
    var encoding = String.Encoding.utf8
    guard let text = try? String(contentsOfFile: path, usedEncoding: &encoding) else {
      throw Failure(
        description: FileManager.default.fileExists(atPath: path)
          ? "\(path) cannot be read as UTF-8 text" : "there is no file \(path)")
    }
    do { return try FormDefinition(json: text) } catch {
      throw Failure(description: error.problems.map { $0.report(file: path) }.joined(separator: "\n"))
    }
  }
}
