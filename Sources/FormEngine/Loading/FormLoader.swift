/// Compiles a form's source, finding all its faults in one run.
package struct FormLoader {
  package static let keys = [
    "format", "id", "version", "title", "text", "language", "dateOrder", "inputs", "lists", "steps",
  ]

  private let source: FormSource
  private let names: Names

  init(_ source: FormSource) {
    self.source = source
    names = Names(source: source)
  }

  func load() throws(FormProblems) -> CompiledForm {
    source.duplicates.forEach(names.findings.add)
    guard let object = ObjectReader(source.header, "a form", names: names) else { throw problems }
    if let format = object.count("format", from: 1), format > 1 {
      let message = "this form is in format \(format), made for a newer wizard"
      object.fail(.newerFormat, "format", message, suggestion: "upgrade wizard")
      throw problems
    }
    object.allow(Self.keys)
    let id = id(in: object)
    let version = object.count("version") ?? 1
    let dateOrder = dateOrder(in: object)
    let language = language(in: object)

    // Each of these can read only the names that those before it declare.
    names.lists.declare(object.members("lists"), findings: names.findings)
    let inputs = object.list("inputs").compactMap { FieldLoader(names: names).load($0) }
    let title = object.text("title")
    let text = object.text("text")
    let steps = steps(in: object)
    names.readUnusedLists()
    guard names.findings.all.isEmpty else { throw problems }

    let keys = KeyTreeBuilder(findings: names.findings).tree(of: steps)
    guard names.findings.all.isEmpty else { throw problems }
    return CompiledForm(
      source: source, id: id, version: version, title: title, text: text, language: language,
      translations: names.translations, dateOrder: dateOrder, inputs: inputs, steps: steps,
      slotCount: names.slotCount, keys: keys)
  }

  private var problems: FormProblems { FormProblems(source.text.problems(from: names.findings.all).uniqued()) }

  private func id(in object: ObjectReader) -> String {
    object.require("id")
    let id = object.string("id")
    if id == "" { object.fail(.invalidValue, "id", "a form's id cannot be empty") }
    return id ?? ""
  }

  private func dateOrder(in object: ObjectReader) -> CompiledForm.DateOrder? {
    guard let name = object.string("dateOrder") else { return nil }
    let order = CompiledForm.DateOrder(rawValue: name)
    if order == nil { object.fail(.invalidValue, "dateOrder", "'dateOrder' must be \"dmy\" or \"mdy\"") }
    return order
  }

  private func language(in object: ObjectReader) -> String {
    let tag = object.string("language") ?? "en"
    if !Wording.isTag(tag) { object.fail(.invalidValue, "language", "'language' must be a tag such as en or fr-CA") }
    return Wording.normalised(tag)
  }

  private func steps(in object: ObjectReader) -> [Step] {
    if source.steps.isEmpty {
      object.require("steps")
      if object.has("steps") { object.fail(.invalidValue, "steps", "'steps' must be a list of at least one step") }
    }
    var steps: [Step] = []
    var ids: Set<String> = []
    for host in source.steps {
      guard let step = StepLoader(names: names).load(host, index: steps.count) else { continue }
      if !step.id.isEmpty, !ids.insert(step.id).inserted {
        names.findings.add(
          .duplicate, "there is already a step '\(step.id)'", at: step.location, suggestion: "give it another id")
      }
      steps.append(step)
    }
    return steps
  }
}
