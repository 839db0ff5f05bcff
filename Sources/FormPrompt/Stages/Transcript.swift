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
      let previous = index > 0 ? earlier[index - 1] : nil
      let goesOn = previous.map { $0.screenID == answer.screenID || $0.title == answer.title } ?? false
      if !goesOn { passages.append(.heading(answer.title ?? "")) }
      passages += self.passages(for: answer, after: goesOn ? previous : nil)
    }
    if showsClosingNotes, let last = answers.last { passages += last.notesAfter.map { .note(screen.marked($0)) } }
    return passages + currentPage(after: answers.dropFirst(earlier.count)) + session.listOfItems
  }

  private func currentPage(after answers: ArraySlice<AnsweredQuestion>) -> [Passage] {
    let hasOwnLines =
      !screen.heading.isEmpty || !screen.openingText.isEmpty || !screen.notes.isEmpty || !answers.isEmpty
    var passages = (hasOwnLines ? [Passage.heading(screen.heading)] : []) + screen.openingText
    var previous: AnsweredQuestion?
    for answer in answers {
      passages += answer.notesBefore.dropFirst(previous?.notesBefore.count ?? 0).map { .note(screen.marked($0)) }
      passages += self.passages(for: answer, after: previous)
      previous = answer
    }
    passages += screen.notes.dropFirst(previous?.notesBefore.count ?? 0).flatMap(screen.passages)
    return passages + screen.openingOfBlocks(after: previous?.blockLabels ?? [])
  }

  private func passages(for answer: AnsweredQuestion, after previous: AnsweredQuestion?) -> [Passage] {
    let known = zip(answer.blockLabels, previous?.blockLabels ?? []).prefix { $0 == $1 }.count
    return answer.blockLabels.dropFirst(known).map { .subheading($0, depth: 0) }
      + [.answer(label: answer.label, value: screen.words.orBlank(answer.text))]
  }
}
