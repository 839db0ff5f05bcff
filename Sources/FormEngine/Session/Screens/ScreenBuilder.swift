/// Describes the stop on top of the stack as a screen.
struct ScreenBuilder {
  let navigator: Navigator
  let isFinished: Bool

  private var stop: Stop { navigator.stack.top }
  private var walker: Walker { navigator.walker }

  var wholeScreen: FormScreen { screen(asking: questionsOfPage) }
  var questionScreen: FormScreen { screen(asking: notesAndQuestion) }

  var title: String? { stepOnShow?.title?.render(in: navigator.scope) }

  /// The step whose words are shown. Those of an end that completes the form wait until it has been submitted.
  private var stepOnShow: Step? {
    let step = navigator.step
    return step?.outcome == Step.completed && !isFinished ? nil : step
  }

  private var kind: FormScreen.Kind {
    switch stop {
    case .question: .questions
    case .text: .text
    case .addAnother: .another
    case .end: isFinished ? .finished : .review
    }
  }

  private func screen(asking questions: (Step) -> [FormQuestion]) -> FormScreen {
    let scope = navigator.scope
    let step = navigator.step
    let place = stop.page.flatMap(walker.place)
    var asked: [FormQuestion] = []
    if kind == .another {
      asked = [addAnother]
    } else if let step, !stop.isEnd {
      asked = questions(step)
    }
    return FormScreen(
      kind: kind, step: step?.id, item: place, itemTitle: place == nil ? nil : stop.page.flatMap(walker.heading),
      title: title, text: stepOnShow?.text?.render(in: scope), meta: step?.meta, progress: navigator.stack.progress,
      questions: asked, errors: navigator.hold.errors,
      review: stop.isEnd ? ReviewBuilder(navigator: navigator, isFinished: isFinished).sections : [],
      outcome: stop.isEnd ? step?.outcome ?? Step.completed : nil,
      canGoBack: !isFinished && !navigator.stack.stops[0].sharesScreen(with: stop),
      itemCount: kind == .another ? navigator.place(of: stop) : nil, isBlocked: navigator.hold.isBlocked,
      formTitle: scope.form.title?.render(in: scope) ?? scope.form.id, words: FormWords(scope.wording))
  }

  private var addAnother: FormQuestion {
    QuestionBuilder.addAnother(
      label: navigator.addAnotherLabel, path: navigator.path(of: stop), offer: navigator.offersAnother,
      wording: navigator.scope.wording)
  }

  private func question(for field: Field, isPending: Bool, in scope: Scope) -> FormQuestion {
    let answer = navigator.walker.sheet[field, in: navigator.walker.item].standing(for: field, in: scope)
    return QuestionBuilder.question(
      for: field, path: navigator.walker.path(of: field), answer: answer, isPending: isPending, in: scope)
  }

  /// The notes that have been passed on the page, and the question on top of the stack.
  private func notesAndQuestion(of step: Step) -> [FormQuestion] {
    let scope = navigator.scope
    let notes = step.notes(in: 0..<(stop.cell?.offset ?? step.fields.count), shownIn: scope)
    let fields = notes + [navigator.field].compactMap { $0 }
    return fields.map { question(for: $0, isPending: false, in: scope) }
  }

  /// Tries the page out with the values on offer, to see which of its questions apply, or may with other answers.
  private func questionsOfPage(of step: Step) -> [FormQuestion] {
    var trial = navigator.scope.trying(step)
    lazy var unanswered = scopeWithNothingAnswered(in: step)
    var questions: [FormQuestion] = []
    questions.reserveCapacity(step.fields.count)
    for field in step.fields {
      let verdict = field.applies(in: trial)
      trial[field.slot] = verdict.isFalse ? .absent : .undecided
      if verdict.isFalse, field.applies(in: unanswered).isFalse { continue }
      if field.role != .computed { questions.append(question(for: field, isPending: !verdict.isTrue, in: trial)) }
      if verdict.isTrue { fillWithOffer(field, in: &trial) }
    }
    return questions
  }

  private func fillWithOffer(_ field: Field, in trial: inout Scope) {
    let answer = navigator.walker.sheet[field, in: navigator.walker.item].standing(for: field, in: trial)
    guard field.role == .computed || answer.state != .unanswered || field.hasDefault else { return }
    try? AnswerReader.fill(field, given: answer.given, style: answer.style, in: &trial)
  }

  private func scopeWithNothingAnswered(in step: Step) -> Scope {
    var scope = navigator.scope.trying(step)
    for field in step.fields { scope[field.slot] = .undecided }
    return scope
  }
}

extension Step {
  /// The notes that apply among the fields at these offsets, which have been passed.
  func notes(in offsets: Range<Int>, shownIn scope: Scope) -> [Field] {
    notes.filter { offsets.contains($0.offset) && scope[$0.slot].isPresent }
  }
}
