/// Describes the items of a list, for changing and removing them.
extension Navigator {
  /// The last of the items that come before "add another?".
  func listedItems(last count: Int) -> [ReviewSection] {
    guard case .addAnother(let list, _) = stack.top else { return [] }
    let step = form.steps[list.step]
    let items = walker.openList.items
    let parents = walker.sheet.items.places(of: list.parent)
    return items.indices.suffix(max(0, count)).map { place in
      ReviewSection(
        step: step.id, item: place, parents: parents, depth: 0,
        title: scope.formatter.name(of: items[place], in: step).text,
        rows: [], canRemove: canRemoveItem(from: step, having: items.count))
    }
  }

  /// What goes with an item, a sentence for each kind of loss.
  func lossesOnRemovingItem(at place: Int, from step: Step, in parent: ItemID) -> [String] {
    let list = ListID(step, in: parent)
    guard let item = walker.sheet.items.items(of: list).dropFirst(place).first else { return [] }
    let known = outlook
    let asked = (known.survey?.asked ?? []).filter(\.isAnswered).map(\.cell)
    let choosing = Set(
      walker.sheet.cells(choosingFrom: list, in: form).filter {
        walker.sheet.places(chosenAt: $0, in: form).contains(place)
      })
    // A spread over chosen items has an item of its own that stands for this one.
    let standIns = choosing.filter { form.steps[$0.page.step].repetition?.spread?.field === form.field(at: $0) }
    let lost = Set([item] + standIns.map(\.page.item))
    let inside = asked.filter { !lost.isDisjoint(with: walker.sheet.items.lineage(of: $0.page.item)) }

    let innerItems = inside.map(\.page).uniqued().compactMap { nameOfItem(holding: $0, within: step) }
    let elsewhere = inside.filter { !step.span.contains($0.page.step) }
    let askedAgain =
      asked.filter { choosing.contains($0) && !inside.contains($0) }.map(known.label)
      + dependants(of: list).filter { $0.length > 0 }.map { scope.formatter.name(of: form.steps[$0.list.step]) }
    let losses: [(Message, [String])] = [
      (.removalTakesItems, innerItems), (.removalTakesAnswers, elsewhere.map(known.label)),
      (.removalAsksAgain, askedAgain),
    ]
    return losses.filter { !$1.isEmpty }.map { message, names in
      let names = names.uniqued()
      let listed = names.prefix(8).map { "“\($0)”" } + (names.count > 8 ? ["…"] : [])
      return scope.wording.say(message, listed.joined(separator: scope.wording.language.listSeparator))
    }
  }

  /// The name of the item, one level inside a repeat, that a page belongs to.
  private func nameOfItem(holding page: Page, within step: Step) -> String? {
    guard step.span.contains(page.step) else { return nil }
    let inner = form.repeats(holding: form.steps[page.step]).first { $0.index > step.index }
    return inner.map { walker.scope(on: page).formatter.nameOfItem(in: $0) }
  }
}
