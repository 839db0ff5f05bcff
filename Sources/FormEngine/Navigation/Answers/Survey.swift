/// Where each answer of a sheet stands, for those who ask.
package struct Survey: Sendable {
  /// The questions on the route, in order, with whether each has an answer.
  package internal(set) var asked: [(cell: Cell, isAnswered: Bool)] = []
  /// The questions off the route that have an answer.
  package internal(set) var setAside: [Cell] = []
  /// In the items of a spread that were not chosen, the fields that hold the value.
  var unchosen: [Cell] = []
  /// The questions whose answer is what `defaultFrom` gives.
  var defaults: [Cell] = []
  /// The questions whose accepted default has changed since.
  var outdated: [Cell] = []
  /// The amounts whose currency has changed since they were given.
  var inOtherCurrency: [Cell] = []
  /// What the host is asked for on the route.
  var lookups: [(cell: Cell, lookup: ChoiceLookup)] = []
  /// The indices of the steps on the route, shown or not. A repeat stands for the steps inside it.
  package internal(set) var route: [Int] = []
  /// The indices of the groups on the route, and of the steps that are on it in some item.
  package internal(set) var visited: Set<Int> = []

  mutating func noteVisit(to step: Step) {
    if step.isOnStack {
      route.append(step.index)
    } else {
      visited.insert(step.index)
    }
  }

  mutating func noteAsked(_ field: Field, isAnswered: Bool, by walker: Walker) {
    let cell = Cell(field, in: walker.item)
    asked.append((cell, isAnswered))
    let answer = walker.sheet[field, in: walker.item]
    if answer.isOutdated(for: field, in: walker.scope) { outdated.append(cell) }
    if answer.isInOtherCurrency(than: field, in: walker.scope) { inOtherCurrency.append(cell) }
    noteLookup(for: field, by: walker)
  }

  /// Notes a question that does not apply, which may be because its look-up has found nothing.
  mutating func noteSkipped(_ field: Field, by walker: Walker) {
    noteSkipped(field, in: walker.item, of: walker.sheet)
    if field.rules.hostChoices?.offered(in: walker.scope)?.choices.isEmpty == true {
      noteLookup(for: field, by: walker)
    }
  }

  private mutating func noteLookup(for field: Field, by walker: Walker) {
    if let lookup = field.rules.hostChoices?.lookup(in: walker.scope) {
      lookups.append((Cell(field, in: walker.item), lookup))
    }
  }

  mutating func noteSkipped(_ field: Field, in item: ItemID, of sheet: AnswerSheet) {
    guard field.role == .question, !sheet[field, in: item].value.isEmptyAnswer else { return }
    setAside.append(Cell(field, in: item))
  }

  /// Notes a step that is off the route in an item, or the items of a repeat from a place on.
  mutating func noteSkipped(_ step: Step, in item: ItemID, fromPlace place: Int = 0, of sheet: AnswerSheet) {
    let items = step.repetition == nil ? [item] : sheet.items.answeredItems(of: ListID(step, in: item)).dropFirst(place)
    for item in items { noteSkipped(contentsOf: step, in: item, of: sheet) }
  }

  /// Notes the items of a list that lie past those on the route.
  mutating func noteEnd(of list: OpenList, in sheet: AnswerSheet) {
    noteSkipped(list.step, in: list.id.parent, fromPlace: list.items.count, of: sheet)
    guard let field = list.step.repetition?.spread?.field else { return }
    let rest = sheet.items.items(of: list.id).dropFirst(list.items.count)
    unchosen += rest.filter { !sheet[field, in: $0].value.isEmptyAnswer }.map { Cell(field, in: $0) }
  }

  mutating func noteSkipped(contentsOf step: Step, in item: ItemID, of sheet: AnswerSheet) {
    for field in step.fields { noteSkipped(field, in: item, of: sheet) }
    for child in step.children { noteSkipped(child, in: item, of: sheet) }
  }
}
