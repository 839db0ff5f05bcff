/// Choices that come from the host.
extension Navigator {
  /// The look-ups that the current page, or only its current question, waits for.
  func missingLookups(onlyCurrent: Bool) -> [(field: Field, lookup: ChoiceLookup)] {
    guard form.hasLookups, let current = field else { return [] }
    guard !onlyCurrent else { return current.rules.hostChoices?.missingLookup(in: scope).map { [(current, $0)] } ?? [] }
    return lookupsOfPage.filter { scope.lookedUp?[$0.lookup] == nil }
  }

  /// The look-ups of the questions that apply on the current page, with the values on offer.
  var lookupsOfPage: [(field: Field, lookup: ChoiceLookup)] {
    guard let current = field else { return [] }
    var lookups: [(Field, ChoiceLookup)] = []
    surveyPage(of: form.steps[current.step]) { field, _, isPending, trial in
      guard let source = field.rules.hostChoices, let lookup = source.lookup(in: trial) else { return }
      // A question is also pending if its look-up has found nothing.
      if !isPending || source.offered(in: trial) != nil { lookups.append((field, lookup)) }
    }
    return lookups
  }

  /// The look-ups that the answers so far have led to, those that found nothing too.
  var lookupsOnRoute: [(cell: Cell, lookup: ChoiceLookup)] { form.hasLookups ? outlook.survey?.lookups ?? [] : [] }

  /// The look-ups that judging these answers to the current page would wait for.
  func missingLookups(forPage answers: [FormValue?], style: AnswerStyle) -> [ChoiceLookup] {
    guard form.hasLookups, let step else { return [] }
    var trial = trialOfPage
    // An error leaves a value unknown, and what reads it is then not looked up.
    _ = try? trial.judgePage(from: firstStopOfPage, answers: answers, style: style, stores: false)
    return step.fields.compactMap { field in
      field.applies(in: trial.scope).isTrue ? field.rules.hostChoices?.missingLookup(in: trial.scope) : nil
    }
  }

  /// Has the rest of the current page asked, and not passed, once the choices that it waits for have come.
  mutating func stayOnPage() {
    guard let current = field, current.rules.hostChoices?.missingLookup(in: scope) != nil else { return }
    for field in form.steps[current.step].fields[current.offset...] where field.role == .question {
      walker.sheet.reopen(.question(Cell(field, in: walker.item)), in: form)
    }
  }

  /// Takes the host's choices, and goes on if the current question no longer needs the person.
  mutating func supply(_ choices: [ChoiceLookup.Choice], for lookup: ChoiceLookup) {
    let isNew = scope.lookedUp?[lookup] == nil
    let isAwaited = field?.rules.hostChoices?.missingLookup(in: scope) == lookup
    walker.scope.supply(choices, for: lookup)
    guard isAwaited || !isNew else { return }
    if isNew, field?.applies(in: scope).isTrue == true {
      if passTopStop() { goOn() }
    } else if isNew, stack.depth > 0 {
      // The question has gone with its last choice, which the walk finds out from the stop before it.
      pop(to: stack.depth - 1)
      if passTopStop() { goOn() }
    } else if let replayed = try? Navigator(walker.sheet, in: scope) {
      // There is no such stop, or a list that earlier answers were read against has changed.
      self = replayed
    }
  }
}
