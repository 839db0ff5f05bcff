import FormEngine

extension Interview {
  /// Opens on a card that says how the draft stands. Piped lines resume without asking.
  func offer(_ saved: SavedDraft) throws {
    session = saved.session
    stage.show(page: card(for: saved), of: session)
    while stage.isInteractive {
      switch try pick(from: resumingMenu, asking: words.say(.whatNext)) {
      case 0: return
      case 1: stage.show(page: allAnswers, of: session)
      default: return startAfresh()
      }
    }
  }

  private var resumingMenu: Menu {
    let labels = [words.next, words.say(.seeAnswers), words.startAgain]
    return Menu(labels.map { Menu.Entry(label: $0) }, offered: [0], isNumbered: true) { text in
      let typed = text.caseless
      let found = labels.indices.filter { typed == String($0 + 1) || labels[$0].caseless.hasPrefix(typed) }
      return found.count == 1 ? found : nil
    }
  }

  /// The review, then the answers that wait behind a secret or a new question.
  private var allAnswers: [Passage] {
    var passages = ReviewPage(of: session, words: words, offersChanges: false).passages
    let lastScreen = session.answered(last: 1).first?.screenID
    for section in session.reviewAhead {
      if section.id != lastScreen { passages.append(.heading(section.title ?? "")) }
      passages += section.rows.map { .row(number: nil, label: $0.label, value: $0.text) }
    }
    return passages
  }

  private func card(for saved: SavedDraft) -> [Passage] {
    let screen = session.questionScreen
    var card: [Passage] = [
      .heading(screen.formTitle),
      .text(words.summary(of: screen.progress)),
      .text(words.say(.savedAt(date: saved.date, time: saved.time)), .quiet),
    ]
    // This explains why the draft opens earlier than it was left.
    if let question = screen.question, question.isSecret, !session.reviewAhead.isEmpty {
      card.append(.text(words.say(.secretAskedAgain(question: question.label, kept: saved.report.kept.count))))
    }
    let notes = session.notes(on: saved.report, isFromOtherVersion: saved.isFromOtherVersion)
    return card + notes.prefix(1).map { .text($0, .warning) } + notes.dropFirst().map { .text($0) }
  }
}
