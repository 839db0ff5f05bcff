/// What has been said about the length of a list.
struct ListAnswer: Equatable, Sendable {
  /// How many items are on the route. Any others are set aside.
  var count = 0
  /// Whether the person has said that there are no more.
  var isClosed = false
  /// The item counts at which "add another?" has been gone back over.
  var reopened: Set<Int> = []
  /// Whether the items came from a document, and have not yet been gone through.
  var isSupplied = false
  /// Whether what was supplied was no list, so that nothing about it can be judged.
  var isFaulty = false
}

/// Every answer given so far, on the route or not. Nothing here is trusted: each is read again when it is reached.
package struct AnswerSheet: Sendable {
  /// What something was before it was changed.
  private enum Change: Sendable {
    case answer(column: Int, ItemID, Answer)
    case list(ListID, ListAnswer?)
    case page(Page, wasRead: Bool)
    case order(ListID, [ItemID])
  }

  /// The answers that are in no repeat, by slot.
  private var answers: [Answer]
  var items = ItemTable()
  private(set) var lists: [ListID: ListAnswer] = [:]
  /// The pages of text that have been read.
  private(set) var readPages: Set<Page> = []
  /// What each ``Answer/basis`` stands for. It only grows, so there is nothing in it to undo.
  var bases: [FormValue] = []
  /// Set while changes may have to be undone. A copy of the sheet would do too, at the cost of all its answers.
  private var journal: [Change]?

  init(_ form: CompiledForm) { answers = Array(form.slotCount, copiesOf: Answer()) }

  /// The sheet without what was half-typed, which nobody has offered as an answer.
  package var withoutTyped: AnswerSheet {
    func cleared(_ answer: Answer) -> Answer { answer.state == .typed ? Answer() : answer }
    var copy = self
    copy.answers = answers.map(cleared)
    copy.items.updateAnswers(cleared)
    return copy
  }

  /// How many answers are in the state `given`.
  var givenCount: Int { answers.count { $0.state == .given } + items.givenCount }

  subscript(field: Field, in item: ItemID) -> Answer {
    get { self[item == .form ? field.slot : field.column, in: item] }
    set { self[item == .form ? field.slot : field.column, in: item] = newValue }
  }

  private subscript(column: Int, in item: ItemID) -> Answer {
    get { item == .form ? answers[column] : items[column, in: item] }
    set {
      if journal != nil { record(.answer(column: column, item, self[column, in: item])) }
      if item == .form {
        answers[column] = newValue
      } else {
        items[column, in: item] = newValue
      }
    }
  }

  /// Stores the answer to a field that is in no repeat.
  mutating func give(_ value: consuming FormValue, at slot: Int) {
    assert(journal == nil)
    answers[slot] = Answer(value)
  }

  subscript(list: ListID) -> ListAnswer {
    get { lists[list] ?? ListAnswer() }
    set {
      let earlier = lists.updateValue(newValue, forKey: list)
      record(.list(list, earlier))
    }
  }

  mutating func reorder(_ list: ListID, as order: [ItemID]) {
    record(.order(list, items.items(of: list)))
    items.reorder(list, as: order)
  }

  mutating func mark(_ page: Page, asRead isRead: Bool) {
    record(.page(page, wasRead: readPages.contains(page)))
    if isRead {
      readPages.insert(page)
    } else {
      readPages.remove(page)
    }
  }

  /// Has a stop asked again when it is next reached, with what was said there on offer.
  mutating func reopen(_ stop: Stop, in form: CompiledForm) {
    switch stop {
    case .question(let cell):
      let field = form.field(at: cell)
      if self[field, in: cell.page.item].state == .given { self[field, in: cell.page.item].state = .offered }
    case .text(let page):
      mark(page, asRead: false)
    case .addAnother(let list, let count):
      self[list].reopened.insert(Int(count))
    case .end:
      break
    }
  }

  // MARK: Undoing

  mutating func beginChanges() {
    assert(journal == nil, "changes do not nest")
    journal = []
    journal?.reserveCapacity(8)
  }

  mutating func keepChanges() { journal = nil }

  mutating func undoChanges() {
    let changes = journal ?? []
    journal = nil
    for change in changes.reversed() {
      switch change {
      case .answer(let column, let item, let answer): self[column, in: item] = answer
      case .list(let list, let answer): lists[list] = answer
      case .page(let page, let wasRead): mark(page, asRead: wasRead)
      case .order(let list, let order):
        // Items that have been made since stay, empty, at the end.
        items.reorder(list, as: (order + items.items(of: list)).uniqued())
      }
    }
  }

  private mutating func record(_ change: Change) { journal?.append(change) }
}
