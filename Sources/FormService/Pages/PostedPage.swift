import FormEngine

/// What a browser posted from one page.
struct PostedPage {
  var fields: [String: [String]]
  /// The answers that stand for the files that came with it, by their questions' ids.
  var files: [String: FormValue] = [:]
  /// Why other files that came with it were refused.
  var fileErrors: [AnswerError] = []

  subscript(name: String) -> String? { fields[name]?.first }
  var revision: Int { self["revision"].flatMap(Int.init) ?? 0 }

  /// The page that was asked for in place of going on.
  var detour: String? { [PageRoutes.review, PageRoutes.later].first { $0 == self["action"] } }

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
    if question.type == .file { return files[question.id] ?? texts(.clear, question.id).map { _ in .blank } }
    var given = texts(.answer, question.id) ?? []
    if let move = self["rank"].flatMap(RankingMove.init), move.questionID == question.id {
      given = move.applied(to: given)
    }
    if given == texts(.shownDefault, question.id) { return nil }
    if given.isEmpty, question.holdsSecret, texts(.clear, question.id) == nil { return nil }
    if question.takesSeveral { return FormValue(given) }
    if let text = given.first { return FormValue(text) }
    // A browser posts nothing for a box that is not ticked.
    return FormValue(question.isTickBox ? "false" : "")
  }

  /// What was typed into text boxes, each under the label that it had, but for the questions of this screen.
  func quotes(in words: FormWords, apartFrom screen: FormScreen? = nil) -> [String] {
    var seen = Set(screen?.questions.map(\.id) ?? [])
    return (fields["shown"] ?? []).filter { seen.insert($0).inserted }.compactMap { id in
      guard let label = texts(.label, id)?.first, let text = texts(.answer, id)?.first else { return nil }
      return words.line(label, text)
    }
  }

  /// Whether the answers bring up a question, or a default, that the person has not seen.
  ///
  /// - Parameter screen: The screen with the posted answers kept.
  func missesSomething(on screen: FormScreen) -> Bool {
    let shown = shown
    return screen.questions.contains { question in
      guard !question.isPending else { return false }
      guard shown.contains(question.id) else { return true }
      if showedOtherChoices(than: question) { return true }
      let seen = texts(.shownDefault, question.id)
      let isUntouched = seen == texts(.answer, question.id) ?? []
      return isUntouched && seen != question.controlValues
    }
  }

  /// The ids of the questions that were shown with other choices than they have on this screen, or with none.
  func questionsWithOtherChoices(on screen: FormScreen) -> [String] {
    let shown = shown
    return screen.questions.filter { question in
      guard question.hasChoicesFromHost, shown.contains(question.id) else { return false }
      return question.options.isEmpty || showedOtherChoices(than: question)
    }.map(\.id)
  }

  private func showedOtherChoices(than question: FormQuestion) -> Bool {
    question.hasChoicesFromHost && texts(.shownChoices, question.id) != [question.choicesMark]
  }

  /// The session after a button that adds, changes or removes an item, if one of those was pressed.
  func changeOfList(in session: FormSession) -> FormSession? {
    var session = session
    if let list = self["add"].map(ItemAddress.init) {
      session.addItem(to: list.step, in: list.places)
    } else if let item = self["change"].map(ItemAddress.init) {
      session.edit(step: item.step, item: item.item, in: item.parents)
    } else if let item = self["remove"].map(ItemAddress.init) {
      session.removeItem(item.item, from: item.step, in: item.parents)
    } else {
      return nil
    }
    return session
  }
}

extension PostedPage {
  init(body: some Sequence<UInt8>) throws {
    guard let fields = URLEncoding.fields(in: Array(body)) else {
      throw Refusal.malformed("The body is not a URL-encoded form in UTF-8")
    }
    self.init(fields: fields)
  }
}
