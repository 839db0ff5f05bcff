/// A step of a loaded form.
package final class Step: Sendable {
  /// The outcome of a form that is filled in to its last step.
  package static let completed = "completed"

  package let id: String
  package let index: Int
  package let title: Template?
  package let text: Template?
  package let when: Formula?
  package let fields: [Field]
  /// The first part of each field's key.
  let firstKeyParts: [KeyPart]
  /// The notes and the computed values that are shown, in order.
  let notes: [Field]
  package let checks: [Check]
  package let repetition: Repetition?
  /// The outcome, if the form stops here.
  package let outcome: String?
  package let slots: Range<Int>
  package let meta: FormValue?
  package let location: Location
  /// Whether it is shown whenever it applies, whatever the answers.
  package let isAlwaysShown: Bool
  let host: any FormStep
  /// A step from a file has no code of its own, so the engine need not ask it.
  let isFromSwift: Bool
  /// Whether nothing can take it off the route.
  let isUnconditional: Bool
  /// Whether leaving it can fail.
  let hasChecks: Bool
  /// The earlier names that its Swift code may read.
  let hostReads: [String: Binding]

  init(
    id: String, index: Int, title: Template?, text: Template?, when: Formula?, fields: [Field], checks: [Check],
    repetition: Repetition?, outcome: String?, slots: Range<Int>, meta: FormValue?, location: Location,
    host: any FormStep, isFromSwift: Bool, hostReads: [String: Binding]
  ) {
    self.id = id
    self.index = index
    self.title = title
    self.text = text
    self.when = when
    self.fields = fields
    self.checks = checks
    self.repetition = repetition
    self.outcome = outcome
    self.slots = slots
    self.meta = meta
    self.location = location
    self.host = host
    self.isFromSwift = isFromSwift
    self.hostReads = hostReads
    hasChecks = isFromSwift || !checks.isEmpty
    firstKeyParts = fields.map { KeyPart(of: $0, depth: 0) }
    isUnconditional = when == nil && !isFromSwift && repetition?.count == nil
    notes = fields.filter { $0.role != .question && $0.isOnPage }
    isAlwaysShown = fields.isEmpty || fields.contains { $0.isOnPage && $0.alwaysApplies }
  }

  /// A field's name in errors: its key, after the repeat's key and the item's number.
  package func path(of field: Field, item: Int) -> String {
    let own = field.key.count == 1 ? field.key[0] : field.key.joined(separator: ".")
    guard let repetition else { return own }
    return "\(repetition.path)[\(item)]" + (repetition.isFlattened ? "" : "." + own)
  }
}
