import FormEngine

/// Something that a person asks to change, from the review or from a list.
enum Change {
  case edit(id: String)
  case editItem(ReviewSection)
  case add(to: ReviewSection)
  case remove(ReviewSection)
}

/// The answers so far, with a number for each change that can be made to them.
struct ReviewPage {
  private(set) var passages: [Passage] = []
  private var followsUntitled = false
  private(set) var changes: [Change] = []
  private let words: FormWords
  private let offersChanges: Bool

  /// - Parameter sections: What to show in place of the session's own review.
  init(of session: FormSession, words: FormWords, offersChanges: Bool, sections: [ReviewSection]? = nil) {
    self.words = words
    self.offersChanges = offersChanges
    let screen = session.questionScreen
    // What can be done to an item comes after all that is inside it.
    var open: [ReviewSection] = []
    for section in sections ?? (screen.kind == .review ? screen.review : session.review) {
      while let last = open.last, last.depth >= section.depth { close(open.removeLast()) }
      begin(section)
      open.append(section)
    }
    for section in open.reversed() { close(section) }
    passages += screen.ending
  }

  private mutating func begin(_ section: ReviewSection) {
    let isUntitled = section.depth == 0 && section.title == nil
    defer { followsUntitled = isUntitled }
    if section.depth == 0 {
      // Steps with no titles, as a typed form has, read as one list.
      if !(isUntitled && followsUntitled) { passages.append(.heading(section.title ?? "")) }
    } else if let title = section.title {
      passages.append(.subheading(title, depth: section.depth))
    }
    var blocks: [String] = []
    for row in section.rows {
      if row.blockLabels != blocks, !row.blockLabels.isEmpty {
        passages.append(.subheading(row.blockLabels.joined(separator: " › "), depth: section.depth + 1))
      }
      blocks = row.blockLabels
      let number = row.isComputed ? nil : number(for: .edit(id: row.id))
      let depth = section.depth + (blocks.isEmpty ? 0 : 1)
      passages.append(.row(number: number, label: row.label, value: words.orBlank(row.text), depth: depth))
    }
  }

  private mutating func close(_ section: ReviewSection) {
    if section.canRemove { offer(.remove(section), as: words.removal(of: section.title ?? ""), depth: section.depth) }
    if let label = section.addLabel { offer(.add(to: section), as: label, depth: section.depth) }
  }

  private mutating func offer(_ change: Change, as label: String, depth: Int) {
    if let number = number(for: change) {
      passages.append(.row(number: number, label: label, value: nil, depth: depth))
    }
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
