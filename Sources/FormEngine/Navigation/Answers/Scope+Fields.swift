extension Scope {
  /// The choices on offer, or `nil` if they hang on something unknown. One whose condition is unknown counts.
  package func offeredChoices(of field: Field) -> ChoiceList? {
    if let list = field.rules.choices {
      return list.conditions.isEmpty ? list : ChoiceList(list.choices.filter { !test($0.when).isFalse })
    }
    guard let values = field.rules.choicesFrom.map({ evaluate($0.term) }), !values.isUnknown else { return nil }
    return ChoiceList(
      values.elements.uniqued().map { value in
        field.shape.choices.flatMap { list in list.index(of: value).map { list.choices[$0] } } ?? Choice(value: value)
      })
  }

  /// Whether a field of a step on the route applies: its condition holds, and it has a choice to offer.
  package func applies(_ field: Field) -> Value {
    let verdict = test(field.when)
    return field.kind.hasChoices ? verdict.and(hasChoices(field)) : verdict
  }

  private func hasChoices(_ field: Field) -> Value {
    if let formula = field.rules.choicesFrom {
      let list = evaluate(formula.term)
      return list.isPresent || list.isAbsent ? .boolean(list.isPresent) : list
    }
    guard let list = field.rules.choices else { return .boolean(false) }
    if list.conditions.isEmpty { return .boolean(!list.choices.isEmpty) }
    let verdicts = list.choices.map { test($0.when) }
    if verdicts.contains(.failed) { return .failed }
    return verdicts.contains(where: \.isTrue)
      ? .boolean(true) : verdicts.reduce(.boolean(false)) { $0.hanging(alsoOn: $1) }
  }

  package func isRequired(_ field: Field) -> Value { field.requiredWhen.map(test) ?? .boolean(field.isRequired) }

  /// The field's default, as an answer. It is `nil` if it hangs on something unknown.
  package func defaultAnswer(of field: Field) throws(AnswerError) -> FormValue? {
    guard let formula = field.defaultFrom else { return field.defaultValue ?? .blank }
    let value = evaluate(formula.term)
    if case .failed = value { throw notComputable(field) }
    return value.isUnknown ? nil : value.written
  }

  /// Gives a field its value, whatever its role, and returns whether it applies. A faulty answer leaves it unknown.
  @discardableResult
  package mutating func settle(_ field: Field, given: FormValue?, style: AnswerStyle) throws(AnswerError) -> Value {
    let verdict = applies(field)
    guard verdict.isTrue else {
      self[field.slot] = verdict.isFalse ? .absent : .undecided
      if case .failed = verdict { throw notComputable(field) }
      return verdict
    }
    try fill(field, given: given, style: style)
    return verdict
  }

  /// Gives its value to a field that applies. No answer means the default.
  package mutating func fill(_ field: Field, given: FormValue?, style: AnswerStyle) throws(AnswerError) {
    if let value = field.shortcut.value(of: given) { return self[field.slot] = value }
    do {
      let value: Value
      switch field.role {
      case .note: value = .boolean(true)
      case .computed: value = try computed(field)
      case .question: value = try answered(field, given: given, style: style)
      }
      self[field.slot] = value
      if value.isPresent { try enforceRules(of: field, on: value) }
    } catch {
      self[field.slot] = .undecided
      throw error
    }
  }

  private func answered(_ field: Field, given: FormValue?, style: AnswerStyle) throws(AnswerError) -> Value {
    guard let answer = given == nil ? try defaultAnswer(of: field) : given else { return .undecided }
    let value = try read(answer, for: field, style: given == nil ? .data : style)
    guard value.isAbsent else { return value }
    switch isRequired(field) {
    case .boolean(true): throw complain(.required, .required, about: field)
    case .boolean(false): return .absent
    case .failed: throw notComputable(field)
    default: return .undecided
    }
  }

  package func computed(_ field: Field) throws(AnswerError) -> Value {
    var value: Value
    if let formula = field.formula {
      value = evaluate(formula.term)
    } else {
      let (result, unknown) = StepAnswers.ask(form.steps[field.step], in: self, settled: field.slot) {
        $0.compute(field.id, from: $1)
      }
      if unknown != nil { return .undecided }
      guard field.shape.type == .number, let number = result.spelling.flatMap(ExactDecimal.init) else {
        return try read(result, for: field, style: .data)
      }
      value = .number(number)
    }
    if let number = value.number, !field.kind.hasChoices {
      let rounded = field.rules.decimals.map(number.rounded) ?? number
      if rounded?.fitsInField == false {
        throw complain(.notComputable, .computedTooLong, about: field, String(Limits.storedDigits))
      }
      value = Value(computed: rounded)
    }
    if case .failed = value { throw notComputable(field) }
    guard value.isPresent, value.text != nil || field.kind.hasChoices else { return value }
    return try read(value.written, for: field, style: .data)
  }

  private func enforceRules(of field: Field, on value: Value) throws(AnswerError) {
    let rules = field.rules
    if case .text(let text) = value, !field.kind.hasChoices {
      let length = text.length
      if length < rules.minLength { throw complain(.tooSmall, .tooShort, about: field, String(rules.minLength)) }
      if length > rules.maxLength {
        throw complain(
          .tooLarge, rules.maxLength == 1 ? .tooLongForOne : .tooLong, about: field, String(rules.maxLength))
      }
      if let pattern = rules.pattern, !pattern.matches(text) {
        throw rules.patternMessage.map { AnswerError(code: .pattern, message: $0.render(in: self)) }
          ?? complain(.pattern, .pattern, about: field, pattern.source)
      }
    } else if field.kind != .choice {
      let size = field.kind == .multichoice ? Value(value.elements.count) : value
      try enforce(rules.min, rules.minFrom, isLower: true, on: size, of: field)
      try enforce(rules.max, rules.maxFrom, isLower: false, on: size, of: field)
    }
    for check in field.checks {
      let verdict = test(check.assertion)
      if case .failed = verdict { throw notComputable(field) }
      if verdict.isFalse { throw AnswerError(message: check.message.render(in: self)) }
    }
  }

  private func enforce(_ fixed: Value?, _ formula: Formula?, isLower: Bool, on value: Value, of field: Field)
    throws(AnswerError)
  {
    func enforce(_ bound: Value, secrecy: Secrecy) throws(AnswerError) {
      if case .failed = bound { throw notComputable(field) }
      guard isLower ? value.precedes(bound) : bound.precedes(value) else { return }
      let (low, high): (Message, Message) =
        switch field.kind {
        case .date: (.onOrAfter, .onOrBefore)
        case .time: (.atOrAfter, .atOrBefore)
        case .multichoice: (.chooseAtLeast, .chooseAtMost)
        default: (.atLeast, .atMost)
        }
      let shape = Shape(
        type: .unconstrained, meaning: field.rules.currency.map(Shape.Meaning.money) ?? .plain, secrecy: secrecy)
      throw complain(isLower ? .tooSmall : .tooLarge, isLower ? low : high, about: field, display(bound, as: shape))
    }
    if let fixed { try enforce(fixed, secrecy: .none) }
    if let formula { try enforce(evaluate(formula.term), secrecy: formula.shape.secrecy) }
  }
}
