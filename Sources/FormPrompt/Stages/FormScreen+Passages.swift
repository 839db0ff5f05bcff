import FormEngine

extension FormScreen {
  /// The one question of a ``FormSession/questionScreen``.
  var question: FormQuestion? { questions.last { $0.type != .note } }

  var notes: [FormQuestion] { questions.filter { $0.type == .note } }

  /// The step's own text, which a repeat shows only once.
  var openingText: [Passage] {
    guard let text, item ?? itemCount ?? 0 == 0 else { return [] }
    return [.text(text)]
  }

  var isCompleted: Bool { outcome == "completed" }

  /// The words of the `end` step that was reached, if one was. One that completes the form has them once submitted.
  var ending: [Passage] {
    guard let outcome, step != nil, kind == .finished || !isCompleted else { return [] }
    return [.heading(title ?? ""), .text(text ?? outcome, .warning)]
  }
}

extension FormCover {
  var passages: [Passage] {
    [title.map(Passage.heading), text.map { .text($0, .quiet) }].compactMap { $0 }
  }
}

extension FormWords {
  func orBlank(_ answer: String) -> String { answer.isEmpty ? leftBlank : answer }
}
