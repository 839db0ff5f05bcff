import FormEngine

/// Knows what has been printed, on a stage that never takes a line back.
struct Narrator {
  /// The last screen whose heading and notes were printed.
  private(set) var printed: FormScreen?

  /// What a screen adds to the last one.
  ///
  /// - Parameters:
  ///   - heading: What to head it with, if it is a new one.
  ///   - items: The items before "add another?"
  mutating func passages(of screen: FormScreen, under heading: String, items: [Passage]) -> [Passage] {
    defer { printed = screen }
    let earlier = printed?.id == screen.id ? printed : nil
    var passages: [Passage] = []
    if earlier == nil { passages = (heading.isEmpty ? [] : [.heading(heading)]) + screen.openingText + items }
    let notesPrinted = Set(earlier?.notes.map(\.id) ?? [])
    passages += screen.notes.filter { !notesPrinted.contains($0.id) }.flatMap(screen.passages)
    return passages + screen.openingOfBlocks(after: earlier?.question?.blocks.compactMap(\.label) ?? [])
  }

  func notes(after answered: AnsweredQuestion) -> [Passage] {
    answered.notesAfter.map { .note(MarkedText($0, isMarkdown: printed?.usesMarkdown == true)) }
  }
}
