/// Describes the answers that have been given, as people read them.
struct ReviewBuilder {
  let navigator: Navigator
  let isFinished: Bool

  private var walker: Walker { navigator.walker }
  private var stack: StepStack { navigator.stack }

  // MARK: What has been passed

  var sections: [ReviewSection] {
    let asked = Set(stack.passed.compactMap(\.cell))
    let shown = Set(stack.frames.map(\.step))
    let reached = navigator.form.steps.filter { navigator.hasLeft($0) || $0.index == stack.top.step }
    return reached.flatMap { step in
      if step.repetition != nil { return sections(ofRepeat: step, isShown: shown.contains(step.index), asked: asked) }
      let page = Page(step: step.index, item: .form)
      let rows = rows(on: page, asked: asked)
      return rows.isEmpty ? [] : [ReviewSection(page, rows: rows, walker: walker)]
    }
  }

  private func sections(ofRepeat step: Step, isShown: Bool, asked: Set<Cell>) -> [ReviewSection] {
    let done = walker.items(of: step).count
    let begun = stack.top.page?.step == step.index ? done + 1 : done
    let canRemove = !isFinished && navigator.canRemoveItem(from: step)
    var addLabel: String?
    if !isFinished, isShown, navigator.canAddItem(to: step) {
      addLabel = navigator.scope.wording.say(.addItem, navigator.scope.formatter.noun(of: step))
    }
    if begun == 0, let addLabel {
      let title = step.title?.render(in: navigator.scope)
      return [ReviewSection(step: step.id, item: nil, title: title, rows: [], canRemove: false, addLabel: addLabel)]
    }
    return (0..<begun).compactMap { place in
      let page = Page(step: step.index, item: walker.sheet.items.item(at: place, in: ListID(step)))
      let rows = rows(on: page, asked: asked)
      guard isShown || !rows.isEmpty else { return nil }
      return ReviewSection(
        page, rows: rows, walker: walker, canRemove: canRemove && place < done,
        addLabel: place == begun - 1 ? addLabel : nil)
    }
  }

  private func rows(on page: Page, asked: Set<Cell>) -> [ReviewSection.Row] {
    let scope = walker.scope(on: page)
    var fields = navigator.form.steps[page.step].fields[...]
    if let current = stack.top.cell, current.page == page { fields = fields[..<current.offset] }
    return fields.compactMap { field in
      let cell = Cell(field, in: page.item)
      let isShownComputed = field.role == .computed && (field.isOutput || field.isOnPage) && scope[field.slot].isPresent
      guard isShownComputed || asked.contains(cell) else { return nil }
      return ReviewSection.Row(cell, value: scope[field.slot], walker: walker, in: scope)
    }
  }

  func answered(at cell: Cell) -> AnsweredQuestion {
    let step = navigator.form.steps[cell.page.step]
    let field = step.fields[cell.offset]
    let scope = walker.scope(on: cell.page)
    func notes(in offsets: Range<Int>) -> [String] {
      step.notes(in: offsets, shownIn: scope).map { $0.label.render(in: scope) }
    }
    return AnsweredQuestion(
      id: walker.answerID(of: cell), screenID: walker.screenID(of: cell.page), title: walker.heading(of: cell.page),
      label: field.label.render(in: scope), text: scope.formatter.display(scope[field.slot], as: field.shape),
      notesBefore: notes(in: 0..<cell.offset),
      notesAfter: stack.top.page == cell.page ? [] : notes(in: cell.offset..<step.fields.count))
  }

  // MARK: What lies ahead

  var sectionsAhead: [ReviewSection] {
    guard !stack.top.isEnd else { return [] }
    let outlook = navigator.outlook
    let passed = Set(stack.passed.compactMap(\.cell))
    var pages: [(page: Page, rows: [ReviewSection.Row])] = []
    for (cell, _) in outlook.survey?.asked ?? [] where !passed.contains(cell) && outlook.value(at: cell).isPresent {
      if pages.last?.page != cell.page { pages.append((cell.page, [])) }
      let row = ReviewSection.Row(cell, value: outlook.value(at: cell), walker: outlook.walker, in: outlook.scope)
      pages[pages.count - 1].rows.append(row)
    }
    return pages.map { ReviewSection($0.page, rows: $0.rows, walker: outlook.walker) }
  }
}

extension ReviewSection {
  fileprivate init(_ page: Page, rows: [Row], walker: Walker, canRemove: Bool = false, addLabel: String? = nil) {
    self.init(
      step: walker.scope.form.steps[page.step].id, item: walker.place(of: page), title: walker.heading(of: page),
      rows: rows, canRemove: canRemove, addLabel: addLabel)
  }
}

extension ReviewSection.Row {
  fileprivate init(_ cell: Cell, value: Value, walker: Walker, in scope: Scope) {
    let field = scope.form.field(at: cell)
    self.init(
      id: walker.answerID(of: cell), path: walker.path(of: cell), label: field.label.render(in: scope),
      text: scope.formatter.display(value, as: field.shape), isComputed: field.role == .computed)
  }
}

extension AnswerRun {
  /// What people call each step, repeat and question on the route.
  var labelsByPath: [String: String] {
    var labels: [String: String] = [:]
    for step in scope.form.steps { labels[step.repetition?.path ?? step.id] = scope.formatter.name(of: step) }
    for (cell, _) in survey?.asked ?? [] { labels[path(of: cell)] = scope.form.field(at: cell).label.render(in: scope) }
    return labels
  }
}
