import FormEngine

/// What the full screen shows above a prompt. It is drawn from the session each time, so it is never stale.
struct Transcript {
  let screen: FormScreen
  let session: FormSession
  /// Whether nobody has had the chance to read the notes that end the last question's page.
  let showsClosingNotes: Bool

  private static let mostAnswers = 60

  var passages: [Passage] {
    if screen.kind == .text {
      // A page to read has the screen to itself.
      return (screen.canGoBack ? [] : session.cover.passages) + currentPage(after: [])
    }
    let answers = session.answered(last: Self.mostAnswers)
    let earlier = answers.prefix { $0.screenID != screen.id }
    var passages = answers.count < Self.mostAnswers ? session.cover.passages : []
    // Words already read on earlier pages would only crowd the answers out.
    for (index, answer) in earlier.enumerated() {
      if index == 0 || earlier[index - 1].screenID != answer.screenID { passages.append(.heading(answer.title ?? "")) }
      passages.append(passage(for: answer))
    }
    if showsClosingNotes, let last = answers.last { passages += last.notesAfter.map(Passage.note) }
    guard screen.kind != .another || screen.itemCount == 0 else { return passages }
    return passages + currentPage(after: answers.dropFirst(earlier.count))
  }

  private func currentPage(after answers: ArraySlice<AnsweredQuestion>) -> [Passage] {
    var passages = [Passage.heading(screen.itemTitle ?? screen.title ?? "")] + screen.openingText
    var notesShown = 0
    for answer in answers {
      passages += answer.notesBefore.dropFirst(notesShown).map(Passage.note)
      passages.append(passage(for: answer))
      notesShown = answer.notesBefore.count
    }
    return passages + screen.notes.dropFirst(notesShown).map { .note($0.label) }
  }

  private func passage(for answer: AnsweredQuestion) -> Passage {
    .answer(label: answer.label, value: screen.words.orBlank(answer.text))
  }
}
