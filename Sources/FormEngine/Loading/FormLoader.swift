/// Compiles a form's source, finding all its faults in one run.
package struct FormLoader {
  package static let keys = [
    "format", "id", "version", "title", "text", "language", "dateOrder", "inputs", "lists", "blocks", "steps",
    "confirmation", "markup", "wording",
  ]

  private let source: FormSource
  private let names: Names

  /// How often a form is read again because a repeat reads its own items.
  private static let mostReadings = 16

  /// A repeat may read fields of its earlier items that are declared further down, so such a form is read again,
  /// until what is foreseen of them, their secrecy above all, is what the reading finds.
  static func load(_ source: FormSource) throws(FormProblems) -> CompiledForm {
    var names = Names(source: source)
    for _ in 0..<mostReadings {
      let loader = FormLoader(source: source, names: names)
      let result = Result { () throws(FormProblems) in try loader.load() }
      guard names.readsAhead, !loader.hasForeseenAll else {
        names.link.form = try result.get()
        return try result.get()
      }
      names = Names(source: source, after: names)
    }
    let message =
      "secrecy passes through more than \(mostReadings) fields that read earlier items; mark them 'sensitive'"
    throw FormProblems(source.text.problems(from: [Finding(.limit, message, at: .nowhere)]))
  }

  private var hasForeseenAll: Bool {
    names.items.allSatisfy { id, item in
      item.bindings.allSatisfy { name, binding in
        let foreseen = names.foreseenItems[id]?.bindings[name]?.shape
        return foreseen?.secrecy == binding.shape.secrecy && foreseen?.type == binding.shape.type
      } && names.foreseenItems[id] != nil
    }
  }

  private func load() throws(FormProblems) -> CompiledForm {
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
    names.usesMarkdown = usesMarkdown(in: object)

    // Each of these can read only the names that those before it declare.
    names.lists.declare(object.members("lists"), findings: names.findings)
    names.blocks = Blocks(object.members("blocks"), findings: names.findings)
    guard !object.has("blocks") || fitsWithBlocks(object) else { throw problems }
    let inputs = object.list("inputs").compactMap { FieldLoader(names: names).load($0) }
    let title = object.text("title")
    let text = object.prose("text")
    let steps = steps(in: object)
    let texts = FormTexts(
      title: title, text: text, confirmation: confirmation(in: object), usesMarkdown: names.usesMarkdown,
      ownWords: object.ownWords(formLanguage: language))
    names.readUnusedLists()
    guard names.findings.all.isEmpty else { throw problems }

    let keys = KeyTreeBuilder(findings: names.findings, joins: steps.withDescendants.joins).tree(of: steps)
    guard names.findings.all.isEmpty else { throw problems }
    return CompiledForm(
      source: source, id: id, version: version, texts: texts, language: language,
      translations: names.translations, dateOrder: dateOrder, inputs: inputs, topSteps: steps,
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

  private func usesMarkdown(in object: ObjectReader) -> Bool {
    guard let name = object.string("markup") else { return false }
    if name != "markdown" { object.fail(.invalidValue, "markup", "'markup' must be \"markdown\"") }
    return true
  }

  private func confirmation(in form: ObjectReader) -> (title: Template?, text: Template?)? {
    guard let source = form["confirmation"], let object = ObjectReader(source, "a confirmation", names: names) else {
      return nil
    }
    object.allow(["title", "text"])
    return (object.text("title"), object.prose("text"))
  }

  private func steps(in object: ObjectReader) -> [Step] {
    if source.steps.isEmpty {
      object.require("steps")
      if object.has("steps") { object.fail(.invalidValue, "steps", "'steps' must be a list of at least one step") }
    }
    return StepLoader(names: names).load(source.steps)
  }

  private func fitsWithBlocks(_ object: ObjectReader) -> Bool {
    let count = Blocks.total(source.steps.map { names.blocks.fieldCount(of: $0.declaration.source) })
    guard count > Limits.fields else { return true }
    object.fail(.limit, "blocks", "with its blocks expanded, the form is past the limit of \(Limits.fields) fields")
    return false
  }
}
