/// Describes the answers that have been passed, nested as the form is.
struct ReviewBuilder {
  /// Where the tour of the form stands.
  private struct Level {
    var item = ItemID.form
    var depth = 0
    /// Whether the person is still in the item, so that its later steps have not been reached.
    var isCurrent = true
  }

  private let navigator: Navigator
  private let isFinished: Bool
  private let asked: Set<Cell>
  /// The lists that have shown the person something, each as the page of its step in the item around it.
  private var shownLists: Set<Page> = []
  /// It holds the values of the item that is being described.
  private var scope: Scope

  private var walker: Walker { _read { yield navigator.walker } }
  private var top: Stop { navigator.stack.top }

  static func sections(of navigator: Navigator, isFinished: Bool) -> [ReviewSection] {
    var builder = ReviewBuilder(navigator, isFinished: isFinished)
    return builder.sections(of: navigator.form.topSteps, at: Level())
  }

  private init(_ navigator: Navigator, isFinished: Bool) {
    self.navigator = navigator
    self.isFinished = isFinished
    scope = navigator.scope
    asked = Set(navigator.stack.passed.compactMap(\.cell))
    for stop in navigator.stack.stops where stop.item != .form || stop.page == nil {
      guard let step = stop.step.map({ navigator.form.steps[$0] }) else { continue }
      let parents = [.form] + navigator.walker.sheet.items.lineage(of: stop.item)
      shownLists.formUnion(zip(navigator.form.repeats(holding: step), parents).map { Page(step: $0.index, item: $1) })
    }
  }

  private mutating func sections(of steps: [Step], at level: Level) -> [ReviewSection] {
    var sections: [ReviewSection] = []
    for step in steps where !level.isCurrent || step.index <= top.step ?? .max {
      sections +=
        step.repetition == nil ? self.sections(ofStep: step, at: level) : self.sections(ofList: step, at: level)
    }
    return sections
  }

  private mutating func sections(ofStep step: Step, at level: Level) -> [ReviewSection] {
    let title = step.title?.render(in: scope)
    guard step.isPlainGroup else {
      let rows = rows(of: step, at: level)
      return rows.isEmpty ? [] : [section(step, in: level.item, depth: level.depth, title: title, rows: rows)]
    }
    var inner = level
    if title != nil { inner.depth += 1 }
    let contents = sections(of: step.children, at: inner)
    guard title != nil, !contents.isEmpty else { return contents }
    return [section(step, in: level.item, depth: level.depth, title: title)] + contents
  }

  private mutating func sections(ofList step: Step, at level: Level) -> [ReviewSection] {
    guard let repetition = step.repetition else { return [] }
    let open = level.isCurrent ? walker.openList(of: step, in: level.item) : nil
    let items = open?.items ?? scope[repetition.listSlot].elements
    let ids = walker.sheet.items.items(of: ListID(step, in: level.item))
    let isShown = shownLists.contains(Page(step: step.index, item: level.item))

    scope[repetition.indexSlot] = .absent
    let heading = ReviewSection(
      step: step.id, item: nil, parents: walker.sheet.items.places(of: level.item), depth: level.depth,
      title: step.title?.render(in: scope), rows: [])
    let depth = level.depth + (repetition.isEach && heading.title != nil ? 1 : 0)

    var sections: [ReviewSection] = []
    let canRemove = !isFinished && navigator.canRemoveItem(from: step, having: items.count)
    let list = scope[repetition.listSlot]
    for place in items.indices {
      step.revisit(place, of: items, in: &scope)
      var ofItem = self.sections(ofItemIn: step, at: Level(item: ids[place], depth: depth, isCurrent: false))
      guard isShown && !repetition.isEach || ofItem.contains(where: { !$0.rows.isEmpty }) else { continue }
      ofItem[0].canRemove = canRemove
      sections += ofItem
    }
    scope[repetition.listSlot] = list
    if open != nil, top.item != level.item {
      scope = walker.scope
      sections += self.sections(ofItemIn: step, at: Level(item: ids[items.count], depth: depth))
    }
    if depth > level.depth, !sections.isEmpty { sections.insert(heading, at: 0) }
    guard !isFinished, isShown, navigator.canAddItem(to: step, in: level.item, having: items.count) else {
      return sections
    }
    return offeringToAdd(to: step, after: sections, under: heading)
  }

  /// The offer goes on the last item, unless there is none or the sections of its steps come after it.
  private func offeringToAdd(to step: Step, after items: [ReviewSection], under heading: ReviewSection)
    -> [ReviewSection]
  {
    var sections = items
    if items.isEmpty {
      sections.append(heading)
    } else if !step.children.isEmpty {
      sections.append(
        ReviewSection(step: step.id, item: nil, parents: heading.parents, depth: heading.depth, title: nil, rows: []))
    }
    sections[sections.count - 1].addLabel = scope.wording.say(.addItem, scope.formatter.noun(of: step))
    return sections
  }

  private mutating func sections(ofItemIn step: Step, at level: Level) -> [ReviewSection] {
    let headings = level.isCurrent ? navigator.headings(within: level.item, in: scope) : Headings(scope: scope)
    let own = section(
      step, in: level.item, depth: level.depth, title: headings.name(ofItemIn: step), rows: rows(of: step, at: level))
    var inner = level
    inner.depth += 1
    return [own] + sections(of: step.children, at: inner)
  }

  private func section(_ step: Step, in item: ItemID, depth: Int, title: String?, rows: [ReviewSection.Row] = [])
    -> ReviewSection
  {
    ReviewSection(Page(step: step.index, item: item), depth: depth, title: title, rows: rows, walker: walker)
  }

  private func rows(of step: Step, at level: Level) -> [ReviewSection.Row] {
    let page = Page(step: step.index, item: level.item)
    var fields = step.fields[...]
    if let current = top.cell, current.page == page { fields = fields[..<current.offset] }
    // The value that an item stands for is its name already.
    return fields.filter { $0 !== step.repetition?.spread?.field }.compactMap { field in
      let cell = Cell(field, in: level.item)
      let isShownComputed = field.role == .computed && (field.isOutput || field.isOnPage) && scope[field.slot].isPresent
      guard isShownComputed || asked.contains(cell) else { return nil }
      return ReviewSection.Row(cell, value: scope[field.slot], walker: walker, in: scope)
    }
  }
}

extension ReviewSection {
  init(_ page: Page, depth: Int, title: String?, rows: [Row], walker: Walker) {
    var places = walker.sheet.items.places(of: page.item)
    let item = places.popLast()
    self.init(
      step: walker.scope.form.steps[page.step].id, item: item, parents: places, depth: depth, title: title, rows: rows)
  }
}

extension ReviewSection.Row {
  init(_ cell: Cell, value: Value, walker: Walker, in scope: Scope) {
    let field = scope.form.field(at: cell)
    self.init(
      id: walker.answerID(of: cell), path: walker.path(of: cell), label: field.label.render(in: scope),
      text: scope.formatter.display(value, as: field.shape), isComputed: field.role == .computed,
      blockLabels: field.blockLabels(in: scope))
  }
}

extension Field {
  func blockLabels(in scope: Scope) -> [String] { uses.compactMap { $0.label?.render(in: scope) } }
}
