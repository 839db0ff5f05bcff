/// Spells the ids of screens and of the answers on them. Places count from 0, and ids from 1.
enum ScreenID {
  static let review = "review"

  /// - Parameter places: Those of the items that the page is in, the outermost first.
  static func page(step: String, places: [Int]) -> String { places.reduce("steps/" + step) { "\($0)/\($1 + 1)" } }

  static func addAnother(step: String, places: [Int]) -> String { page(step: step, places: places) + "/add" }

  static func answer(to field: Field, on page: String) -> String { page + "#" + field.id }
}

/// Between stops and the names that front ends have for them.
extension Navigator {
  func screenID(of stop: Stop) -> String {
    if let page = stop.page { return walker.screenID(of: page) }
    guard case .addAnother(let list, _) = stop else { return ScreenID.review }
    return ScreenID.addAnother(step: form.steps[list.step].id, places: places(of: stop))
  }

  func answerID(of cell: Cell) -> String { walker.answerID(of: cell) }

  /// The places of the items that a stop is in, and then of the one that it asks whether to add.
  func places(of stop: Stop) -> [Int] {
    let places = walker.sheet.items.places(of: stop.item)
    guard case .addAnother(_, let count) = stop else { return places }
    return places + [Int(count)]
  }

  /// The item at these places, in the repeats that hold a step.
  func item(at places: [Int], holding step: Step) -> ItemID? {
    var item = ItemID.form
    for (repeating, place) in zip(form.repeats(holding: step), places) {
      let items = walker.sheet.items.items(of: ListID(repeating, in: item))
      guard items.indices.contains(place) else { return nil }
      item = items[place]
    }
    return item
  }

  /// The repeat with this id, and the item at these places that it is in.
  func list(_ id: String, in parents: [Int]) -> (step: Step, parent: ItemID)? {
    guard let step = form.steps.first(where: { $0.id == id }), step.repetition != nil,
      form.repeats(holding: step).count == parents.count + 1, let parent = item(at: parents, holding: step)
    else { return nil }
    return (step, parent)
  }

  /// The depths of the stops of a step in the item at a place, or else of the "add another?" before that place.
  func depths(ofStep id: String, place: Int, in parents: [Int]) -> [Int] {
    guard let step = form.steps.first(where: { $0.id == id }) else { return [] }
    let depth = form.repeats(holding: step).count
    guard depth == 0 ? place == 0 && parents.isEmpty : depth == parents.count + 1 else { return [] }
    let inItem = item(at: parents + [place], holding: step).map { depths(in: step, within: $0) } ?? []
    guard inItem.isEmpty else { return inItem }
    return stack.stops.indices.filter {
      stack.stops[$0].step == step.index && places(of: stack.stops[$0]) == parents + [place]
    }
  }
}

extension Walker {
  func screenID(of page: Page) -> String {
    ScreenID.page(step: scope.form.steps[page.step].id, places: sheet.items.places(of: page.item))
  }

  func answerID(of cell: Cell) -> String {
    ScreenID.answer(to: scope.form.field(at: cell), on: screenID(of: cell.page))
  }
}
