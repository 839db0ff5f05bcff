#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A form that has been checked. It is immutable, so load it once and share it among sessions.
///
/// ```swift
/// let form = try FormDefinition(json: #"{"id": "hello", "steps": [{"id": "hi", "text": "Hello"}]}"#)
/// form.id  // "hello"
/// ```
public struct FormDefinition: Sendable {
  package let compiled: CompiledForm

  /// Loads a form file's text, or throws all its faults.
  public init(json: String) throws(FormProblems) {
    try self.init(FormSource(Array(json.utf8)))
  }

  /// Loads a form file's UTF-8 bytes, or throws all its faults.
  public init(json: Data) throws(FormProblems) { try self.init(FormSource(Array(json))) }

  /// Creates a form from steps written in Swift.
  ///
  /// ```swift
  /// let form = try FormDefinition(id: "hello") {
  ///   StepDeclaration("about") { FieldDeclaration("name", .text, label: "Your name") }
  /// }
  /// ```
  ///
  /// - Parameters:
  ///   - id: The form's name in results and drafts.
  ///   - version: The form's version in results and drafts.
  ///   - title: Its heading.
  ///   - inputs: The values that the host supplies.
  ///   - options: Any other top-level keys of a form file, such as `["dateOrder": "dmy"]`.
  ///   - steps: The steps, in order.
  /// - Throws: Every fault in the form.
  public init(
    id: String, version: Int = 1, title: FormValue? = nil, inputs: [FieldDeclaration] = [],
    options: FormValue = [:], @FormBuilder<any FormStep> steps: () -> [any FormStep]
  ) throws(FormProblems) {
    let header = FormValue(members: [
      "id": FormValue(id), "version": FormValue(version), "title": title, "inputs": FormValue(inputs.map(\.source)),
    ])
    var source = FormSource(header: header.adding(options), steps: steps())
    source.ownersOfUnreadableOptions = inputs.filter(\.hasUnreadableOptions).map(\.name)
    if options.isUnreadableAsOptions { source.ownersOfUnreadableOptions.append("the form") }
    try self.init(source)
  }

  private init(_ source: FormSource) throws(FormProblems) { compiled = try FormLoader.load(source) }

  /// The form's name in results and drafts.
  public var id: String { compiled.id }
  /// The form's version.
  public var version: Int { compiled.version }
  /// The languages that the form has texts in, its default first.
  public var languages: [String] { compiled.languages }
  /// The ids of the values that the host supplies.
  public var inputIDs: [String] { compiled.inputs.map(\.id) }
  /// The names of the lists that ``replacingList(_:with:)`` can replace.
  public var listNames: [String] { compiled.source.header["lists"].keys ?? [] }
  /// Whether some question has `verify` or `choicesFromHost`, and so needs a ``FormHost``.
  public var needsHost: Bool { compiled.involvesHost }
  /// The form's `meta`, untouched.
  public var meta: FormValue { compiled.source.header["meta"] }
  /// The steps that are in no group, in order.
  public var steps: [any FormStep] { compiled.source.steps }

  /// The form with a host's own step after the one named, or first if none is named.
  public func inserting(_ step: any FormStep, after id: String?) throws(FormProblems) -> FormDefinition {
    var source = compiled.source
    let index = compiled.steps.firstIndex { $0.id == id }
    if let id, index == nil { throw Self.unknown("step", id, among: compiled.steps.map(\.id)) }
    source.insertedIDs?.insert(step.declaration.id)
    if let id, let index, compiled.steps[index].parent != nil {
      source.innerInsertions[id, default: []].insert(step, at: 0)
    } else {
      source.steps.insert(step, at: compiled.topSteps.firstIndex { $0.id == id }.map { $0 + 1 } ?? 0)
    }
    return try FormDefinition(source)
  }

  /// The form with one of its named lists replaced by these choices, whose texts are templates as in a form file.
  ///
  /// For choices that come from a database or from people, use ``replacingList(_:withLiteral:)``.
  public func replacingList(_ name: String, with choices: [FormValue]) throws(FormProblems) -> FormDefinition {
    try replacingList(name, with: choices, isLiteral: false)
  }

  /// The form with one of its named lists replaced by these choices, whose labels and help are shown as they are.
  public func replacingList(_ name: String, withLiteral choices: [FormValue]) throws(FormProblems) -> FormDefinition {
    try replacingList(name, with: choices, isLiteral: true)
  }

  private func replacingList(_ name: String, with choices: [FormValue], isLiteral: Bool) throws(FormProblems)
    -> FormDefinition
  {
    var source = compiled.source
    guard listNames.contains(name) else { throw Self.unknown("list", name, among: listNames) }
    source.replacedLists[name] = FormSource.Replacement(choices: choices.map(\.unplaced), isLiteral: isLiteral)
    return try FormDefinition(source)
  }

  /// The form in which the host must verify each answer to the questions with this id. See ``Verification``.
  public func verifying(_ fieldID: String) throws(FormProblems) -> FormDefinition {
    let fields = compiled.steps.flatMap(\.fields).filter { $0.id == fieldID }
    if !fields.isEmpty, fields.allSatisfy({ $0.verification != nil }) { return self }
    return try verifying(fieldID, reading: [])
  }

  /// As ``verifying(_:)``, with the arguments of ``FieldDeclaration/verified(reading:once:)``.
  public func verifying(_ fieldID: String, reading ids: [String] = [], once: Bool = false) throws(FormProblems)
    -> FormDefinition
  {
    var source = compiled.source
    let known = compiled.steps.flatMap { $0.fields.map(\.id) }
    guard known.contains(fieldID) else { throw Self.unknown("field", fieldID, among: known) }
    source.verified[fieldID] = FormValue(verifyingWith: ids, once: once)
    return try FormDefinition(source)
  }

  /// A copy with objects of its own, so that threads do not contend for their reference counts.
  package func unshared() throws(FormProblems) -> FormDefinition { try FormDefinition(compiled.source) }

  private static func unknown(_ what: String, _ name: String, among known: [String]) -> FormProblems {
    let finding = Finding(
      .unknownName, "the form has no \(what) '\(name)'", at: .nowhere, suggestion: Findings().suggest(name, from: known)
    )
    return FormProblems(SourceText(bytes: []).problems(from: [finding]))
  }
}
