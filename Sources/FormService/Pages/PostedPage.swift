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

  /// The answers by the position of their fields. A default left alone is no answer, so that it can still change.
  func answers(in session: FormSession) -> [FormValue?] {
    let shown = shown
    return session.form.steps[session.cursor.step].fields.map { field in
      guard field.role == .question, shown.contains(field.id) else { return nil }
      let given = texts(.answer, field.id) ?? []
      let keepsSecret = session.holdsSecret(for: field, on: session.cursor) && texts(.clear, field.id) == nil
      if given == texts(.shownDefault, field.id) || given.isEmpty && keepsSecret { return nil }
      return field.selection == .several ? FormValue(given.map { FormValue($0) }) : FormValue(given.first ?? "")
    }
  }

  var another: FormValue {
    FormValue(members: [FormQuestion.anotherKey: FormValue(texts(.answer, FormQuestion.anotherKey)?.first ?? "")])
  }

  /// Whether the answers bring up a question, or a default, that the person has not seen.
  func missesSomething(in kept: FormSession) -> Bool {
    let shown = shown
    return kept.placedQuestions(on: kept.screen).contains { question, position in
      guard !question.isPending else { return false }
      let seen = texts(.shownDefault, question.id)
      let isUntouched = seen == texts(.answer, question.id) ?? []
      return !shown.contains(question.id) || isUntouched && seen != kept.controlValues(of: question, at: position)
    }
  }
}
