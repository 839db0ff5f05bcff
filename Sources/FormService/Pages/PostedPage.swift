import FormEngine

/// The names of the controls that a question has. No field's id can make one clash with the page's own.
enum Control: String {
  case answer = "q-"
  /// What the question showed of a default that follows from other answers.
  case shownDefault = "d-"
  /// Removes a secret that was given earlier.
  case clear = "c-"

  func name(for id: String) -> String { rawValue + id }
}

/// What a browser posted from one page.
struct PostedPage {
  let fields: [String: [String]]

  subscript(name: String) -> String? { fields[name]?.first }
  var revision: Int { self["revision"].flatMap(Int.init) ?? 0 }

  /// The ids of the questions and notes that the person had in front of them.
  private var shown: Set<String> { Set(fields["shown"] ?? []) }

  func texts(_ control: Control, _ id: String) -> [String]? { fields[control.name(for: id)]?.filter { !$0.isEmpty } }

  /// The answers by their questions' ids. A default left alone is no answer, so that it can still change.
  func answers(to screen: FormScreen) -> [String: FormValue] {
    let shown = shown
    var answers: [String: FormValue] = [:]
    for question in screen.questions where question.type != .note {
      guard shown.contains(question.id) || screen.kind == .another else { continue }
      answers[question.id] = answer(to: question)
    }
    return answers
  }

  private func answer(to question: FormQuestion) -> FormValue? {
    let given = texts(.answer, question.id) ?? []
    if given == texts(.shownDefault, question.id) { return nil }
    if given.isEmpty, question.holdsSecret, texts(.clear, question.id) == nil { return nil }
    if question.type == .multichoice { return FormValue(given.map { FormValue($0) }) }
    return FormValue(given.first ?? "")
  }

  /// Whether the answers bring up a question, or a default, that the person has not seen.
  ///
  /// - Parameter screen: The screen with the posted answers kept.
  func missesSomething(on screen: FormScreen) -> Bool {
    let shown = shown
    return screen.questions.contains { question in
      guard !question.isPending else { return false }
      guard shown.contains(question.id) else { return true }
      let seen = texts(.shownDefault, question.id)
      let isUntouched = seen == texts(.answer, question.id) ?? []
      return isUntouched && seen != question.controlValues
    }
  }
}
