/// What losing an item does to the repeats whose `count` reads its list. They are tied to no other.
extension Navigator {
  /// One list of such a repeat.
  struct Dependant {
    let list: ListID
    let length: Int
    /// How many items the list that it reads has, or `nil` if it may count those of other lists.
    let sourceLength: Int?

    var hasOneItemForEach: Bool { length == sourceLength }

    /// The first of its items that may have been about the item at this place.
    func firstPlace(about place: Int) -> Int { sourceLength.map { max(0, place - max(0, $0 - length)) } ?? 0 }
  }

  /// From the place that is lost, answers are asked again.
  ///
  /// With one item for each, the item at that place goes too, so that each answer is offered to its owner.
  mutating func updateRepeats(countedFrom source: ListID, forRemovalAt place: Int) {
    for dependant in dependants(of: source) {
      if dependant.hasOneItemForEach {
        walker.sheet.removeItems(at: place..<(place + 1), from: dependant.list, in: form)
        if walker.sheet[dependant.list].count > place { walker.sheet[dependant.list].count -= 1 }
      }
      walker.sheet.reopenItems(of: dependant.list, from: dependant.firstPlace(about: place), in: form)
    }
  }

  /// Items that were set aside are about to be discarded, and a new item must not inherit what was said of them.
  mutating func updateRepeats(countedFrom source: ListID, forDiscardingFrom place: Int) {
    for dependant in dependants(of: source) {
      if dependant.hasOneItemForEach {
        walker.sheet.removeItems(at: place..<Int.max, from: dependant.list, in: form)
      } else {
        walker.sheet.reopenItems(of: dependant.list, from: dependant.length, in: form)
      }
    }
  }

  func dependants(of source: ListID) -> [Dependant] {
    let step = form.steps[source.step]
    let repeats = form.repeats(countedFrom: step)
    guard !repeats.isEmpty else { return [] }
    let known = outlook.walker
    func length(of list: ListID) -> Int {
      let step = form.steps[list.step]
      if list.parent == .form, let slot = step.repetition?.listSlot, !known.scope[slot].isUnknown {
        return known.scope[slot].elements.count
      }
      return walker.sheet[list].count
    }
    let holdsLists = form.steps[step.span].dropFirst().contains { $0.repetition != nil }
    return repeats.flatMap { dependant in
      let shared = innermostItem(around: source, holding: dependant)
      let isBeside = shared == source.parent
      let countsItems = isBeside && (!holdsLists || dependant.repetition?.count?.term.readsOnlyWholeItems == true)
      return walker.sheet.lists(of: dependant, within: shared, in: form).map {
        Dependant(list: $0, length: length(of: $0), sourceLength: countsItems ? length(of: source) : nil)
      }
    }
  }

  /// It is the form if the list and the step share no item.
  private func innermostItem(around list: ListID, holding step: Step) -> ItemID {
    let owners = form.repeats(holding: step).compactMap(\.repetition?.owner)
    let items = walker.sheet.items
    return items.lineage(of: list.parent).last { owners.contains(items.list(of: $0).step) } ?? .form
  }
}

extension Term {
  /// Whether it counts a list that it names, and not the inner items of one or a number that was worked out before.
  fileprivate var readsOnlyWholeItems: Bool {
    switch self {
    case .call(.size, let operands): if case .slot = operands[0] { true } else { false }
    case .slot, .concatenated: false
    default: operands.allSatisfy(\.readsOnlyWholeItems)
    }
  }
}
