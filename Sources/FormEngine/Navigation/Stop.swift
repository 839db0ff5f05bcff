/// A point on the route at which a person may be asked something.
enum Stop: Equatable, Sendable {
  case question(Cell)
  /// A page with something to read and nothing to answer.
  case text(Page)
  /// "Add another?", after so many items.
  case addAnother(ListID, after: Int32)
  /// The review: at the `end` step with this index, or else after the last step.
  case end(step: Int32?)

  var cell: Cell? {
    guard case .question(let cell) = self else { return nil }
    return cell
  }

  /// The page that it is on. "Add another?" and the end are on none.
  var page: Page? {
    switch self {
    case .question(let cell): cell.page
    case .text(let page): page
    case .addAnother, .end: nil
    }
  }

  /// The innermost item that it is in.
  var item: ItemID {
    if case .addAnother(let list, _) = self { return list.parent }
    return page?.item ?? .form
  }

  /// The index of its step.
  var step: Int? {
    switch self {
    case .question(let cell): cell.page.step
    case .text(let page): page.step
    case .addAnother(let list, _): list.step
    case .end(let step): step.map(Int.init)
    }
  }

  var isEnd: Bool {
    guard case .end = self else { return false }
    return true
  }

  func sharesScreen(with other: Stop) -> Bool {
    guard let page else { return self == other }
    return page == other.page
  }
}
