/// Spells the ids of screens and of the answers on them. Places count from 0, and ids from 1.
enum ScreenID {
  static let review = "review"

  static func page(step: String, item place: Int?) -> String {
    guard let place else { return "steps/\(step)" }
    return "steps/\(step)/\(place + 1)"
  }

  static func addAnother(step: String, after count: Int) -> String { page(step: step, item: count) + "/add" }

  static func answer(to field: Field, on page: String) -> String { page + "#" + field.id }
}

/// Between stops and the names that front ends have for them.
extension Navigator {
  func screenID(of stop: Stop) -> String {
    switch stop {
    case .question(let cell): walker.screenID(of: cell.page)
    case .text(let page): walker.screenID(of: page)
    case .addAnother(let list, let count): ScreenID.addAnother(step: form.steps[list.step].id, after: Int(count))
    case .end: ScreenID.review
    }
  }

  func answerID(of cell: Cell) -> String { walker.answerID(of: cell) }

  func shownStep(_ id: String) -> Step? { stack.frames.lazy.map { form.steps[$0.step] }.first { $0.id == id } }

  /// The depth of the page at a place of a step, or else of the "add another?" before that place.
  func depth(ofStep id: String, place: Int) -> Int? {
    guard let step = shownStep(id) else { return nil }
    let onPage = stack.stops.firstIndex { $0.page?.step == step.index && self.place(of: $0) == place }
    return onPage ?? stack.stops.firstIndex { $0.step == step.index && self.place(of: $0) == place }
  }

  /// In a repeat, the place of the item that a stop is in, or that it asks whether to add.
  func place(of stop: Stop) -> Int? {
    if case .addAnother(_, let count) = stop { return Int(count) }
    return stop.page.map { walker.sheet.items.place(of: $0.item) }
  }
}

extension Walker {
  /// The place of a page's item, if it is in a repeat.
  func place(of page: Page) -> Int? { page.item == .form ? nil : sheet.items.place(of: page.item) }

  func screenID(of page: Page) -> String { ScreenID.page(step: scope.form.steps[page.step].id, item: place(of: page)) }

  func answerID(of cell: Cell) -> String {
    ScreenID.answer(to: scope.form.field(at: cell), on: screenID(of: cell.page))
  }

  /// A page's heading in a review: the item's name, or else the step's title.
  func heading(of page: Page) -> String? {
    let step = scope.form.steps[page.step]
    guard let place = place(of: page) else { return step.title?.render(in: scope) }
    return "\(scope.formatter.noun(of: step).capitalisingFirst) \(place + 1)"
  }
}
