/// A form with its names resolved and its expressions compiled.
package final class CompiledForm: Sendable {
  package enum DateOrder: String, Sendable { case dmy, mdy }

  /// A text that is given by language.
  package struct Translation: Sendable {
    package let tags: [String]
    package let location: Location
  }

  package let source: FormSource
  package let id: String
  package let version: Int
  package let texts: FormTexts
  /// The form's own language, then those of its translations.
  package let languages: [String]
  package let translations: [Translation]
  package let dateOrder: DateOrder?
  package let inputs: [Field]
  /// Every step, each group before the steps inside it.
  package let steps: [Step]
  /// The steps that are in no group.
  package let topSteps: [Step]
  /// The `each` steps that add to a repeat's items, by that repeat's index.
  package let joins: [Int: [Step]]
  /// The fields whose answers are places in a repeat, by that repeat's index.
  let choosers: [Int: [Field]]
  package let program: Program
  package let slotCount: Int
  package let keys: KeyTree
  package let hasVerifications: Bool
  let hasLookups: Bool
  let plan: ForecastPlan
  /// Shared by every scope until it changes a value.
  let absentSlots: Slots
  /// Shared by every scope that asks for no language.
  private let ownWording: Wording

  init(
    source: FormSource, id: String, version: Int, texts: FormTexts, language: String,
    translations: [Translation], dateOrder: DateOrder?, inputs: [Field], topSteps: [Step], slotCount: Int, keys: KeyTree
  ) {
    self.source = source
    self.id = id
    self.version = version
    self.texts = texts
    self.translations = translations
    self.dateOrder = dateOrder
    self.inputs = inputs
    self.topSteps = topSteps
    steps = topSteps.withDescendants
    joins = steps.joins
    var choosers: [Int: [Field]] = [:]
    for step in steps {
      for field in step.fields {
        if let source = field.shape.itemSource { choosers[source.owner, default: []].append(field) }
      }
    }
    self.choosers = choosers
    self.slotCount = slotCount
    self.keys = keys
    languages = ([language] + translations.flatMap(\.tags) + texts.ownWords.keys.sorted()).uniqued()
    hasVerifications = steps.contains { $0.fields.contains { $0.verification != nil } }
    hasLookups = steps.contains { $0.fields.contains { $0.rules.hostChoices != nil } }
    program = Program(topSteps, count: steps.count)
    plan = ForecastPlan(steps: steps, slotCount: slotCount)
    absentSlots = Slots(repeating: .absent, count: slotCount)
    ownWording = Wording(nil, formLanguages: languages, ownWords: texts.ownWords)
  }

  /// Whether some input has `from`.
  package var generatesInputs: Bool { inputs.contains { $0.rules.source != nil } }
  package var involvesHost: Bool { hasVerifications || hasLookups }

  /// The wording for a language tag, or for the form's own language.
  package func wording(in language: String?) -> Wording {
    language.map { Wording($0, formLanguages: languages, ownWords: texts.ownWords) } ?? ownWording
  }

}

extension [Step] {
  var withDescendants: [Step] {
    guard contains(where: { !$0.children.isEmpty }) else { return self }
    return flatMap { [$0] + $0.children.withDescendants }
  }

  var joins: [Int: [Step]] {
    Dictionary(grouping: filter { $0.repetition?.join != nil }) { $0.repetition?.owner ?? -1 }
  }
}
