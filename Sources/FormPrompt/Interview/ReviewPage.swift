import FormEngine

/// The answers so far, with a number for each change that can be made to them.
struct ReviewPage {
  enum Change {
    case edit(id: String)
    case add(step: String)
    case remove(step: String, item: Int)
  }

  private(set) var passages: [Passage] = []
  private(set) var changes: [Change] = []
  private let offersChanges: Bool

  init(of session: FormSession, words: FormWords, offersChanges: Bool) {
    self.offersChanges = offersChanges
    let screen = session.questionScreen
    for section in screen.kind == .review ? screen.review : session.review {
      let title = section.title ?? ""
      passages.append(.heading(title))
      for row in section.rows {
        let number = row.isComputed ? nil : number(for: .edit(id: row.id))
        passages.append(.row(number: number, label: row.label, value: words.orBlank(row.text)))
      }
      if section.canRemove, let item = section.item {
        offer(.remove(step: section.step, item: item), as: words.removal(of: title))
      }
      if let label = section.addLabel { offer(.add(step: section.step), as: label) }
    }
    passages += screen.ending
  }

  private mutating func offer(_ change: Change, as label: String) {
    if let number = number(for: change) { passages.append(.row(number: number, label: label, value: nil)) }
  }

  private mutating func number(for change: Change) -> Int? {
    guard offersChanges else { return nil }
    changes.append(change)
    return changes.count
  }

  /// The change that a typed number stands for.
  func change(numbered text: String) -> Change? {
    guard let number = Int(text.caseless), number >= 1, number <= changes.count else { return nil }
    return changes[number - 1]
  }
}
