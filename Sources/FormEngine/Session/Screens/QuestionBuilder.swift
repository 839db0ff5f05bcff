/// Describes a field, or "add another?", for a screen.
enum QuestionBuilder {
  /// - Parameter answer: What the sheet holds for the field.
  static func question(for field: Field, path: String, answer: Answer, isPending: Bool, in scope: Scope)
    -> FormQuestion
  {
    let offer = offer(for: field, answer: answer, in: scope)
    let isSecret = field.shape.secrecy == .secret
    let options = field.hasChoices ? options(of: field, in: scope) : []
    var question = FormQuestion.Details(
      id: field.id, key: field.key, path: path, type: field.type, label: field.label.render(in: scope),
      help: field.help?.render(in: scope), isRequired: field.role == .question && field.needsAnswer(in: scope).isTrue,
      isSensitive: field.isSensitive, isPending: isPending, value: isSecret ? nil : offer?.concealed(field.isSensitive),
      hasOffer: offer != nil, options: options, currency: field.rules.currency?.code, meta: field.meta)
    question.allOptions = field.hasChoices ? options : field.kind.builtInOptions(in: scope.wording.language)
    question.hint = field.kind.hint.map { scope.wording.say($0) }
    question.keyboard = field.kind.keyboard(for: field.rules)
    question.isSecret = isSecret
    question.needsConfirmation = field.rules.confirms
    question.followsAnswers = field.defaultFrom != nil && (answer.given == nil || answer.followsDefault)
    addBounds(of: field, to: &question, in: scope)
    if let offer, !isSecret { add(offer, isHalfTyped: answer.state == .typed, for: field, to: &question, in: scope) }
    return FormQuestion(question)
  }

  static func addAnother(label: String, path: String, offer: Bool, wording: Wording) -> FormQuestion {
    var question = FormQuestion.Details(
      id: FormQuestion.anotherKey, key: [FormQuestion.anotherKey], path: path, type: .boolean, label: label, help: nil,
      isRequired: true, isSensitive: false, isPending: false, value: FormValue(offer), hasOffer: true, options: [],
      currency: nil, meta: nil)
    question.entry = wording.say(offer ? .yes : .no)
    question.allOptions = BooleanField.builtInOptions(in: wording.language)
    question.selected = [FormValue(offer)]
    return FormQuestion(question)
  }

  /// The earlier answer, else the default, unless it is blank.
  private static func offer(for field: Field, answer: Answer, in scope: Scope) -> FormValue? {
    var offer = answer.given
    if offer == nil, field.hasDefault { offer = try? AnswerReader.defaultAnswer(of: field, in: scope) }
    guard let offer, !field.isBlank(offer) else { return nil }
    return offer
  }

  private static func options(of field: Field, in scope: Scope) -> [FormQuestion.Option] {
    guard let list = field.offeredChoices(in: scope) else { return [] }
    if let options = list.plainOptions { return options }
    let formatter = scope.formatter
    return list.choices.map {
      FormQuestion.Option($0, label: formatter.label(of: $0, in: field), help: $0.help?.render(in: scope))
    }
  }

  private static func addBounds(of field: Field, to question: inout FormQuestion.Details, in scope: Scope) {
    if field.kind.takesAnyText {
      question.minLength = field.rules.minLength
      question.maxLength = field.rules.maxLength
    }
    if let least = tighter(field.rules.min, field.rules.minFrom, in: scope, by: { $1.precedes($0) }) {
      question.minimum = field.boundShape.written(least)
    }
    if let most = tighter(field.rules.max, field.rules.maxFrom, in: scope, by: { $0.precedes($1) }) {
      question.maximum = field.boundShape.written(most)
    }
  }

  /// The tighter of a fixed bound and a computed one. A computed one that is sensitive is left out.
  private static func tighter(
    _ fixed: Value?, _ formula: Formula?, in scope: Scope, by isTighter: (Value, Value) -> Bool
  ) -> Value? {
    guard let formula, formula.shape.secrecy == .none else { return fixed }
    let computed = scope.evaluate(formula.term)
    guard computed.isPresent else { return fixed }
    guard let fixed else { return computed }
    return isTighter(computed, fixed) ? computed : fixed
  }

  /// Spells the value on offer for a text box, and finds it among the options.
  private static func add(
    _ offer: FormValue, isHalfTyped: Bool, for field: Field, to question: inout FormQuestion.Details, in scope: Scope
  ) {
    let value = (try? AnswerReader.read(offer, for: field, style: .data, in: scope)) ?? .absent
    if !question.allOptions.isEmpty {
      let meant = Set((value.isPresent ? value.written : offer).parts)
      question.selected = question.allOptions.map(\.value).filter(meant.contains).map {
        $0.concealed(field.isSensitive)
      }
    }
    let entries = isHalfTyped || !value.isPresent ? [] : field.kind.entries(for: value, of: field, in: scope)
    let entry = entries.first {
      (try? AnswerReader.read(FormValue($0), for: field, style: .prompt, in: scope)) == value
    }
    question.entry = entry ?? offer.parts.compactMap(\.spelling).joined(separator: ", ")
  }
}
