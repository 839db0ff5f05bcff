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
