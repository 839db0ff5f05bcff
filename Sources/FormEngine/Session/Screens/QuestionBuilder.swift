/// Describes a field, or "add another?", for a screen.
enum QuestionBuilder {
  /// - Parameter answer: What the sheet holds for the field.
  static func question(for field: Field, path: String, answer: Answer, isPending: Bool, in scope: Scope)
    -> FormQuestion
  {
    let offer = field.role == .question ? offer(for: field, answer: answer, in: scope) : nil
    let isSecret = field.shape.secrecy == .secret
    let options = field.hasChoices && field.role == .question ? options(of: field, in: scope) : []
    var question = FormQuestion.Details(
      id: field.id, key: field.key, path: path, type: field.role == .question ? field.type : .note,
      label: field.label.render(in: scope),
      help: field.help?.render(in: scope), isRequired: field.role == .question && field.needsAnswer(in: scope).isTrue,
      isSensitive: field.isSensitive, isPending: isPending, value: isSecret ? nil : offer?.concealed(field.isSensitive),
      hasOffer: offer != nil, options: options,
      currency: field.role == .question ? field.currency(in: scope)?.code : nil, meta: field.meta)
    question.image = field.presentation.image?.rendered(in: scope)
    if !field.uses.isEmpty {
      question.blocks = field.uses.map {
        FormQuestion.Block(id: $0.path, label: $0.label?.render(in: scope), help: $0.help?.render(in: scope))
      }
    }
    if field.role == .computed {
      question.valueText = scope.formatter.display(scope[field.slot], as: field.shape)
      return FormQuestion(question)
    }
    question.allOptions =
      field.hasChoices ? options : field.kind.builtInOptions(for: field.rules, in: scope.wording.language)
    question.hint = field.kind.hint(for: field.rules, in: scope.wording)
    question.appearance = field.rules.appearance
    if field.shape.itemSource != nil { question.choosesItems = true }
    if field.rules.hostChoices != nil { question.hasChoicesFromHost = true }
    question.autocomplete = field.presentation.autocomplete ?? field.kind.autocomplete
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
    question.allOptions = BooleanField.yesAndNo(in: wording.language)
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
    let escapesHelp = field.rules.hostChoices != nil && scope.form.texts.usesMarkdown
    return list.choices.map { choice in
      let help = choice.help?.render(in: scope)
      var option = FormQuestion.Option(
        choice, label: formatter.label(of: choice, in: field), help: escapesHelp ? help?.asMarkdownText : help)
      option.image = choice.image?.rendered(in: scope)
      return option
    }
  }

  private static func addBounds(of field: Field, to question: inout FormQuestion.Details, in scope: Scope) {
    if field.kind.takesAnyText {
      question.minLength = field.rules.minLength
      question.maxLength = field.rules.maxLength
    }
    if field.type == .file {
      question.extensions = field.rules.extensions.flatMap(FileSignature.spellings).uniqued()
      question.maxBytes = field.rules.maxBytes
    }
    question.minimum = bound(of: field, isUpper: false, in: scope).map(field.boundShape(in: scope).written)
    question.maximum = bound(of: field, isUpper: true, in: scope).map(field.boundShape(in: scope).written)
  }

  /// The tighter of a fixed bound and a computed one. A computed one that is sensitive is left out.
  private static func bound(of field: Field, isUpper: Bool, in scope: Scope) -> Value? {
    let fixed = isUpper ? field.rules.max : field.rules.min
    guard let formula = isUpper ? field.rules.maxFrom : field.rules.minFrom, formula.shape.secrecy == .none,
      let computed = try? field.bound(from: formula, isUpper: isUpper, in: scope), computed.isPresent
    else { return fixed }
    guard let fixed else { return computed }
    return computed.precedes(fixed) == isUpper ? computed : fixed
  }

  /// Spells the value on offer for a text box, and finds it among the options.
  private static func add(
    _ offer: FormValue, isHalfTyped: Bool, for field: Field, to question: inout FormQuestion.Details, in scope: Scope
  ) {
    let value = (try? AnswerReader.read(offer, for: field, style: .data, in: scope)) ?? .absent
    if !question.allOptions.isEmpty {
      let meant = (value.isPresent ? value.written : offer).parts
      let offered = question.allOptions.map(\.value)
      let selected = field.type == .ranking ? meant.filter(Set(offered).contains) : offered.filter(Set(meant).contains)
      question.selected = selected.map { $0.concealed(field.isSensitive) }
    }
    if field.type == .file, value.isPresent { question.valueText = scope.formatter.unmasked(value, as: field.shape) }
    let entry = isHalfTyped || !value.isPresent ? nil : AnswerReader.entry(for: value, of: field, in: scope)
    question.entry = entry ?? offer.parts.compactMap(\.spelling).joined(separator: ", ")
  }
}
