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
  package let title: Template?
  package let text: Template?
  /// The form's own language, then those of its translations.
  package let languages: [String]
  package let translations: [Translation]
  package let dateOrder: DateOrder?
  package let inputs: [Field]
  package let steps: [Step]
  package let program: Program
  package let slotCount: Int
  package let keys: KeyTree
  package let hasVerifications: Bool
  let plan: ForecastPlan
  /// Shared by every scope until it changes a value.
  let absentSlots: Slots
  /// Shared by every scope that asks for no language.
  private let ownWording: Wording

  init(
    source: FormSource, id: String, version: Int, title: Template?, text: Template?, language: String,
    translations: [Translation], dateOrder: DateOrder?, inputs: [Field], steps: [Step], slotCount: Int, keys: KeyTree
  ) {
    self.source = source
    self.id = id
    self.version = version
    self.title = title
    self.text = text
    self.translations = translations
    self.dateOrder = dateOrder
    self.inputs = inputs
    self.steps = steps
    self.slotCount = slotCount
    self.keys = keys
    languages = ([language] + translations.flatMap(\.tags)).uniqued()
    hasVerifications = steps.contains { $0.fields.contains(where: \.isVerified) }
    program = Program(steps)
    plan = ForecastPlan(steps: steps, slotCount: slotCount)
    absentSlots = Slots(repeating: .absent, count: slotCount)
    ownWording = Wording(nil, formLanguage: language)
  }

  /// The wording for a language tag, or for the form's own language.
  package func wording(in language: String?) -> Wording {
    language.map { Wording($0, formLanguage: languages[0]) } ?? ownWording
  }
}
