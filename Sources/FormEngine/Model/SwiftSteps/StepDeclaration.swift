/// A step written in Swift, with the same keys as in a form file. It is itself a ``FormStep``.
///
/// ```swift
/// StepDeclaration("receipts", title: "Receipts", when: "spent") {
///   FieldDeclaration("amount", .money, label: "Amount", options: ["currency": "EUR", "min": "0.01"])
/// }
/// .repeating(noun: "receipt")
/// ```
///
/// Each text is a string, or strings by language: `["en": "Receipts", "fr": "Reçus"]`.
public struct StepDeclaration: FormStep {
  private(set) var source: FormValue
  private(set) var reads: [String] = []
  private(set) var computed: Set<String> = []
  /// The steps of a group that was declared in Swift.
  private(set) var steps: [any FormStep] = []
  /// What was given `options` that are no object, such as "the field 'age'".
  private(set) var ownersOfUnreadableOptions: [String] = []

  init(source: FormValue) { self.source = source }

  /// Declares a step.
  ///
  /// - Parameters:
  ///   - id: A name that no other step has.
  ///   - title: Its heading.
  ///   - text: What it says before its fields.
  ///   - when: The condition under which it is on the route.
  ///   - reads: The earlier names that the step's Swift methods read.
  ///   - options: Any other keys of a step, such as `["end": "not_eligible"]`.
  ///   - fields: Its fields, in order.
  public init(
    _ id: String, title: FormValue? = nil, text: FormValue? = nil, when: String? = nil, reads: [String] = [],
    options: FormValue = [:], @FormBuilder<FieldDeclaration> fields: () -> [FieldDeclaration] = { [] }
  ) {
    let fields = fields()
    source = FormValue(members: [
      "id": FormValue(id), "title": title, "text": text, "when": when.map { FormValue($0) },
      "fields": fields.isEmpty ? nil : FormValue(fields.map(\.source)),
    ]).adding(options)
    self.reads = reads
    computed = Set(fields.filter(\.isComputed).compactMap { $0.source["id"].string })
    ownersOfUnreadableOptions = fields.filter(\.hasUnreadableOptions).map(\.name)
    if options.isUnreadableAsOptions { ownersOfUnreadableOptions.append("the step") }
  }

  /// Declares a group of steps, which share its title and its condition and may repeat together.
  ///
  /// ```swift
  /// StepDeclaration(group: "people") {
  ///   StepDeclaration("about") { FieldDeclaration("name", .text) }
  ///   StepDeclaration("jobs") { FieldDeclaration("employer", .text) }.repeating(noun: "job")
  /// }
  /// .repeating(noun: "person", options: ["label": "{{ name }}"])
  /// ```
  public init(
    group id: String, title: FormValue? = nil, when: String? = nil, reads: [String] = [], options: FormValue = [:],
    @FormBuilder<any FormStep> steps: () -> [any FormStep]
  ) {
    self.init(id, title: title, when: when, reads: reads, options: options)
    self.steps = steps()
    source.set("steps", to: FormValue(self.steps.map(\.declaration.source)))
  }

  /// The step's id.
  public var id: String { source["id"].string ?? "" }
  /// The declaration itself.
  public var declaration: StepDeclaration { self }

  /// The step, asked once per item. `options` takes the other keys of a repeat, such as `["max": 5]`.
  public func repeating(noun: FormValue, options: FormValue = [:]) -> StepDeclaration {
    repeating(["noun": noun], options: options)
  }

  /// The step, asked for each item of an earlier repeat, or `as` a field for each value of a multiple choice.
  public func repeating(
    each list: String, as fieldID: String? = nil, where condition: String? = nil, options: FormValue = [:]
  ) -> StepDeclaration {
    let keys = FormValue(members: [
      "each": FormValue(list), "as": fieldID.map { FormValue($0) }, "where": condition.map { FormValue($0) },
    ])
    return repeating(keys, options: options)
  }

  func repeating(_ keys: FormValue, options: FormValue = [:]) -> StepDeclaration {
    var copy = self
    copy.source.set("repeat", to: keys.adding(options))
    if options.isUnreadableAsOptions { copy.ownersOfUnreadableOptions.append("the repeat") }
    return copy
  }

  /// The step with one more check, run when it is left.
  public func check(_ assertion: String, message: FormValue, field: String? = nil) -> StepDeclaration {
    var copy = self
    copy.source.addCheck(assertion, message: message, field: field)
    return copy
  }
}

extension FormValue {
  /// A comma for a colon makes a list of what was meant as an object, and still compiles.
  var isUnreadableAsOptions: Bool { members == nil && !isEmptyAnswer }

  func adding(_ options: FormValue) -> FormValue {
    (options.members ?? []).reduce(into: self) { $0.set($1.key, to: $1.value) }.unplaced
  }

  mutating func addCheck(_ assertion: String, message: FormValue, field: String? = nil) {
    let check = FormValue(members: [
      "assert": FormValue(assertion), "message": message, "field": field.map { FormValue($0) },
    ])
    set("checks", to: FormValue((self["checks"].list ?? []) + [check]))
  }
}
