import FormEngine

/// Turns a survey's pages into steps. A dynamic panel or matrix becomes a step of its own, which splits its page.
final class PageImporter {
  private let context: ImportContext
  private let types: FormValue
  private(set) var steps: [FormValue] = []
  private var fields: [FormValue] = []
  private var page: (source: FormValue, shown: Fragment, title: FormValue?, text: FormValue?) = (
    [:], .flag(true), nil, nil
  )
  /// Calculated values, and expression questions, that wait for what they read.
  private var waiting: [(roots: [String], question: QuestionImporter)] = []

  init(context: ImportContext, types: FormValue, calculatedValues: [FormValue]) {
    (self.context, self.types) = (context, types)
    for value in calculatedValues {
      let name = value["name"].spelling ?? ""
      let element = value.with(["type": "expression"])
      wait(
        QuestionImporter(
          context: context, element: element, owner: "calculated value '\(name)'", key: [name],
          shown: .flag(value["includeIntoResult"] == true)))
    }
  }

  private func wait(_ question: QuestionImporter) {
    waiting.append(
      (
        (try? SurveyParser.parse(question.element["expression"].spelling ?? "").roots.filter(context.declared.contains))
          ?? [], question
      ))
  }

  /// The computed fields that can be worked out by now. A hidden page must not hide them, so they wait for its end.
  private func release(all: Bool = false) -> [FormValue] {
    var released: [FormValue] = []
    while let index = waiting.firstIndex(where: { $0.roots.allSatisfy(context.isDefined) })
      ?? (all ? waiting.indices.first : nil)
    {
      released += waiting.remove(at: index).question.fields()
    }
    return released
  }

  func computeWaiting(all: Bool) {
    let released = release(all: all)
    if !released.isEmpty {
      steps.append(["id": FormValue(context.uniqueID(for: "computed")), "fields": FormValue(released)])
    }
  }

  func add(page source: FormValue) {
    computeWaiting(all: false)
    let owner = "page '\(source["name"].spelling ?? "")'"
    page = (
      source, context.visibility(of: source, owner: owner),
      context.text(source.member("title") ?? source["navigationTitle"], owner: owner),
      context.text(source["description"], owner: owner)
    )
    add(elementsOf: source, shown: .flag(true), inherited: [:])
    flush()
    computeWaiting(all: false)
  }

  func add(step: FormValue) { steps.append(step) }

  private func flush() {
    guard !fields.isEmpty else { return }
    let id = context.uniqueID(for: page.source["name"].spelling ?? "page")
    steps.append(
      FormValue(members: [
        "id": FormValue(id), "title": page.title, "text": page.text, "when": page.shown.written,
        "fields": FormValue(fields),
      ]))
    (fields, page.text) = ([], nil)
  }

  private func add(elementsOf container: FormValue, shown: Fragment, inherited: FormValue) {
    var inherited = inherited
    if container["readOnly"] == true { inherited.set("readOnly", to: true) }
    for source in container["elements"].list ?? container["questions"].list ?? container["templateElements"].list ?? []
    {
      let custom = source["type"].string.flatMap { name in
        types.members?.first { $0.key.caseless == name.caseless }?.value
      }
      let element = inherited.with(custom.map { $0.with(source).with(["type": $0["type"]]) } ?? source)
      add(element, within: shown, inherited: inherited)
      if page.shown.constant == true, !context.isInRepeat { fields += release() }
    }
  }

