/// Moving and removing items. An answer that chose an item is its place, so it has to move too.
extension AnswerSheet {
  /// Removes the items at these places. An answer that chose one of them is asked again.
  mutating func removeItems(at places: Range<Int>, from list: ListID, in form: CompiledForm) {
    let count = items.items(of: list).count
    let removed = places.clamped(to: 0..<count)
    guard !removed.isEmpty else { return }
    renumberChoices(from: list, in: form) { place in
      if removed.contains(place) { return nil }
      return place < removed.lowerBound ? place : place - removed.count
    }
    items.removeItems(at: removed, from: list)
  }

  /// Has the items of a list asked again from a place on, and so too the answers that chose one of them.
  mutating func reopenItems(of list: ListID, from place: Int, in form: CompiledForm) {
    for item in items.answeredItems(of: list).dropFirst(place) {
      for cell in cells(within: item, in: form) { reopen(.question(cell), in: form) }
    }
    reopenChoices(from: list, atOrAfter: place, in: form)
  }

  private mutating func reopenChoices(from list: ListID, atOrAfter place: Int, in form: CompiledForm) {
    for cell in cells(choosingFrom: list, in: form)
    where places(chosenAt: cell, in: form).contains(where: { $0 >= place }) {
      reopen(.question(cell), in: form)
    }
  }

  /// Puts the items of a spread in the order of its values, making those that are missing. The others come last.
  ///
  /// - Returns: The places of the values that more than one item stood for. The first of those items is kept.
  mutating func arrange(_ list: ListID, of step: Step, by values: [Value], in scope: Scope) -> [Int] {
    guard let field = step.repetition?.spread?.field else { preconditionFailure("only a spread is arranged") }
    let isSupplied = self[list].isSupplied
    let earlier = items.items(of: list)
    let places = Dictionary(values.enumerated().map { ($1, $0) }) { first, _ in first }
    var chosen = [ItemID?](repeating: nil, count: values.count)
    var doubled: [Int] = []
    for (position, item) in earlier.enumerated() {
      let given = self[field, in: item].value
      var place = (try? AnswerReader.read(given, for: field, style: .data, in: scope)).flatMap { places[$0] }
      // In a document, an item without its value stands for the one at its place.
      if given.isEmptyAnswer, isSupplied, position < values.count, items.holdsAnswers(item) { place = position }
      guard let place else { continue }
      if chosen[place] == nil {
        chosen[place] = item
      } else {
        doubled.append(place)
        self[field, in: item] = Answer()
      }
    }
    var spare = items.makeItems(earlier.count + chosen.count { $0 == nil }, in: list, of: step)[earlier.count...]
    let arranged = chosen.map { $0 ?? spare.removeFirst() }
    for (item, value) in zip(arranged, values) { self[field, in: item] = Answer(field.shape.written(value)) }
    self[list] = ListAnswer(count: values.count, isClosed: true)
    guard !items.items(of: list).starts(with: arranged) else { return doubled }

    reorder(list, as: (arranged + earlier).uniqued())
    if !isSupplied {
      let moved = earlier.map(items.place)
      renumberChoices(from: list, in: scope.form) { $0 < moved.count ? moved[$0] : $0 }
    } else if Set(arranged) != Set(earlier) {
      // A document's choices count places in the order of its own result, and a person may have chosen other values.
      reopenChoices(from: list, atOrAfter: 0, in: scope.form)
    }
    return doubled
  }

  /// The questions of an item and of the items inside it, with those that `each` steps add.
  func cells(within item: ItemID, in form: CompiledForm) -> [Cell] {
    let contents = form.contents(of: form.steps[items.list(of: item).step])
    let inner = contents.lists.flatMap { items.items(of: ListID($0, in: item)) }
    return contents.fields.filter { $0.role == .question }.map { Cell($0, in: item) }
      + inner.flatMap { cells(within: $0, in: form) }
  }

  /// Where the answers stand that may be places in a list.
  func cells(choosingFrom list: ListID, in form: CompiledForm) -> [Cell] {
    form.choosers[list.step, default: []].flatMap { field in
      items(ownedBy: field.owner, within: list.parent, in: form).map { Cell(field, in: $0) }
    }
  }

  /// The places from 0 that the answer at a cell has chosen.
  func places(chosenAt cell: Cell, in form: CompiledForm) -> [Int] {
    self[form.field(at: cell), in: cell.page.item].value.parts.compactMap(\.chosenPlace)
  }

  /// - Parameter newPlace: The place that an item has moved to, or `nil` if it is gone.
  private mutating func renumberChoices(from list: ListID, in form: CompiledForm, newPlace: (Int) -> Int?) {
    for cell in cells(choosingFrom: list, in: form) {
      let field = form.field(at: cell)
      let old = self[field, in: cell.page.item]
      guard old.value.parts.contains(where: { $0.chosenPlace != nil }) else { continue }
      let parts = old.value.parts.compactMap { part in
        part.chosenPlace.map { newPlace($0).map { FormValue($0 + 1) } } ?? part
      }
      guard let first = parts.first else {
        self[field, in: cell.page.item] = Answer()
        continue
      }
      let hasLostOne = parts.count < old.value.parts.count && old.state == .given
      let value = old.value.list == nil ? first : FormValue(parts)
      self[field, in: cell.page.item] = Answer(value.concealed(field.isSensitive), hasLostOne ? .offered : old.state)
    }
  }
}

extension FormValue {
  fileprivate var chosenPlace: Int? { spelling.flatMap { Int($0.caseless) }.flatMap { $0 > 0 ? $0 - 1 : nil } }
}
