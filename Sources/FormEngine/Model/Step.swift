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
  /// The steps of a group.
  package let children: [Step]
  /// The same, with those of a plain group in that group's place.
  package let stages: [Step]
  /// Its own index, and those of all the steps inside it.
  package let span: Range<Int>
  /// The index of the group that it is in.
  package let parent: Int?
  /// The index of the innermost repeat around it.
  package let holder: Int?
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
  /// Whether it is an `end` step, or a group with one.
  let mayEnd: Bool
  /// Whether leaving it can fail.
  let hasChecks: Bool
  /// The earlier names that its Swift code may read.
  let hostReads: [String: Binding]

  init(
    id: String, index: Int, title: Template?, text: Template?, when: Formula?, fields: [Field], children: [Step],
    parent: Int?, holder: Int?, checks: [Check],
    repetition: Repetition?, outcome: String?, slots: Range<Int>, meta: FormValue?, location: Location,
    host: any FormStep, isFromSwift: Bool, hostReads: [String: Binding]
  ) {
    self.id = id
    self.index = index
    self.title = title
    self.text = text
    self.when = when
    self.fields = fields
    self.children = children
    stages = children.stages
    self.parent = parent
    self.holder = holder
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
    span = index..<(children.last?.span.upperBound ?? index + 1)
    mayEnd = outcome != nil || children.contains(where: \.mayEnd)
    isUnconditional = when == nil && !isFromSwift && repetition?.isOpenEnded != false
    notes = fields.filter { $0.role != .question && $0.isOnPage }
    if children.isEmpty {
      isAlwaysShown = fields.isEmpty || fields.contains { $0.isOnPage && $0.alwaysApplies }
    } else {
      isAlwaysShown = children.contains { $0.isUnconditional && $0.isAlwaysShown }
    }
  }

  /// Whether it is a group that does not repeat, and so only shares its condition and its title.
  package var isPlainGroup: Bool { !children.isEmpty && repetition == nil }

  /// Whether it counts as one step in progress. A repeat does, with all that is inside it.
  package var isOnStack: Bool { holder == nil && !isPlainGroup }

  /// Its fields and those of its steps, but for those in an inner repeat.
  package var ownFields: [Field] { fields + stages.filter { $0.repetition == nil }.flatMap(\.fields) }

  /// The expressions that decide whether it is on the route.
  package var routing: [Formula] { [when, repetition?.count, repetition?.join?.hasItems].compactMap { $0 } }
}

extension [Step] {
  var stages: [Step] {
    contains(where: \.isPlainGroup) ? flatMap { $0.isPlainGroup ? $0.stages : [$0] } : self
  }
}