  private func add(_ element: FormValue, within outer: Fragment, inherited: FormValue) {
    let (name, type) = (element["name"].spelling ?? "question", element["type"].string?.lowercased() ?? "text")
    let owner = "\(type == "panel" ? "panel" : "question") '\(name)'"
    let shown = Fragment.all([outer, context.visibility(of: element, owner: owner)])
    var question = QuestionImporter(
      context: context, element: element, owner: owner, key: [element["valueName"].spelling ?? name], shown: shown)
    switch type {
    case "panel", "flowpanel":
      if question.flag("isRequired") || !element["requiredIf"].isBlank {
        context.warn(owner, "requires any one answer; that is not enforced")
      }
      fields +=
        context.joined([question.text("title"), question.text("description")], separator: "\n").map {
          question.note($0, id: name)
        } ?? []
      let enabled = context.expression("enableIf", of: element, owner: owner, otherwise: "it is always enabled")?.truth
      if enabled != nil {
        context.warn(owner, "can be disabled; its questions are then not asked, and hold no answers")
      }
      add(elementsOf: element, shown: .all([shown, enabled ?? .flag(true)]), inherited: inherited)
    case "paneldynamic", "matrixdynamic":
      guard !context.isInRepeat else {
        return context.warn(owner, "repeats inside another repeat, which cannot be; it is left out")
      }
      add(repeating: question)
    case "expression" where !context.isInRepeat:
      let roots = (try? SurveyParser.parse(element["expression"].spelling ?? "").roots) ?? []
      if roots.allSatisfy({ context.isDefined($0) || !context.declared.contains($0) }) {
        return fields += question.fields()
      }
      question = QuestionImporter(
        context: context, element: element, owner: owner, key: question.key, shown: .all([page.shown, shown]))
      wait(question)
    default: fields += question.fields()
    }
  }

  private func add(repeating question: QuestionImporter) {
    flush()
    let (element, unit) = (question.element, question.type == "paneldynamic" ? "Panel" : "Row")
    let (id, countName) = (context.uniqueID(for: question.key[0]), unit.lowercased() + "Count")
    let (title, text) = (question.text("title") ?? page.title, question.text("description"))
    let bound =
      element["bindings"][countName].string.map { ["count": FormValue("{\($0)}")] as FormValue } ?? [
        "count": element[countName + "Expression"]
      ]
    let count = context.expression(
      "count", of: bound, owner: question.owner, otherwise: "people add the items themselves"
    )
    .flatMap { try? SurveyTranslator(context: context, owner: question.owner).number($0) }
    if !element["validators"].isEmptyAnswer || !element["defaultValue"].isEmptyAnswer || !element["requiredIf"].isBlank
    {
      context.warn(question.owner, "has validators, a default or requiredIf on the whole list; they are left out")
    }
    context.beginRepeat()
    let columns = (element["columns"].list ?? []).map { QuestionImporter.cell($0, in: element) }
    add(
      elementsOf: unit == "Row" ? ["elements": FormValue(columns + (element["detailElements"].list ?? []))] : element,
      shown: .flag(true), inherited: [:])
    let uniqueName = element["keyName"].string ?? columns.first { $0["isUnique"] == true }?["name"].string
    let unique = uniqueName.flatMap { context.lookUp("row." + $0.caseless) }.map { FormValue([FormValue($0.code)]) }
    context.endRepeat(id: id, key: question.key[0], isKept: !fields.isEmpty)
    guard !fields.isEmpty else { return context.warn(question.owner, "has nothing to ask; it is left out") }
    let initial = element[countName].looseNumber?.integer ?? (unit == "Row" ? 2 : 0)
    let isFixed = element[unit == "Row" ? "allowAddRows" : "allowAddPanel"] == false
    let least = min(Limits.items, max(question.count("min\(unit)Count") ?? 0, question.flag("isRequired") ? 1 : 0))
    let most = min(
      Limits.items, max(1, least, isFixed ? initial : question.count("max\(unit)Count") ?? (unit == "Row" ? 1000 : 100))
    )
    var repetition: FormValue =
      count.map { ["count": FormValue($0.code)] } ?? ["min": FormValue(least), "max": FormValue(most)]
    repetition.set("unique", to: unique)
    steps.append(
      FormValue(members: [
        "id": FormValue(id), "key": id == question.key[0] ? nil : FormValue(question.key[0]), "title": title,
        "text": text,
        "when": Fragment.all([page.shown, question.shown]).written, "repeat": repetition, "fields": FormValue(fields),
      ]))
    fields = []
  }
}
