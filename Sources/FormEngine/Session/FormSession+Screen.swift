extension FormSession {
  /// What to show now.
  public var screen: FormScreen { screen(asking: pageQuestions) }

  /// What to show now if questions are asked one at a time: the current one, after the notes above it.
  public var questionScreen: FormScreen {
    screen(
      asking: pageQuestions.filter { note in
        note.type == .note
          && form.steps[cursor.step].fields[..<cursor.field].contains { $0.id == note.id && scope[$0.slot].isPresent }
      } + (question.map { [$0] } ?? []))
  }

  private func screen(asking pageQuestions: @autoclosure () -> [FormQuestion]) -> FormScreen {
    let step = isAtEnd ? ending : form.steps[cursor.step]
    let isItem = step?.repetition != nil && cursor.field >= 0
    let kind: FormScreen.Kind =
      isFinished
      ? .finished
      : isAtEnd ? .review : cursor.field == Position.decision ? .another : field(at: cursor) == nil ? .text : .questions
    return FormScreen(
      kind: kind, step: step?.id, item: isItem ? cursor.item : nil,
      itemTitle: isItem ? step.map { itemTitle(cursor.item, of: $0) } : nil, title: title,
      text: step?.text?.render(in: scope), meta: step?.meta, progress: progress,
      questions: isAtEnd ? [] : kind == .another ? [anotherQuestion] : pageQuestions(), errors: errors,
      review: isAtEnd ? review : [], outcome: isAtEnd ? ending?.outcome ?? Step.completed : nil,
      canGoBack: !isFinished && trail.first?.sharesPage(with: cursor) == false,
      itemCount: kind == .another ? cursor.item : nil, isBlocked: isBlocked && !errors.isEmpty,
      formTitle: form.title?.render(in: scope) ?? form.id, words: FormWords(scope.wording))
  }

  package func itemTitle(_ item: Int, of step: Step) -> String {
    "\(scope.formatter.noun(of: step).capitalisingFirst) \(item + 1)"
  }

  /// The question at the cursor.
  package var question: FormQuestion? {
    if cursor.field == Position.decision { return anotherQuestion }
    guard let field = field(at: cursor) else { return nil }
    let step = form.steps[cursor.step]
    return QuestionBuilder.question(
      for: field, path: path(of: cursor), answer: sheet[field, in: step, item: cursor.item], isPending: false, in: scope
    )
  }

  private var anotherQuestion: FormQuestion {
    QuestionBuilder.addAnother(
      label: anotherLabel(in: form.steps[cursor.step]), path: path(of: cursor), offer: offersAnother,
      wording: scope.wording)
  }

  /// Tries the page out with the values on offer, to see which of its questions apply.
  private var pageQuestions: [FormQuestion] {
    let step = form.steps[cursor.step]
    var scope = scope.trying(step)
    var questions = [FormQuestion]()
    var open = Scope?.none
    questions.reserveCapacity(step.fields.count)
    for field in step.fields {
      let verdict = field.applies(in: scope)
      scope[field.slot] = verdict.isFalse ? .absent : .undecided
      guard !verdict.isFalse || mayApply(field, in: step, whenOpen: &open) else { continue }
      let answer = sheet[field, in: step, item: cursor.item]
      if field.role != .computed {
        questions.append(
          QuestionBuilder.question(
            for: field, path: step.path(of: field, item: cursor.item), answer: answer, isPending: !verdict.isTrue,
            in: scope))
      }
      guard verdict.isTrue, field.role == .computed || answer.state != .unanswered || field.hasDefault else { continue }
      try? AnswerReader.fill(field, given: answer.given, style: answer.state == .typed ? .typed : .data, in: &scope)
    }
    return questions
  }

  /// Whether a field could apply with other answers on the page than those on offer.
  ///
  /// - Parameter open: The scope with the whole page unanswered, which is made on first use.
  private func mayApply(_ field: Field, in step: Step, whenOpen open: inout Scope?) -> Bool {
    if open == nil {
      open = scope.trying(step)
      for field in step.fields { open?[field.slot] = .undecided }
    }
    return open.map(field.applies)?.isFalse == false
  }
}
