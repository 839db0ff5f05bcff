extension FormQuestion {
  /// - Parameter scope: Borrowed, since an initialiser would otherwise take a copy for every question.
  init(_ field: Field, in step: Step, item: Int, given: FormValue?, scope: borrowing Scope, isPending: Bool) {
    var offer = given
    if offer == nil, field.hasDefault { offer = try? AnswerReader.defaultAnswer(of: field, in: scope) }

    let hasOffer = offer.map(field.isBlank) == false
    self.init(
      id: field.id, key: field.key, path: step.path(of: field, item: item), type: field.type,
      label: field.label.render(in: scope), help: field.help?.render(in: scope),
      isRequired: field.role == .question ? field.needsAnswer(in: scope).isTrue : false, isSensitive: field.isSensitive,
      isPending: isPending,
      value: hasOffer && field.shape.secrecy != .secret ? offer?.concealed(field.isSensitive) : nil,
      hasOffer: hasOffer,
      options: field.hasChoices ? scope.options(of: field) : [], currency: field.rules.currency?.code,
      meta: field.meta)
  }

  /// The choices to show, which yes-or-no and country questions have too.
  package func allOptions(in wording: Wording) -> [Option] {
    options.isEmpty ? FieldKinds.named(type.rawValue)?.builtInOptions(in: wording.language) ?? [] : options
  }

  init(another label: String, path: String, offer: Bool, wording: Wording) {
    self.init(
      id: Self.anotherKey, key: [Self.anotherKey], path: path, type: .boolean, label: label, help: nil,
      isRequired: true,
      isSensitive: false, isPending: false, value: FormValue(offer), hasOffer: true, options: [], currency: nil,
      meta: nil)
  }
}

extension Scope {
  fileprivate func options(of field: Field) -> [FormQuestion.Option] {
    guard let list = field.offeredChoices(in: self) else { return [] }
    return list.plainOptions
      ?? list.choices.map {
        FormQuestion.Option($0, label: formatter.label(of: $0, in: field), help: $0.help?.render(in: self))
      }
  }
}

extension FormSession {
  /// The value on offer for a question of the current page, as text that a person can edit and that reads back the same.
  package func entry(for question: FormQuestion, at position: Position) -> String {
    guard let offer = question.value else { return "" }
    guard let field = field(at: position) else {
      return scope.formatter.display(Value(scalar: offer) ?? .absent, as: Shape(type: .boolean))
    }
    let asGiven = (offer.list ?? [offer]).compactMap(\.spelling).joined(separator: ", ")
    guard sheet[field, in: form.steps[position.step], item: position.item].state != .typed,
      let value = try? AnswerReader.read(offer, for: field, style: .data, in: scope), value.isPresent
    else { return asGiven }
    let readsBack = {
      (try? AnswerReader.read(FormValue($0 as String), for: field, style: .prompt, in: scope)) == value
    }
    return field.kind.entries(for: value, of: field, in: scope).first(where: readsBack) ?? asGiven
  }

  /// Whether the choices at the cursor can be taken by their numbers.
  package var numbersChoices: Bool {
    guard let field = field(at: cursor), let list = field.offeredChoices(in: scope) else { return false }
    return ChoiceReader(field: field, scope: scope, style: .prompt, list: list).isNumbered
  }
}
