/// Taking what a person has given, for the navigator.
extension Walker {
  /// Walks from a page's first question to its end, and returns the questions that apply.
  ///
  /// - Parameter stores: Whether to write the answers to the sheet.
  /// - Throws: Every error on the page, since the person sees them all at once.
  mutating func judgePage(from first: Stop, answers: [FormValue?], style: AnswerStyle, stores: Bool)
    throws(AnswerErrors)
    -> [Cell]
  {
    guard let cell = first.cell else { preconditionFailure("a page of questions begins with one") }
    var page = PageJudge(answers: answers, style: style, stores: stores)
    page.judge(scope.form.field(at: cell), with: &self)
    walk { walker, encounter in page.meet(encounter, with: &walker) }
    guard page.errors.isEmpty else { throw AnswerErrors(page.errors) }
    return page.asked
  }

  /// Writes the value that a question has just been given to the sheet, as a result would spell it.
  mutating func storeValue(of field: Field) {
    var answer = Answer(field.shape.written(scope[field.slot]))
    answer.followsDefault = holdsItsDefault(field)
    if field.rules.currencyFrom != nil { answer.currency = scope[field.slot].number?.unit ?? 0 }
    sheet[field, in: item] = answer
    noteBasis(of: field)
  }

  @inline(__always)
  mutating func noteBasis(of field: Field) {
    if field.involvesHost { sheet.setBasis(field.basis(in: scope), of: field, in: item) }
  }

  /// A number on offer that is sent back as it was written is that number, even where its point would read otherwise.
  func resolvingEcho(_ given: FormValue, for field: Field, style: AnswerStyle) -> FormValue {
    guard style.isTyped, field.shape.type == .number, !field.hasChoices, let spelling = given.string else {
      return given
    }
    let earlier = standingAnswer(to: field)
    let offer = earlier.given ?? (try? AnswerReader.defaultAnswer(of: field, in: scope))
    guard offer?.spelling == spelling, earlier.state != .typed || offer?.string == nil else { return given }
    let typed = try? AnswerReader.read(given, for: field, style: style, in: scope)
    guard let offered = try? AnswerReader.read(given, for: field, style: .data, in: scope), offered != typed else {
      return given
    }
    return offered.written
  }

}

/// Drives the walker over one page, and gathers its questions and errors.
private struct PageJudge {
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
