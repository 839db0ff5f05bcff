/// What a front end needs beyond whole screens.
extension FormSession {
  /// Resumes a draft, without the cost of the report that ``restore(_:)`` gives.
  public init(_ form: FormDefinition, context: FormContext, draft: FormDraft) throws(AnswerErrors) {
    try self.init(Scope(form.compiled, context: context), draft: draft)
  }

  /// The form's title and text.
  public var cover: FormCover { FormCover(scope) }

  func id(of stop: Position) -> String {
    let step = form.steps[stop.step]
    if stop.field == Position.decision { return ScreenID.addAnother(step: step.id, after: stop.item) }
    return ScreenID.page(step: step.id, item: step.repetition.map { _ in stop.item })
  }

  /// Returns to a screen or to one answer, by its id.
  @discardableResult
  public mutating func edit(id wanted: String) -> Bool {
    guard !isFinished else { return false }
    for (index, stop) in trail.enumerated() {
      let page = id(of: stop)
      if page == wanted, stop.field != Position.decision {
        edit(page: stop)
        return true
      }
      if page == wanted || field(at: stop).map({ ScreenID.answer(to: $0, on: page) }) == wanted {
        edit(stop: index)
        return true
      }
    }
    return false
  }

  private func sorted(_ answers: [String: FormValue]) -> [FormValue?] {
    form.steps[cursor.step].fields.map { answers[$0.id] }
  }

  /// As ``prepare(_:style:)``, with the answers by their questions' ids.
  public func prepare(byID answers: [String: FormValue], style: AnswerStyle = .data) throws(AnswerErrors)
    -> [Verification]
  {
    field(at: cursor) == nil
      ? try prepare(FormValue(answers), style: style) : try prepare(page: sorted(answers), style: style)
  }

  /// As ``submit(_:style:verdicts:)``, with the answers by their questions' ids.
  public mutating func submit(
    byID answers: [String: FormValue], style: AnswerStyle = .data, verdicts: [Verification: Verdict] = [:]
  ) throws(AnswerErrors) {
    guard field(at: cursor) != nil else { return try submit(FormValue(answers), style: style) }
    try submit(page: sorted(answers), style: style, verdicts: verdicts)
  }

  /// As ``keep(_:)``, with the answers by their questions' ids.
  public mutating func keep(byID answers: [String: FormValue]) {
    if field(at: cursor) != nil { keep(page: sorted(answers)) }
  }

  /// Answers the current question and moves on.
  @discardableResult
  public mutating func answer(_ given: FormValue?, style: AnswerStyle = .data) throws(AnswerError) -> AnsweredQuestion?
  {
    let stop = cursor
    try answerStop(given, style: style)
    return stop < cursor ? answered(at: stop) : nil
  }

  /// The last questions that have been passed.
  public func answered(last count: Int = .max) -> [AnsweredQuestion] {
    trail.reversed().lazy.filter { field(at: $0) != nil }.prefix(count).compactMap(answered).reversed()
  }

  private func answered(at stop: Position) -> AnsweredQuestion? {
    guard let field = field(at: stop) else { return nil }
    let step = form.steps[stop.step]
    let scope = scope(forItem: stop.item, of: step)
    return AnsweredQuestion(
      id: ScreenID.answer(to: field, on: id(of: stop)), screenID: id(of: stop),
      title: step.repetition == nil ? step.title?.render(in: scope) : itemTitle(stop.item, of: step),
      label: field.label.render(in: scope), text: scope.formatter.display(scope[field.slot], as: field.shape),
      notesBefore: notes(on: stop, in: 0..<stop.field),
      notesAfter: stop.sharesPage(with: cursor) ? [] : notes(on: stop, in: stop.field..<step.fields.count))
  }

  /// The values of the current question's options that a typed text stands for.
  public func options(meantBy text: String) -> [FormValue]? {
    guard let field = field(at: cursor) else {
      return scope.wording.language.boolean(text.caseless).map { [FormValue($0)] }
    }
    return (try? AnswerReader.read(FormValue(text), for: field, style: .prompt, in: scope)).map {
      $0.isPresent ? $0.written.parts : []
    }
  }

  /// The answers that wait beyond the current question.
  public var reviewAhead: [ReviewSection] {
    guard !isAtEnd else { return [] }
    let run = outlook
    var sections: [ReviewSection] = []
    for (place, _) in run.survey?.asked ?? [] where run.value(at: place).isPresent {
      let step = form.steps[place.step]
      let field = run.field(at: place)
      let stop = Position(step: place.step, item: place.item, field: field.offset)
      guard stop >= cursor else { continue }
      let earlier = sections.last?.id == id(of: stop) ? sections.removeLast().rows : []
      let row = ReviewSection.Row(
        id: ScreenID.answer(to: field, on: id(of: stop)), path: run.path(of: place),
        label: field.label.render(in: run.scope),
        text: run.scope.formatter.display(run.value(at: place), as: field.shape), isComputed: false)
      sections.append(
        ReviewSection(
          step: step.id, item: step.repetition.map { _ in place.item },
          title: step.repetition == nil ? step.title?.render(in: run.scope) : itemTitle(place.item, of: step),
          rows: earlier + [row], canRemove: false, addLabel: nil))
    }
    return sections
  }

  /// What people call the questions, repeats and steps at these paths.
  public func labels(at paths: [String]) -> [String] {
    let run = outlook
    let questions = (run.survey?.asked ?? []).map {
      (run.path(of: $0.place), run.field(at: $0.place).label.render(in: run.scope))
    }
    let steps = form.steps.map { ($0.repetition?.path ?? $0.id, run.scope.formatter.name(of: $0)) }
    let labels = Dictionary(steps + questions) { $1 }
    return paths.map { labels[$0] ?? $0 }
  }

  /// The ``FormScreen/id`` of ``screen``, without the cost of building it.
  public var screenID: String { isAtEnd ? ScreenID.review : id(of: cursor) }
}
