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
  var verified: Set<String> = []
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
    verified = Set(fields.filter(\.isVerified).compactMap { $0.source["id"].string })
    ownersOfUnreadableOptions = fields.filter(\.hasUnreadableOptions).map(\.name)
    if options.isUnreadableAsOptions { ownersOfUnreadableOptions.append("the step") }
  }

  /// The step's id.
  public var id: String { source["id"].string ?? "" }
  /// The declaration itself.
  public var declaration: StepDeclaration { self }

  /// The step, asked once per item. `options` takes the other keys of a repeat, such as `["max": 5]`.
  public func repeating(noun: FormValue, options: FormValue = [:]) -> StepDeclaration {
    var copy = self
    copy.source.set("repeat", to: FormValue(members: ["noun": noun]).adding(options))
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
