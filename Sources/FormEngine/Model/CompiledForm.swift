/// A form with its names resolved and its expressions compiled.
package final class CompiledForm: Sendable {
  package enum DateOrder: String, Sendable { case dmy, mdy }

  package static let keys = [
    "format", "id", "version", "title", "text", "language", "dateOrder", "inputs", "lists", "steps",
  ]

  package let source: FormSource
  package let id: String
  package let version: Int
  package let title: Template?
  package let text: Template?
  package let languages: [String]
  package let dateOrder: DateOrder?
  package let inputs: [Field]
  package let steps: [Step]
  package let slotCount: Int
  package let keys: KeyTree
  /// The languages of each text that is given by language.
  package let translations: [(tags: [String], location: Location)]
  /// Shared by every scope until it changes a value.
  let absentSlots: Slots
  /// Shared by every scope that asks for no language.
  private let ownWording: Wording
  let plan: ForecastPlan
  package let hasVerifications: Bool

  init(_ source: FormSource) throws(FormProblems) {
    let names = Names(source: source)
    let findings = names.findings
    func problems() -> FormProblems { FormProblems(source.text.problems(from: findings.all).uniqued()) }
    source.duplicates.forEach(findings.add)
    guard let object = ObjectReader(source.header, "a form", names: names) else { throw problems() }
    if let format = object.count("format", from: 1), format > 1 {
      object.fail(
        .newerFormat, "format", "this form is in format \(format), made for a newer wizard",
        suggestion: "upgrade wizard")
      throw problems()
    }
    object.allow(Self.keys)
    object.require("id")
    self.source = source
    id = object.string("id") ?? ""
    if object["id"]?.string == "" { object.fail(.invalidValue, "id", "a form's id cannot be empty") }
    version = object.count("version") ?? 1
    dateOrder = object.string("dateOrder").flatMap(DateOrder.init)
    if dateOrder == nil, object["dateOrder"]?.string != nil {
      object.fail(.invalidValue, "dateOrder", "'dateOrder' must be \"dmy\" or \"mdy\"")
    }
    let language = object.string("language") ?? "en"
    if !Wording.isTag(language) {
      object.fail(.invalidValue, "language", "'language' must be a tag such as en or fr-CA")
    }
    names.lists.declare(object.members("lists"), findings: findings)
    inputs = object.list("inputs").compactMap { Field($0, step: -1, host: nil, names: names) }
    title = object.text("title")
    text = object.text("text")
    steps = Self.steps(of: source, in: object)
    names.readUnusedLists()
    slotCount = names.slotCount
    translations = names.translations
    languages = ([Wording.normalised(language)] + translations.flatMap(\.tags)).uniqued()
    guard findings.all.isEmpty else { throw problems() }
    keys = KeyTree(steps: steps, findings: findings)
    guard findings.all.isEmpty else { throw problems() }
    ownWording = Wording(nil, formLanguage: languages[0])
    absentSlots = Slots(repeating: .absent, count: slotCount)
    plan = ForecastPlan(steps: steps, slotCount: slotCount)
    hasVerifications = steps.contains { $0.fields.contains(where: \.isVerified) }
  }

  /// The wording for a language tag, or for the form's own language.
  package func wording(in language: String?) -> Wording {
    language.map { Wording($0, formLanguage: languages[0]) } ?? ownWording
  }

  private static func steps(of source: FormSource, in object: ObjectReader) -> [Step] {
    if source.steps.isEmpty {
      object.require("steps")
      if object.has("steps") { object.fail(.invalidValue, "steps", "'steps' must be a list of at least one step") }
    }
    var steps = [Step]()
    var ids = Set<String>()
    for host in source.steps {
      var declaration = host.declaration
      declaration.verified.formUnion(source.verified)
      guard let step = Step(host, declaration: declaration, index: steps.count, names: object.names) else { continue }
      if !step.id.isEmpty, !ids.insert(step.id).inserted {
        object.names.findings.add(
          .duplicate, "there is already a step '\(step.id)'", at: step.location, suggestion: "give it another id")
      }
      steps.append(step)
    }
    return steps
  }
}
