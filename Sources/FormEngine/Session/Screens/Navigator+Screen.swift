/// Describes the stop on top of the stack as a screen.
extension Navigator {
  /// - Parameters:
  ///   - isFinished: Whether the result has been given.
  ///   - asksOneQuestion: Whether to leave out the rest of a page of questions.
  func screen(isFinished: Bool, asksOneQuestion: Bool) -> FormScreen {
    let stop = stack.top
    let step = step
    let shown = showsWords(isFinished: isFinished) ? step : nil
    let kind = kind(isFinished: isFinished)
    var screen = FormScreen(
      kind: kind, step: step?.id, title: title(isFinished: isFinished), text: shown?.text?.render(in: scope),
      usesMarkdown: form.texts.usesMarkdown, meta: step?.meta,
      progress: stack.progress, questions: questions(onlyCurrent: asksOneQuestion), errors: hold.errors,
      review: stop.isEnd ? review(isFinished: isFinished) : [],
      outcome: stop.isEnd ? step?.outcome ?? Step.completed : nil,
      canGoBack: !isFinished && !stack.stops[0].sharesScreen(with: stop), isBlocked: hold.isBlocked,
      formTitle: form.texts.title?.render(in: scope) ?? form.id, words: FormWords(scope.wording))
    if let step, !stop.isEnd, step.parent != nil || step.repetition != nil { locate(&screen, at: step) }
    if form.hasLookups { noteMissingLookups(on: &screen, asksOneQuestion: asksOneQuestion) }
    if isFinished, screen.outcome == Step.completed { confirm(on: &screen) }
    return screen
  }

  private func noteMissingLookups(on screen: inout FormScreen, asksOneQuestion: Bool) {
    for (field, lookup) in missingLookups(onlyCurrent: asksOneQuestion) {
      screen.lookups.append(lookup)
      screen.errors.append(scope.errorWording.error(for: .notLookedUp, to: field).at(walker.path(of: field)))
    }
  }

  /// The words of an `end` step win over the form's confirmation.
  private func confirm(on screen: inout FormScreen) {
    guard let confirmation = form.texts.confirmation else { return }
    var scope = scope
    step?.clearLaterSteps(in: &scope)
    screen.title = screen.title ?? confirmation.title?.render(in: scope)
    screen.text = screen.text ?? confirmation.text?.render(in: scope)
  }

  /// Says which groups and items a screen is in.
  private func locate(_ screen: inout FormScreen, at step: Step) {
    let isBetweenItems = screen.kind == .another
    let headings = headings(within: stack.top.item, in: scope)
    screen.parents = places(of: stack.top)
    if isBetweenItems {
      screen.itemCount = screen.parents.popLast()
    } else {
      screen.item = screen.parents.popLast()
    }
    screen.list = form.repeats(holding: step).last.map { form.owner(of: $0).id }
    screen.itemTitle = headings.items(around: step, isBetweenItems: isBetweenItems)
    screen.headings = headings.trail(to: step, isBetweenItems: isBetweenItems)
    let texts =
      groupsThatBeginHere(around: step).compactMap { $0.text?.render(in: scope) } + [screen.text].compactMap { $0 }
    if !texts.isEmpty { screen.text = texts.joined(separator: "\n\n") }
  }

  /// The repeating groups of whose current item this is the first screen.
  private func groupsThatBeginHere(around step: Step) -> [Step] {
    let before = stack.stops[..<stack.screen(at: stack.depth).lowerBound].last
    let groups = form.groups(around: step).filter { $0.repetition != nil }
    return zip(groups, walker.sheet.items.lineage(of: stack.top.item)).compactMap { group, item in
      let hasBegun = before.map {
        group.span.contains($0.step ?? -1) && walker.sheet.items.isItem($0.item, within: item)
      }
      return hasBegun == true ? nil : group
    }
  }

  // Inlined, this would have every screen pay for the builder's copy of the navigator.
  @inline(never) private func review(isFinished: Bool) -> [ReviewSection] {
    ReviewBuilder.sections(of: self, isFinished: isFinished)
  }

  func title(isFinished: Bool) -> String? {
    guard let step, showsWords(isFinished: isFinished) else { return nil }
    return step.parent == nil ? step.title?.render(in: scope) : Headings(scope: scope).title(of: step)
  }

  /// The words of an end that completes the form wait until it has been submitted.
  private func showsWords(isFinished: Bool) -> Bool {
    isFinished || !stack.top.isEnd || step?.outcome != Step.completed
  }

  private func kind(isFinished: Bool) -> FormScreen.Kind {
    switch stack.top {
    case .question: .questions
    case .text: .text
    case .addAnother: .another
    case .end: isFinished ? .finished : .review
    }
  }

  private func questions(onlyCurrent: Bool) -> [FormQuestion] {
    if case .addAnother = stack.top { return [addAnother] }
    guard let page = stack.top.page else { return [] }
    let step = form.steps[page.step]
    return onlyCurrent ? notesAndQuestion(of: step) : questionsOfPage(of: step)
  }

  private var addAnother: FormQuestion {
    QuestionBuilder.addAnother(
      label: addAnotherLabel, path: path(of: stack.top), offer: offersAnother,
      wording: scope.wording)
  }

  private func question(for field: Field, answer: Answer, isPending: Bool, in scope: Scope) -> FormQuestion {
    func build() -> FormQuestion {
      QuestionBuilder.question(
        for: field, path: walker.path(of: field), answer: answer, isPending: isPending, in: scope)
    }
    guard field.isAlwaysAskedAlike, answer.state == .unanswered, !isPending, walker.item == .form else {
      return build()
    }
    return field.unansweredQuestion.question(in: scope.wording.language, build: build)
  }

  /// The notes that have been passed on the page, and the question on top of the stack.
  private func notesAndQuestion(of step: Step) -> [FormQuestion] {
    let notes = step.notes(in: 0..<(stack.top.cell?.offset ?? step.fields.count), shownIn: scope)
    let fields = notes + [field].compactMap { $0 }
    return fields.map { question(for: $0, answer: walker.standingAnswer(to: $0), isPending: false, in: scope) }
  }

  private func questionsOfPage(of step: Step) -> [FormQuestion] {
    var questions: [FormQuestion] = []
    questions.reserveCapacity(step.fields.count)
    surveyPage(of: step) { field, answer, isPending, trial in
      questions.append(question(for: field, answer: answer, isPending: isPending, in: trial))
    }
    return questions
  }
}

extension Step {
  /// The notes that apply among the fields at these offsets, which have been passed.
  func notes(in offsets: Range<Int>, shownIn scope: Scope) -> [Field] {
    notes.filter { offsets.contains($0.offset) && scope[$0.slot].isPresent }
  }
}
