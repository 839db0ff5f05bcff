/// The items of every repeat, on the route or not: each with its list, its place there and its answers.
struct ItemTable: Sendable {
  private struct Row: Sendable {
    let list: ListID
    let width: Int32
    var place: Int32
    /// By column. It is empty until the first is stored, so that a long list costs only what has been answered.
    var answers: [Answer] = []
    var innerLists: [ListID] = []
  }

  private var rows: [Row] = []
  private var members: [ListID: [ItemID]] = [:]
  /// How many items there are in lists inside lists.
  private(set) var innerCount = 0

  // MARK: Where an item stands

  /// An item's place in its list, from 0. The form itself counts as a first item.
  func place(of item: ItemID) -> Int { item == .form ? 0 : Int(rows[Int(item.row)].place) }

  func list(of item: ItemID) -> ListID { rows[Int(item.row)].list }

  /// The item and those around it, the outermost first. The form is not among them.
  func lineage(of item: ItemID) -> [ItemID] { item == .form ? [] : lineage(of: list(of: item).parent) + [item] }

  func places(of item: ItemID) -> [Int] { lineage(of: item).map(place) }

  /// The item itself or the one around it that belongs to a repeat, or else the form.
  func item(around item: ItemID, ownedBy owner: Int) -> ItemID {
    item == .form || list(of: item).step == owner ? item : self.item(around: list(of: item).parent, ownedBy: owner)
  }

  func isItem(_ item: ItemID, within outer: ItemID) -> Bool {
    outer == .form || self.item(around: item, ownedBy: list(of: outer).step) == outer
  }

  /// Whether an item is still in its list, and those around it in theirs.
  func contains(_ item: ItemID) -> Bool {
    lineage(of: item).allSatisfy { items(of: list(of: $0)).dropFirst(place(of: $0)).first == $0 }
  }

  // MARK: Lists

  func items(of list: ListID) -> [ItemID] { members[list] ?? [] }

  /// A list's items, up to the last that holds an answer.
  func answeredItems(of list: ListID) -> ArraySlice<ItemID> {
    let items = items(of: list)
    return items.prefix(items.lastIndex(where: holdsAnswers).map { $0 + 1 } ?? 0)
  }

  func holdsAnswers(_ item: ItemID) -> Bool {
    let row = rows[Int(item.row)]
    return row.answers.contains { $0.state != .unanswered }
      || row.innerLists.contains { !answeredItems(of: $0).isEmpty }
  }

  /// Whether a list can have so many items without passing the limit on inner ones.
  func hasRoom(for count: Int, in list: ListID) -> Bool {
    list.parent == .form || innerCount + count - items(of: list).count <= Limits.innerItems
  }

  /// Makes sure that a repeat's list has at least so many items, and returns all that it has.
  @discardableResult
  mutating func makeItems(_ count: Int, in list: ListID, of step: Step) -> [ItemID] {
    if let items = members[list], count <= items.count { return items }
    if members[list] == nil, list.parent != .form { rows[Int(list.parent.row)].innerLists.append(list) }
    var items = members.removeValue(forKey: list) ?? []
    while items.count < count {
      rows.append(Row(list: list, width: Int32(step.repetition?.width ?? 0), place: Int32(items.count)))
      items.append(ItemID(row: Int32(rows.count - 1)))
      if list.parent != .form { innerCount += 1 }
    }
    members[list] = items
    return items
  }

  /// Removes the items at these places, with all that is in them. Later ones move up and keep their answers.
  mutating func removeItems(at places: some RangeExpression<Int>, from list: ListID) {
    guard var items = members[list] else { return }
    let removed = places.relative(to: 0..<Int.max).clamped(to: items.indices)
    for item in items[removed] {
      rows[Int(item.row)].answers = []
      for inner in rows[Int(item.row)].innerLists { removeItems(at: 0..., from: inner) }
    }
    if list.parent != .form { innerCount -= removed.count }
    items.removeSubrange(removed)
    reorder(list, as: items)
  }

  mutating func reorder(_ list: ListID, as items: [ItemID]) {
    for (place, item) in items.enumerated() { rows[Int(item.row)].place = Int32(place) }
    members[list] = items
  }

  // MARK: Answers

  subscript(column: Int, in item: ItemID) -> Answer {
    get { column < rows[Int(item.row)].answers.count ? rows[Int(item.row)].answers[column] : Answer() }
    set {
      let row = Int(item.row)
      let missing = max(column + 1, Int(rows[row].width)) - rows[row].answers.count
      if missing > 0 { rows[row].answers += repeatElement(Answer(), count: missing) }
      rows[row].answers[column] = newValue
    }
  }

  var givenCount: Int { rows.reduce(0) { $0 + $1.answers.count { $0.state == .given } } }

  mutating func updateAnswers(_ transform: (Answer) -> Answer) {
    for row in rows.indices { rows[row].answers = rows[row].answers.map(transform) }
  }
}
