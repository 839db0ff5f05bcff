import FormEngine

/// Turns a survey's pages into steps. A dynamic panel or matrix becomes a step of its own, which splits its page.
final class PageImporter {
  let context: ImportContext
  private let types: FormValue
  private(set) var steps: [FormValue] = []
  var fields: [FormValue] = []
  var page: (source: FormValue, shown: Fragment, title: FormValue?, text: FormValue?) = (
    [:], .flag(true), nil, nil
  )
  /// Calculated values, and expression questions, that wait for what they read.
  private var waiting: [(roots: [String], question: QuestionImporter)] = []

  init(context: ImportContext, types: FormValue, calculatedValues: [FormValue]) {
    self.context = context
    self.types = types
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
    waiting.append((SurveyParser.roots(of: question.element).filter(context.declared.contains), question))
    context.awaited[question.key[0].caseless] = question.element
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

  func add(page source: FormValue, inherited: FormValue = [:]) {
    computeWaiting(all: false)
    let owner = "page '\(source["name"].spelling ?? "")'"
    page = (
      source, context.visibility(of: source, owner: owner),
      context.text(source.member("title") ?? source["navigationTitle"], owner: owner),
      context.text(source["description"], owner: owner)
    )
    context.pageShown = page.shown
    add(elementsOf: source, shown: context.enabling(of: source, owner: owner), inherited: inherited)
    context.pageShown = .flag(true)
    flush()
    computeWaiting(all: false)
  }

  func add(step: FormValue) { steps.append(step) }

  /// An early end. SurveyJS completes with the defaults and computed values of the pages that it skips.
  func addEnd(when: Fragment, skipping pages: ArraySlice<FormValue>) {
    let skipped = PageImporter(context: context, types: types, calculatedValues: [])
    skipped.waiting = waiting
    context.withoutAsking(cost: pages.reduce(0) { $0 + $1.json.utf8.count }) {
      for page in pages { skipped.add(page: page) }
      skipped.computeWaiting(all: true)
    }
    for step in skipped.steps {
      let computed = (step["fields"].list ?? []).filter { !$0["value"].isBlank }
      guard !computed.isEmpty else { continue }
      let both = Fragment.all([when] + (step["when"].string.map { [Fragment($0, .boolean, .or)] } ?? []))
      add(step: FormValue(members: ["id": step["id"], "when": both.written, "fields": FormValue(computed)]))
    }
    add(
      step: FormValue(members: [
        "id": FormValue(context.uniqueID(for: "complete")), "when": when.written, "end": "completed",
      ]))
  }

  func flush() {
    guard !fields.isEmpty else { return }
    let id = context.uniqueID(for: page.source["name"].spelling ?? "page")
    steps.append(
      FormValue(members: [
        "id": FormValue(id), "title": page.title, "text": page.text, "when": page.shown.written,
        "fields": FormValue(fields),
      ]))
    fields = []
    page.text = nil
  }

  func add(elementsOf container: FormValue, shown: Fragment, inherited: FormValue) {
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
    let name = element["name"].spelling ?? "question"
    let type = element["type"].string?.lowercased() ?? "text"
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
      add(elementsOf: element, shown: .all([shown, context.enabling(of: element, owner: owner)]), inherited: inherited)
    case "paneldynamic" where context.asksNothing, "matrixdynamic" where context.asksNothing:
      context.define(question.key, as: Fragment(constant: .blank))
    case "paneldynamic", "matrixdynamic":
      guard !context.isInRepeat else {
        return context.warn(owner, "repeats inside another repeat, which cannot be; it is left out")
      }
      add(repeating: question)
    case "expression" where !context.isInRepeat:
      let roots = SurveyParser.roots(of: element)
      if roots.allSatisfy({ context.isDefined($0) || !context.declared.contains($0) }) {
        return fields += question.fields()
      }
      question = QuestionImporter(
        context: context, element: element, owner: owner, key: question.key, shown: .all([page.shown, shown]))
      wait(question)
    default: fields += question.fields()
    }
  }
}
