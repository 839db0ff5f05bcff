import FormEngine
import FormService
import FoundationEssentials

/// The forms with their lists and inputs, checked before anyone is served.
struct ServedForms: Sendable {
  private(set) var definitions: [FormDefinition] = []
  private let given: [String: FormValue]
  private let headers: [String: String]

  init(_ arguments: Arguments) throws {
    given = arguments.inputs
    headers = arguments.inputHeaders
    // So that forms/*.json names only the forms.
    let paths = arguments.operands.filter { !$0.hasSuffix(".tests.json") && !$0.hasSuffix(".answers.json") }
    guard !paths.isEmpty else { throw Failure.usage("name at least one form") }
    for path in paths {
      let form = try Self.read(path, as: FormDefinition.init(json:))
      guard !definitions.contains(where: { $0.id == form.id }) else {
        throw Failure(description: "\(path): another form already has the id '\(form.id)'")
      }
      guard !form.needsHost else {
        throw Failure(
          description: "\(path): 'verify' and 'choicesFromHost' need a host to ask, so embed FormService in one")
      }
      definitions.append(form)
    }
    for (name, path) in arguments.lists { try replaceList(name, from: path) }
    for (form, path) in zip(definitions, paths) {
      try checkInputs(of: form, at: path, today: arguments.today ?? LocalClock.today)
    }
    if let stranger = Set(given.keys).union(headers.keys).subtracting(definitions.flatMap(\.inputIDs)).min() {
      throw Failure.usage("no form has the input '\(stranger)'")
    }
  }

  /// A header wins over `--input`, which stands in for one that is missing.
  func inputs(of form: FormDefinition, for request: ServiceRequest?) throws -> [String: FormValue] {
    var inputs: [String: FormValue] = [:]
    for id in form.inputIDs {
      let text = try headers[id].flatMap { try request?.textOfHeader($0) }
      inputs[id] = text.map { FormValue($0) } ?? given[id]
    }
    return inputs
  }

  private mutating func replaceList(_ name: String, from path: String) throws {
    guard let choices = try Self.read(path, as: FormValue.init(json:)).list else {
      throw Failure(description: "\(path) must hold a JSON list of choices, such as [\"a\", \"b\"]")
    }
    guard definitions.contains(where: { $0.listNames.contains(name) }) else {
      throw Failure.usage("no form has the list '\(name)'")
    }
    for (index, form) in definitions.enumerated() where form.listNames.contains(name) {
      do { definitions[index] = try form.replacingList(name, with: choices) } catch {
        throw Failure(description: "\(path), in '\(form.id)': " + error.problems.map(\.message).joined(separator: "\n"))
      }
    }
  }

  private func checkInputs(of form: FormDefinition, at path: String, today: CalendarDate) throws {
    var context = FormContext(today: today, inputs: try inputs(of: form, for: nil))
    context.generateInputs(for: form, hour: 0, minute: 0)
    do { _ = try FormSession(form, context: context) } catch {
      let faults = error.errors.filter { $0.code != .required || headers[$0.path] == nil }
      guard faults.isEmpty else { throw Failure(description: "\(path): --input \(AnswerErrors(faults))") }
    }
  }

  private static func read<Value>(_ path: String, as parse: (String) throws -> Value) throws -> Value {
    var encoding = String.Encoding.utf8
    guard let text = try? String(contentsOfFile: path, usedEncoding: &encoding) else {
      throw Failure(
        description: FileManager.default.fileExists(atPath: path)
          ? "\(path) cannot be read as UTF-8 text" : "there is no file \(path)")
    }
    do { return try parse(text) } catch let error as FormProblems {
      throw Failure(description: error.problems.map { $0.report(file: path) }.joined(separator: "\n"))
    }
  }
}

extension ServiceRequest {
  /// It is `nil` if the header is missing or empty. Two names in another encoding could read as one, so that is refused.
  func textOfHeader(_ name: String) throws -> String? {
    guard let text = self[header: name], !text.isEmpty else { return nil }
    guard !text.unicodeScalars.contains("\u{FFFD}") else {
      throw Failure(description: "the header \(name) is not in UTF-8")
    }
    return text
  }
}
