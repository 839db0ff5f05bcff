import FormEngine

/// Change and Remove, for each item before "add another?".
struct ItemActions {
  private struct Action {
    let change: Change
    /// The words that ask for it, in the person's language and in English.
    let verbs: [String]
    let number: Int
    let title: String
  }

  private var actions: [Action] = []

  init(for items: [ReviewSection], words: FormWords) {
    for item in items {
      let number = (item.item ?? 0) + 1
      let title = item.title ?? ""
      actions.append(Action(change: .editItem(item), verbs: [words.change, "change"], number: number, title: title))
      if item.canRemove {
        actions.append(Action(change: .remove(item), verbs: [words.remove, "remove"], number: number, title: title))
      }
    }
  }

  var entries: [Menu.Entry] {
    actions.map { Menu.Entry(label: "\($0.verbs[0]) \($0.number): \($0.title)".printable, verb: $0.verbs[0]) }
  }

  func change(at index: Int) -> Change? { actions.indices.contains(index) ? actions[index].change : nil }

  /// The one action that a text such as "remove 2" or "change Ana" names.
  func index(meantBy text: String) -> Int? {
    let typed = text.searchKey
    let found = actions.indices.filter { index in
      let action = actions[index]
      guard let verb = action.verbs.map(\.searchKey).first(where: typed.hasPrefix), typed != verb else { return false }
      let rest = String(typed.dropFirst(verb.count))
      if let number = Int(rest) { return number == action.number }
      return action.title.searchKey.hasPrefix(rest) || rest == "\(action.number)\(action.title)".searchKey
    }
    return found.count == 1 ? found[0] : nil
  }
}
