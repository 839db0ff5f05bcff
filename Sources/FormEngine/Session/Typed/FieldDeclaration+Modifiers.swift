/// The commonest keys of a field, checked by the compiler. Each `String` here is shown as it is, and is never a template.
///
/// ```swift
/// FieldDeclaration("age", .integer).label(question).range(0...120).help("In whole years").optional()
/// ```
extension FieldDeclaration {
  /// Declares a field whose label is a `String` from anywhere. A string literal stays a template, as in a form file.
  @_disfavoredOverload
  public init(
    _ id: String, _ type: FieldType, label: some StringProtocol, when: String? = nil, options: FormValue = [:]
  ) {
    self.init(id, type, label: .plain(String(label)), when: when, options: options)
  }

  /// The field with this question.
  public func label(_ text: String) -> FieldDeclaration { setting("label", to: .plain(text)) }

  /// The field with more said about it.
  public func help(_ text: String) -> FieldDeclaration { setting("help", to: .plain(text)) }

  /// The field, which may be left blank.
  public func optional() -> FieldDeclaration { setting("required", to: false) }

  /// The field, masked in the review and in messages.
  public func sensitive() -> FieldDeclaration { setting("sensitive", to: true) }

  /// The field with this answer on offer.
  public func `default`(_ answer: some FormAnswer) -> FieldDeclaration { setting("default", to: answer.formValue) }

  /// The field with bounds on its value or, for a multiple choice, on how many are chosen.
  public func range<Bound: FormAnswer>(_ range: some AnswerRange<Bound>) -> FieldDeclaration {
    setting("min", to: range.ends.least?.formValue).setting("max", to: range.ends.most?.formValue)
  }

  /// The field with bounds on the length of its text.
  public func length(_ range: some AnswerRange<Int>) -> FieldDeclaration {
    setting("minLength", to: range.ends.least?.formValue).setting("maxLength", to: range.ends.most?.formValue)
  }

  /// The field with a regular expression that the whole answer must match, and what to say if it does not.
  public func pattern(_ pattern: String, message: String? = nil) -> FieldDeclaration {
    setting("pattern", to: FormValue(pattern)).setting("patternMessage", to: message.map(FormValue.plain))
  }

  /// The field with these choices.
  public func choices(_ choices: [ChoiceLookup.Choice]) -> FieldDeclaration {
    let sources = choices.map { choice in
      guard choice.label != nil && choice.label != choice.value.string || choice.help != nil else {
        return choice.value
      }
      return FormValue(members: [
        "value": choice.value, "label": choice.label.map(FormValue.plain), "help": choice.help.map(FormValue.plain),
      ])
    }
    return setting("choices", to: FormValue(sources))
  }

  /// The field with choices that the host looks up from these earlier answers. See ``ChoiceLookup``.
  public func choicesFromHost(reading ids: [String] = []) -> FieldDeclaration {
    setting("choicesFromHost", to: ["reads": ids.formValue])
  }
}

extension FormValue {
  /// A text for any place in a form that takes one, written so that its braces are braces.
  ///
  /// ```swift
  /// StepDeclaration("order", title: .plain(shop.name)) { … }
  /// ```
  public static func plain(_ text: String) -> FormValue {
    FormValue(text.pieces(between: "{{").joined(separator: "{{ '{{' }}"))
  }
}
