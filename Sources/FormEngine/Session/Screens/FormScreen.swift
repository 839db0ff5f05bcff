/// What to show now, as plain data. A front end draws it and decides nothing.
public struct FormScreen: Equatable, Sendable, Codable {
  /// What a screen is for.
  public struct Kind: OpenSet {
    /// The name that JSON uses.
    public let rawValue: String
    /// Creates a kind from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// A step's questions, or those of one item of a repeat.
    public static let questions = Kind(rawValue: "questions")
    /// A page to read. Submit `[:]` to go on.
    public static let text = Kind(rawValue: "text")
    /// "Add another?", as one yes-or-no question with the key `another`.
    public static let another = Kind(rawValue: "another")
    /// All the answers, before finishing.
    public static let review = Kind(rawValue: "review")
    /// The form is done.
    public static let finished = Kind(rawValue: "finished")
  }

  /// What the screen is for.
  public let kind: Kind
  /// The id of the current step, or of the `end` step that was reached.
  public let step: String?
  /// In a repeat, the item being asked, from 0.
  public let item: Int?
  /// In a repeat, the item's name, such as "Receipt 2".
  public let itemTitle: String?
  /// The step's heading.
  public let title: String?
  /// The step's own text.
  public let text: String?
  /// The step's `meta`.
  public let meta: FormValue?
  /// How far the person has come.
  public let progress: FormProgress
  /// The questions and notes that apply, or may once others on the screen are answered.
  public let questions: [FormQuestion]
  /// What is wrong with answers that were given earlier, and has brought the person here.
  public let errors: [AnswerError]
  /// All the answers, on the last two kinds of screen.
  public let review: [ReviewSection]
  /// The outcome, on the last two kinds of screen.
  public let outcome: String?
  /// Whether ``FormSession/back()`` would move.
  public let canGoBack: Bool
}

extension FormSession {
  /// What to show now.
  public var screen: FormScreen {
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
      questions: isAtEnd ? [] : kind == .another ? [anotherQuestion] : pageQuestions, errors: errors,
      review: isAtEnd ? review : [], outcome: isAtEnd ? ending?.outcome ?? "completed" : nil,
      canGoBack: !isFinished && trail.first?.sharesPage(with: cursor) == false)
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
