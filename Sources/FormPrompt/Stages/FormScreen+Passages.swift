import FormEngine

extension FormScreen {
  /// The one question of a ``FormSession/questionScreen``.
  var question: FormQuestion? { questions.last { $0.type != .note } }

  var notes: [FormQuestion] { questions.filter { $0.type == .note } }

  func marked(_ text: String) -> MarkedText { MarkedText(text, isMarkdown: usesMarkdown) }

  /// Where the person is, such as "Ana › Job 2".
  var heading: String { headings.joined(separator: " › ") }

  /// The step's own text, which a repeat of fields shows only once.
  var openingText: [Passage] {
    guard let text, list != step || item ?? itemCount ?? 0 == 0 else { return [] }
    return [.prose(marked(text))]
  }

  /// A note with its picture, or a value that is shown under its label.
  func passages(of note: FormQuestion) -> [Passage] {
    let text = note.valueText.map { MarkedText(words.line(note.label, $0), isMarkdown: false) } ?? marked(note.label)
    return [.note(text)] + (note.image.map { [.text(words.describe($0), .quiet)] } ?? [])
  }

  /// The labels and help of the blocks that the question is in, but for those that have been shown.
  func openingOfBlocks(after shown: [String]) -> [Passage] {
    let blocks = question?.blocks.filter { $0.label != nil || $0.help != nil } ?? []
    let known = zip(blocks, shown).prefix { $0.label == $1 }.count
    return blocks.dropFirst(known).flatMap { block in
      [block.label.map { Passage.subheading($0, depth: 0) }, block.help.map { .prose(marked($0), .quiet) }].compactMap {
        $0
      }
    }
  }

  var isCompleted: Bool { outcome == "completed" }

  /// The words of the `end` step that was reached. A completed form has them once submitted.
  var ending: [Passage] {
    guard let outcome, step != nil, kind == .finished || !isCompleted else { return [] }
    return [.heading(title ?? ""), .prose(marked(text ?? outcome), .warning)]
  }

  var confirmation: [Passage] {
    guard kind == .finished, step == nil else { return [] }
    return [title.map(Passage.heading), text.map { .prose(marked($0)) }].compactMap { $0 }
  }
}

extension FormCover {
  var passages: [Passage] {
    [title.map(Passage.heading), text.map { .prose(MarkedText($0, isMarkdown: usesMarkdown), .quiet) }].compactMap {
      $0
    }
  }
}

extension FormWords {
  func orBlank(_ answer: String) -> String { answer.isEmpty ? leftBlank : answer }

  func describe(_ image: FormQuestion.Image) -> String { say(.picture(words: image.alt, address: image.url)) }
}

extension FormSession {
  /// The items before "add another?" that the prompt lists. Any earlier ones are in the review.
  var itemsToList: [ReviewSection] { listedItems(last: 30) }

  /// Those items under their numbers.
  var listOfItems: [Passage] { itemsToList.map { .row(number: ($0.item ?? 0) + 1, label: $0.title ?? "", value: nil) } }
}
