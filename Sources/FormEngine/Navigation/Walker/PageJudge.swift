/// Drives the walker over one page, and gathers its questions and errors.
struct PageJudge {
  private(set) var asked: [Cell] = []
  private(set) var errors: [AnswerError] = []
  private let answers: [FormValue?]
  private let style: AnswerStyle
  private let stores: Bool

  init(answers: [FormValue?], style: AnswerStyle, stores: Bool) {
    self.answers = answers
    self.style = style
    self.stores = stores
    asked.reserveCapacity(answers.count)
  }

  /// Returns whether the page goes on.
  @inline(__always)
  mutating func meet(_ encounter: Encounter, with walker: inout Walker) -> Bool {
    switch encounter {
    case .question(let field):
      judge(field, with: &walker)
    case .fault(_, let error, _):
      errors.append(error)
    case .endOfPage(let step):
      for error in walker.objections(toPageOf: step)
      where error.path == walker.scope.form.steps[step].id || !errors.contains(where: { $0.path == error.path }) {
        errors.append(error)
      }
      return false
    default:
      break
    }
    return true
  }

  mutating func judge(_ field: Field, with walker: inout Walker) {
    asked.append(Cell(field, in: walker.item))
    do {
      if let given = answers[field.offset] {
        let meant = style.isTyped ? walker.resolvingEcho(given, for: field, style: style) : given
        try walker.answer(field, with: meant, style: style)
      } else {
        let earlier = walker.standingAnswer(to: field)
        try walker.answer(field, with: earlier.given, style: earlier.style)
      }
      if stores { walker.storeValue(of: field) }
    } catch {
      errors.append(error)
    }
  }
}
