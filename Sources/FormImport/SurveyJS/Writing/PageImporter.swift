import FormEngine

/// Turns a survey's pages and panels into groups. A dynamic panel or matrix becomes a repeat, which splits its page.
final class PageImporter {
  /// A panel with no title and fewer elements than this stays on the page around it.
  private static let smallestGroup = 5

  let context: ImportContext
  /// The group or repeat that is being read.
  var outline: Outline
  private var waiting = WaitingValues()

  init(context: ImportContext, outline: Outline, calculatedValues: [FormValue]) {
    self.context = context
    self.outline = outline
    for value in calculatedValues {
      var question = QuestionImporter(
        context: context, element: value.with(["type": "expression"]), owner: value.subject("calculated value"),
        key: [value["name"].spelling ?? ""], shown: .flag(value["includeIntoResult"] == true))
      question.isCalculatedValue = true
      wait(question)
    }
  }

  private func wait(_ question: QuestionImporter) {
    let own = question.key[0].caseless
    // What a trigger sets waits for the question of that name, and what it reads for that question's condition.
    let roots =
      SurveyParser.roots(in: question.element["expression"]) + SurveyParser.roots(in: question.element["visibleIf"])
    waiting.add(question, reading: roots.filter(context.declared.contains), in: context.known.scopes[0])
    context.known.awaited[own] = question.element
  }

  /// Adds the computed fields that can be worked out by now. A hidden page must not hide them, so they wait for its end.
  private func computeReady() {
    while let question = waiting.takeReady(in: context.known.scopes[0]) { outline.add(question.fields()) }
  }

  /// Adds all the computed fields that are left, whatever they still wait for.
  private func computeRest() {
    while let question = waiting.takeReady(in: context.known.scopes[0]) ?? waiting.takeOldest() {
      outline.add(question.fields())
    }
  }

  private func add(page: FormValue, inherited: FormValue) {
    computeReady()
    let owner = page.subject("page")
    let titled = page.with(FormValue(members: ["title": page.member("title") ?? page.member("navigationTitle")]))
    add(group: titled, owner: owner, shown: context.visibility(of: page, owner: owner), inherited: inherited)
    computeReady()
  }

  /// An importer that goes on from the same place, by itself.
  func fork() -> PageImporter {
    let fork = PageImporter(context: context, outline: outline, calculatedValues: [])
    fork.waiting = waiting
    return fork
  }

  /// Reads pages into a group of their own, which has no step yet.
  func group(of pages: ArraySlice<FormValue>, areLast: Bool, inherited: FormValue) -> Outline {
    let outer = outline
    defer { outline = outer }
    outline = Outline(step: [:])
    for page in pages { add(page: page, inherited: inherited) }
    if areLast { computeRest() }
    return outline
  }

  func addEnd(when: Fragment, text: FormValue?) {
    let id = FormValue(context.uniqueID(for: "complete"))
    outline.entries.append(
      .step(FormValue(members: ["id": id, "when": when.written, "end": "completed", "text": text])))
  }

  private func add(group source: FormValue, owner: Subject, shown: Fragment, inherited: FormValue) {
    var step: FormValue = ["id": FormValue(context.uniqueID(for: source["name"].spelling ?? "page"))]
    if !context.asksNothing {
      step.set("title", to: context.text(source["title"], owner: owner))
      step.set("text", to: context.text(source["description"], as: .markdown, owner: owner))
    }
    step.set("when", to: shown.written?.at(source["visibleIf"].offset))
    let group = Outline(step: step.at(source.offset))
    fill(group, shown: shown) { add(elementsOf: source, owner: owner, shown: .flag(true), inherited: inherited) }
    outline.add(group)
  }

  /// Reads what is in a group. At the end of a page or an item, the rules that had to wait become its checks.
  func fill(_ inner: Outline, shown: Fragment, _ read: () -> Void) {
    let outer = outline
    let outerCondition = context.enclosing
    let outerRules = context.lateRules
    let isPage = outer.step == [:]
    let endsRules = inner.isRepeat || isPage
    if endsRules { context.lateRules = [] }
    outline = inner
    context.enclosing = .all([outerCondition, shown])
    read()
    if endsRules {
      inner.entries += context.lateRules.compactMap { $0() }.map(Outline.Entry.check)
      context.lateRules = outerRules
    }
    outline = outer
    context.enclosing = outerCondition
  }

  func add(elementsOf container: FormValue, owner: Subject, shown: Fragment, inherited: FormValue) {
    var inherited = inherited
    if container["readOnly"] == true { inherited.set("readOnly", to: true) }
    let earlierAnswers = context.answers.count
    for source in container["elements"].list ?? [] {
      add(inherited.with(source).at(source.offset), within: shown, inherited: inherited)
      if context.enclosing.constant == true, !context.isInRepeat { computeReady() }
    }
    // A page or a panel that is required needs any one answer.
    let isDue = Fragment.all([shown, context.requirement(of: container, owner: owner)])
    guard isDue.constant != false, context.answers.count > earlierAnswers else { return }
    let message = context.text(container["requiredErrorText"], owner: owner) ?? "Answer at least one question"
    let check = FormValue.check(.any([isDue.negated] + context.answers[earlierAnswers...]), message: message)
    outline.entries.append(.check(check.at(container.offset)))
  }

  private func add(_ element: FormValue, within outer: Fragment, inherited: FormValue) {
    let isPanel = element.elementType == "panel" || element.elementType == "flowpanel"
    let owner = element.subject(isPanel ? "panel" : "question")
    let shown = Fragment.all([outer, context.visibility(of: element, owner: owner)])
    var question = QuestionImporter(
      context: context, element: element, owner: owner, key: [element.valueName ?? "question"], shown: shown)
    if isPanel {
      let size = element["elements"].list?.count ?? 0
      let isGroup = !element["title"].isEmptyAnswer || shown.constant == nil && size >= Self.smallestGroup
      if isGroup, shown.constant != false {
        return add(group: element, owner: owner, shown: shown, inherited: inherited)
      }
      outline.add(question.note(question.text("description", as: .markdown), id: question.key[0]))
      add(elementsOf: element, owner: owner, shown: shown, inherited: inherited)
    } else if element.isDynamic {
      add(repeating: question)
    } else if element.elementType == "expression", !context.isInRepeat, readsLater(element) {
      question.shown = .all([context.enclosing, shown])
      wait(question)
    } else {
      outline.add(question.fields())
      addElements(ofChoicesIn: question, inherited: inherited)
    }
  }

  private func readsLater(_ element: FormValue) -> Bool {
    SurveyParser.roots(in: element["expression"]).contains { !context.isDefined($0) && context.declared.contains($0) }
  }

  private func addElements(ofChoicesIn question: QuestionImporter, inherited: FormValue) {
    guard let value = context.scope.values[question.key[0].caseless] else { return }
    for choice in question.element["choices"].list ?? [] where choice["elements"].list != nil {
      let values = value.domain?.filter(choice["value"].looselyEquals) ?? []
      let isChosen = value.hasChosen(anyOf: values)
      add(elementsOf: ["elements": choice["elements"]], owner: question.owner, shown: isChosen, inherited: inherited)
    }
  }
}
