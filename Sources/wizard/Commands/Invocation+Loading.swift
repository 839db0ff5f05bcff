import FormEngine
import FormImport
import FormSystem
import FormTools

/// What several commands read and write in the same way.
extension Invocation {
  func loadForm(_ path: String) throws -> FormDefinition {
    do {
      let (form, imported) = try readForm(path)
      if let count = imported?.warnings.count(where: { $0.severity == .warning }), count > 0 {
        let warnings = count == 1 ? "1 warning" : "\(count) warnings"
        Console.report("\(path): imported with \(warnings), which 'wizard check' lists")
      }
      return form
    } catch let problems as FormProblems {
      throw try failure(problems, in: path)
    } catch let problems as SourceProblems {
      throw try failure(problems.problems, in: path)
    }
  }

  /// Reads a form, a survey or a workbook. Its own faults are thrown as `FormProblems` or `SourceProblems`.
  func readForm(_ path: String) throws -> (form: FormDefinition, imported: ImportedForm?) {
    let (form, imported) = try formOrImport(at: path)
    keepUntilExit((form, imported))
    return (try pairs(.list).reduce(form) { try replacingList($1.name, in: $0, from: $1.value) }, imported)
  }

  /// The process ends soon, and freeing a large form first would take a tenth of the run.
  func keepUntilExit<Value>(_ value: Value) { UnsafeMutablePointer<Value>.allocate(capacity: 1).initialize(to: value) }

  /// A file is first taken for a form of ours, so that those start as fast as they can.
  private func formOrImport(at path: String) throws -> (FormDefinition, ImportedForm?) {
    var source: String?
    do {
      source = try text(at: path, limit: Limits.formBytes, what: "a form")
      return (try definition(in: source ?? ""), nil)
    } catch {
      let imported: ImportedForm
      if let source, SurveyImport.isSurvey(Array(source.utf8)) {
        imported = try importSurvey(source, from: path)
      } else if WorkbookFile.isOne(at: path) {
        imported = try importWorkbook(at: path)
      } else {
        throw error
      }
      return (imported.definition, imported)
    }
  }

  /// A small form is spared the thread that watches for slow work.
  private func definition(in text: String) throws -> FormDefinition {
    guard text.utf8.count > 1 << 20 else { return try FormDefinition(json: text) }
    return try ProgressLine.showing("loading") { _ in try FormDefinition(json: text) }
  }

  private func replacingList(_ name: String, in form: FormDefinition, from path: String) throws -> FormDefinition {
    let file = ChoiceFile(try text(at: path, limit: Limits.formBytes, what: "a list"), named: path)
    let choices: [FormValue]
    do {
      choices = try file.choices(like: form.compiled.source.header["lists"][name].list ?? [])
    } catch let problems as FormProblems {
      throw try failure(problems, in: path)
    } catch let unusable as UnusableTable {
      throw Failure(.faulty, "\(path) \(unusable.reason)")
    }
    do throws(FormProblems) {
      return try file.isJSON ? form.replacingList(name, with: choices) : form.replacingList(name, withLiteral: choices)
    } catch {
      // Only the form's own text has lines.
      if error.problems.contains(where: { $0.line > 0 }) { throw error }
      throw try failure(error, in: path)
    }
  }

  func loadJSON(_ path: String, limit: Int = Limits.answersBytes, what: String = "an answers document") throws
    -> FormValue
  {
    do {
      return try FormValue(json: Array(try text(at: path, limit: limit, what: what).utf8), limit: limit, what: what)
    } catch let error as FormProblems {
      // An excerpt of answers could show a secret.
      throw try failure(
        limit == Limits.answersBytes ? FormProblems(error.problems.map(\.withoutExcerpt)) : error, in: path)
    }
  }

  /// A file's text. Under `--json`, a file that cannot be read is a problem like any other.
  func text(at path: String, limit: Int, what: String) throws -> String {
    do {
      return try Files.text(at: path, limit: limit, what: what)
    } catch let error as FileError where has(.json) {
      let finding = Finding(FormProblem.Code(rawValue: "unreadable"), error.description, at: .nowhere)
      throw FormProblems(SourceText(bytes: []).problems(from: [finding]))
    }
  }

  func failure(_ problems: FormProblems, in path: String) throws -> Failure { try failure(problems.problems, in: path) }

  func failure(_ problems: [some Problem], in path: String) throws -> Failure {
    guard has(.json) else {
      let file = path == "-" ? "standard input" : path
      return Failure(.faulty, verbatim: problems.map { $0.report(file: file) }.joined(separator: "\n"))
    }
    try Console.write(report: ["problems": FormValue(problems.map { $0.json(file: path) })])
    return Failure(.faulty, verbatim: "")
  }

  func failure(_ errors: [AnswerError], status: ExitStatus = .invalid, prefix: String = "") throws -> Failure {
    guard has(.json) else {
      return Failure(status, verbatim: errors.map { "wizard: \(prefix)\(AnswerErrors([$0]))" }.joined(separator: "\n"))
    }
    try Console.write(report: ["errors": FormValue(errors.map(\.document))])
    return Failure(status, verbatim: "")
  }

  func today() throws -> CalendarDate {
    guard let text = self[.today] else { return LocalTime.now.date }
    guard let date = CalendarDate(text) else { throw Failure.usage("--today must be a real date, such as 2026-12-25") }
    return date
  }

  func inputs() throws -> [String: FormValue] {
    Dictionary(try pairs(.input).map { ($0.name, FormValue($0.value)) }) { $1 }
  }

  /// The start of the name of each variable that holds an answer.
  func variablePrefix() throws -> String {
    let prefix = self[.envPrefix] ?? "WIZARD_"
    guard (prefix + "A").isIdentifier else {
      throw Failure.usage("--env-prefix must be letters, digits and _, starting with a letter")
    }
    return prefix
  }

  func language(for form: FormDefinition) throws -> String? {
    if let tag = self[.lang] {
      guard Wording.isTag(tag) else { throw Failure.usage("--lang must be a language tag, such as en or fr-CA") }
      return tag
    }
    return Environment.language(for: form)
  }

  func context(for form: FormDefinition) throws -> FormContext {
    let context = FormContext(today: try today(), language: try language(for: form), inputs: try inputs())
    return LocalContext.completing(context, for: form)
  }

  /// The scope that a run starts from, with the inputs checked.
  func scope(for form: FormDefinition, in context: FormContext) throws -> Scope {
    do { return try Scope(form.compiled, context: context) } catch {
      throw try failure(error.errors, status: .faulty, prefix: "--input ")
    }
  }

  /// Writes a command's product to `--output`, or else to standard output.
  func emit(_ text: String) throws {
    let output = try OutputFile(path: self[.output])
    try output.write(Array((text + "\n").utf8))
    try output.finish()
  }

  /// JSON for a person at a terminal is indented; for a program it is one line.
  func render(_ value: FormValue) -> String {
    Console.isOutputTerminal && !has(.output) ? JSONWriter.indented(value, width: 72) : value.json
  }
}
