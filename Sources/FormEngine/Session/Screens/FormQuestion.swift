/// A question or a note on a screen.
public struct FormQuestion: Equatable, Sendable, Codable {
  /// One of the choices on offer.
  public struct Option: Equatable, Sendable, Codable {
    /// What to submit for it.
    public let value: FormValue
    /// What to show for it.
    public let label: String
    /// More about it.
    public let help: String?
    /// Whether it cannot be combined with another.
    public let isExclusive: Bool
    /// The choice's `meta`.
    public let meta: FormValue?
  }

  package static let anotherKey = "another"

  /// The field's id.
  public let id: String
  /// Where its answer goes in a submission: one key, or several for a nested one.
  public let key: [String]
  /// Its name in errors.
  public let path: String
  /// The kind of answer that it takes.
  public let type: FieldType
  /// The question, or the note's words.
  public let label: String
  /// More about it.
  public let help: String?
  /// Whether it needs an answer.
  public let isRequired: Bool
  /// Whether its answer must be kept from view.
  public let isSensitive: Bool
  /// Whether it applies only if other questions on the screen are answered in some way.
  public let isPending: Bool
  /// The value on offer: the earlier answer, else the default. A secret is never given out.
  public let value: FormValue?
  /// Whether leaving it out of a submission takes a value, as it does for a secret that was given earlier.
  public let hasOffer: Bool
  /// The choices on offer, for a choice or a multiple choice.
  public let options: [Option]
  /// The ISO 4217 code, for money.
  public let currency: String?
  /// The field's `meta`.
  public let meta: FormValue?
}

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
      options: field.kind.hasChoices ? scope.options(of: field) : [], currency: field.rules.currency?.code,
      meta: field.meta)
  }

  /// The choices to show, which yes-or-no and country questions have too.
  package func allOptions(in wording: Wording) -> [Option] {
    func option(_ value: FormValue, _ label: String) -> Option {
      Option(value: value, label: label, help: nil, isExclusive: false, meta: nil)
    }
    if type == .boolean { return [option(true, wording.say(.yes)), option(false, wording.say(.no))] }
    return type == .country ? Countries.all(in: wording.language).map { option(FormValue($0.code), $0.name) } : options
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

extension FormQuestion.Option {
  init(_ choice: Choice, label: String, help: String?) {
    self.init(value: choice.value.written, label: label, help: help, isExclusive: choice.isExclusive, meta: choice.meta)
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
    switch field.kind {
    case .integer, .number, .money:
      return String(
        (field.shape.written(value).spelling ?? "").split(separator: ".").joined(
          separator: scope.wording.language.decimalMark))
    case .boolean, .country, .choice, .multichoice:
      let shown = scope.formatter.display(value, as: Shape(type: field.shape.type, meaning: field.shape.meaning))
      return (try? AnswerReader.read(FormValue(shown), for: field, style: .prompt, in: scope)) == value
        ? shown : asGiven
    default: return value.written.spelling ?? ""
    }
  }

  /// Whether the choices at the cursor can be taken by their numbers.
  package var numbersChoices: Bool {
    guard let field = field(at: cursor), let list = field.offeredChoices(in: scope) else { return false }
    return ChoiceReader(field: field, scope: scope, style: .prompt, list: list).isNumbered
  }
}
