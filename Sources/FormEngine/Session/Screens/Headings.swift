/// Says where a step stands: in which groups, and in which items.
struct Headings {
  static let separator = " › "

  /// The scope on the step's page.
  let scope: Scope
  /// The slot from which on the items that the page is in have not been gone through.
  var firstUnsettled: (_ repeat: Step) -> Int = { _ in .max }

  /// The titles of the groups and the names of the items around a step, the outermost first, and then its own.
  ///
  /// - Parameter isBetweenItems: Whether the step is a repeat that is asking whether to add one.
  func trail(to step: Step, isBetweenItems: Bool = false) -> [String] {
    (scope.form.groups(around: step) + [step]).flatMap { level -> [String] in
      let title = level.title.map { [$0.render(in: scope)] } ?? []
      guard let repetition = level.repetition, !(isBetweenItems && level === step) else { return title }
      // An item's name says which list it is in, but not what an `each` step asks about it.
      return (repetition.isEach ? title : []) + [name(ofItemIn: level)]
    }
  }

  /// The names of the items alone, such as "Ana › Job 2".
  func items(around step: Step, isBetweenItems: Bool = false) -> String? {
    let repeats = scope.form.repeats(holding: step).dropLast(isBetweenItems ? 1 : 0)
    return repeats.isEmpty ? nil : repeats.map(name).joined(separator: Self.separator)
  }

  func name(ofItemIn step: Step) -> String {
    scope.formatter.nameOfItem(in: step, firstUnsettled: firstUnsettled(step))
  }

  /// A step's own title, or else that of the nearest group that has one.
  func title(of step: Step) -> String? {
    step.title?.render(in: scope) ?? step.parent.flatMap { title(of: scope.form.steps[$0]) }
  }
}

extension Navigator {
  /// The headings of a page that has been reached, given the scope there.
  func headings(within item: ItemID, in scope: Scope) -> Headings {
    let lineage = walker.sheet.items.lineage(of: item)
    let current = Set(walker.sheet.items.lineage(of: stack.top.item)).intersection(lineage)
    let live = zip(walker.lists, lineage).filter { current.contains($1) }.map(\.0.step.index)
    let slot = firstUnsettledSlot
    return Headings(scope: scope) { live.contains($0.index) ? slot : .max }
  }

  /// The first slot that the walker has not settled on its way to the top stop.
  private var firstUnsettledSlot: Int {
    guard let step else { return .max }
    if case .text = stack.top { return step.slots.upperBound }
    return field?.slot ?? step.slots.lowerBound
  }
}
