/// What earlier answers decide about a field. Each verdict is true, false, unknown or failed.
extension Field {
  /// Whether the field applies in a step on the route: its condition holds, and it has a choice to offer.
  package func applies(in scope: Scope) -> Value {
    if isUnconditional { return .boolean(true) }
    var verdict = Value.boolean(true)
    for use in uses { verdict = verdict.and(scope.test(use.when)) }
    verdict = verdict.and(scope.test(when))
    return hasChoices ? verdict.and(offersAChoice(in: scope)) : verdict
  }

  package func needsAnswer(in scope: Scope) -> Value { requiredWhen.map(scope.test) ?? .boolean(isRequired) }

  /// The currency of an amount. With `currencyFrom`, it is `nil` if the code is absent, unknown or no currency's.
  package func currency(in scope: Scope) -> Currency? {
    guard let formula = rules.currencyFrom else { return rules.currency }
    return scope.evaluate(formula.term).text.flatMap { Currency(code: $0.uppercased()) }
  }

  /// The choices on offer, or `nil` if they wait for something unknown. One whose condition is unknown counts.
  @inline(__always)
  package func offeredChoices(in scope: Scope) -> ChoiceList? {
    rules.choices?.conditions.isEmpty == true ? rules.choices : choicesThatApply(in: scope)
  }

  /// The choices that an answer is read against, or `nil` if they wait for something unknown.
  @inline(__always)
  func choices(toRead given: FormValue, in scope: Scope) throws(Objection) -> ChoiceList? {
    if let list = offeredChoices(in: scope) { return list }
    guard let source = rules.hostChoices else { return nil }
    if source.missingLookup(in: scope) != nil { throw .notLookedUp }
    return scope.hostRole == .assumed ? ChoiceList(supplied: given.parts.map { ChoiceLookup.Choice($0) }) : nil
  }

  private func choicesThatApply(in scope: Scope) -> ChoiceList? {
    if let list = rules.choices { return ChoiceList(list.choices.filter { !scope.test($0.when).isFalse }) }
    if let items = rules.itemsOf { return items.offered(in: scope) }
    if let source = rules.hostChoices { return source.offered(in: scope) }
    guard let formula = rules.choicesFrom else { return nil }
    let values = scope.evaluate(formula.term)
    guard !values.isUnknown else { return nil }
    return ChoiceList(values.elements.uniqued().map { shape.choices?.choice(for: $0) ?? Choice(value: $0) })
  }

  private func offersAChoice(in scope: Scope) -> Value {
    if let items = rules.itemsOf { return scope.truth(of: items.hasItems.term) }
    if let source = rules.hostChoices { return source.offersAChoice(in: scope) }
    if let formula = rules.choicesFrom {
      let list = scope.evaluate(formula.term)
      return list.isPresent || list.isAbsent ? .boolean(list.isPresent) : list
    }
    guard let list = rules.choices else { return .boolean(false) }
    if list.conditions.isEmpty { return .boolean(!list.choices.isEmpty) }
    let verdicts = list.choices.map { scope.test($0.when) }
    if verdicts.contains(.failed) { return .failed }
    if verdicts.contains(where: \.isTrue) { return .boolean(true) }
    return verdicts.reduce(.boolean(false)) { $0.alsoWaiting(for: $1) }
  }
}
