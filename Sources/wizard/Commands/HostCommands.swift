import FormEngine
import FormSystem
import FormTools

/// `--verify` and `--choices`: a script's commands as the form's host.
struct HostCommands: Sendable {
  /// The form, with `verify` on each question that has a command for it.
  private(set) var form: FormDefinition
  /// By the fields' ids.
  private var verifiers: [String: ShellCommand] = [:]
  private var suppliers: [String: ShellCommand] = [:]
  private let prefix: String

  /// - Parameter soleID: The id of the only question, whose commands then come without a key.
  init(_ invocation: Invocation, form: FormDefinition, soleID: String? = nil) throws {
    self.form = form
    prefix = invocation.has(.verify) || invocation.has(.choices) ? try invocation.variablePrefix() : ""
    let verifyOptions = try soleID.map { id in invocation.all(.verify).map { (id, $0) } } ?? invocation.pairs(.verify)
    for (key, text) in verifyOptions {
      let id = try questions(named: key, by: .verify)[0].id
      self.form = try self.form.verifying(id)
      guard try verifiers.updateValue(ShellCommand(text), forKey: id) == nil else {
        throw Self.twice(.verify, key)
      }
    }
    for (key, text) in try invocation.pairs(.choices) {
      guard let field = try questions(named: key, by: .choices).first(where: { $0.rules.hostChoices != nil }) else {
        throw Failure(.faulty, "--choices \(key): that question has no 'choicesFromHost'; --list replaces a named list")
      }
      guard try suppliers.updateValue(ShellCommand(text), forKey: field.id) == nil else {
        throw Self.twice(.choices, key)
      }
    }
  }

  var host: FormHost { FormHost(verify: verdict, choices: choices) }

  private static func twice(_ option: Option, _ key: String) -> Failure {
    .usage("--\(option) is given twice for '\(key)'")
  }

  /// By an id or else by a key. Separate repeats may share one.
  private func questions(named name: String, by option: Option) throws -> [Field] {
    let questions = form.compiled.steps.flatMap(\.fields).filter { $0.role == .question }
    guard let id = (questions.first { $0.id == name } ?? questions.first { $0.path == name })?.id else {
      let nearest = name.nearest(in: questions.map(\.id)).map { "; did you mean '\($0)'?" } ?? ""
      throw Failure(.faulty, "--\(option): the form has no question '\(name.clipped())'" + nearest)
    }
    return questions.filter { $0.id == id }
  }

  @Sendable private func verdict(on asked: Verification) async throws -> Verdict {
    guard let command = verifiers[asked.fieldID] else {
      throw FormHost.MissingFunction(fieldID: asked.fieldID, isVerification: true)
    }
    let answers = [FormValue.Member(asked.fieldID, asked.value)] + (asked.answers.members ?? [])
    return try await run(command, as: "--verify \(asked.fieldID)", on: answers, expecting: [0, 1]) { outcome in
      guard outcome.status == 1 else { return .accepted }
      return .rejected((outcome.output.isBlank ? outcome.lastError : outcome.output).trimmed.clipped(to: 500))
    }
  }

  @Sendable private func choices(for lookup: ChoiceLookup) async throws -> [ChoiceLookup.Choice] {
    guard let command = suppliers[lookup.fieldID] else {
      throw FormHost.MissingFunction(fieldID: lookup.fieldID, isVerification: false)
    }
    return try await run(command, as: "--choices \(lookup.fieldID)", on: lookup.answers.members ?? [], expecting: [0]) {
      try ChoiceFile($0.output).choices().map(ChoiceLookup.Choice.init(document:))
    }
  }

  /// Every answer goes in the environment. One that is sensitive is an empty argument, since `ps` shows those to anyone.
  private func run<Reply>(
    _ command: ShellCommand, as name: String, on answers: [FormValue.Member], expecting statuses: [Int32],
    reply: (ShellCommand.Outcome) throws -> Reply
  ) async throws -> Reply {
    let variables = answers.map { answer in
      (prefix + answer.key.asVariableName, answer.value.plainText)
    }
    do {
      let outcome = try await command.run(
        arguments: answers.map { $0.value.holdsSensitive ? "" : $0.value.plainText },
        variables: Dictionary(variables) { first, _ in first })
      guard statuses.contains(outcome.status) else {
        let lastWords = outcome.lastError.isEmpty ? "" : ": " + outcome.lastError.clipped(to: 200)
        throw FileError("the command ended with status \(outcome.status)" + lastWords)
      }
      return try reply(outcome)
    } catch let unusable as UnusableTable {
      throw FileError("\(name): its output \(unusable.reason)")
    } catch {
      throw FileError("\(name): \(error)")
    }
  }
}

extension FormValue {
  /// The answer as a script would want it: a list has one value a line, and a file is its path.
  var plainText: String {
    if let list, list.allSatisfy({ $0.members == nil }) { return list.map(\.plainText).joined(separator: "\n") }
    if member("sha256") != nil, let path = self["path"].string { return path }
    return isBlank ? "" : spelling ?? json
  }

  fileprivate var holdsSensitive: Bool { isSensitive || (list ?? values ?? []).contains(where: \.holdsSensitive) }
}
