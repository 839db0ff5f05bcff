/// The items of every repeat, on the route or not: each with its list, its place there and its answers.
struct ItemTable: Sendable {
  private struct Row: Sendable {
    let list: ListID
    let fieldCount: Int32
    var place: Int32
    /// Empty until the first is stored, so that a long list costs only what has been answered.
    var answers: [Answer] = []
  }

  private var rows: [Row] = []
  private var members: [ListID: [ItemID]] = [:]

  /// An item's place in its list, from 0. The form itself counts as a first item.
  func place(of item: ItemID) -> Int { item == .form ? 0 : Int(rows[Int(item.row)].place) }

  /// A list's items, up to the last that holds an answer.
  func answeredItems(of list: ListID) -> ArraySlice<ItemID> {
    let items = members[list] ?? []
    let last = items.lastIndex { item in rows[Int(item.row)].answers.contains { $0.state != .unanswered } }
    return items.prefix(last.map { $0 + 1 } ?? 0)
  }

  /// Whether an item is still in its list.
  func contains(_ item: ItemID) -> Bool {
    guard item != .form else { return true }
    let items = members[rows[Int(item.row)].list] ?? []
    return place(of: item) < items.count && items[place(of: item)] == item
  }

  /// The item at a place that the list is known to have.
  func item(at place: Int, in list: ListID) -> ItemID { members[list, default: []][place] }

  /// Makes sure that a repeat's list has at least so many items, and returns all that it has.
  @discardableResult
  mutating func makeItems(_ count: Int, in list: ListID, of step: Step) -> [ItemID] {
    if let items = members[list], count <= items.count { return items }
    var items = members.removeValue(forKey: list) ?? []
    while items.count < count {
      rows.append(Row(list: list, fieldCount: Int32(step.fields.count), place: Int32(items.count)))
      items.append(ItemID(row: Int32(rows.count - 1)))
    }
    members[list] = items
    return items
  }

  subscript(offset: Int, in item: ItemID) -> Answer {
    get { rows[Int(item.row)].answers.isEmpty ? Answer() : rows[Int(item.row)].answers[offset] }
    set {
      let row = Int(item.row)
      if rows[row].answers.isEmpty { rows[row].answers = Array(repeating: Answer(), count: Int(rows[row].fieldCount)) }
      rows[row].answers[offset] = newValue
    }
  }

  /// Removes the items at these places, with their answers. Later ones move up and keep theirs.
  mutating func removeItems(at places: some RangeExpression<Int>, from list: ListID) {
    guard var items = members.removeValue(forKey: list) else { return }
    let removed = places.relative(to: 0..<Int.max).clamped(to: items.indices)
    for item in items[removed] { rows[Int(item.row)].answers = [] }
    items.removeSubrange(removed)
    for (place, item) in items.enumerated() { rows[Int(item.row)].place = Int32(place) }
    members[list] = items
  }

  mutating func updateAnswers(_ transform: (Answer) -> Answer) {
    for row in rows.indices { rows[row].answers = rows[row].answers.map(transform) }
  }
}
