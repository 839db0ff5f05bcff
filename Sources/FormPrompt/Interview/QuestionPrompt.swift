import FormEngine

extension Prompt {
  /// The prompt for a screen's question.
  ///
  /// - Parameter meaning: The values of the options that a typed text stands for.
  init(_ question: FormQuestion, on screen: FormScreen, meaning: @escaping (String) -> [FormValue]?) {
    self.init(
      label: screen.words.label(of: question), help: question.help, hint: question.hint, offer: question.entry,
      isSensitive: question.isSensitive)
    if question.isSecret, question.options.isEmpty {
      kind = .secret
      hint = question.hasOffer ? screen.words.secretKept : screen.words.say(.hintHidden)
    } else if question.type == .multiline {
      kind = .multiline
    }
    if !screen.errors.isEmpty { error = screen.errors.map(\.message).joined(separator: "\n") }
    guard !question.allOptions.isEmpty else { return }
    let values = question.allOptions.map(\.value)
    menu = Menu(
      question.allOptions.map { Menu.Entry(label: $0.label.printable, help: $0.help, isExclusive: $0.isExclusive) },
      offered: question.selected.compactMap(values.firstIndex), isMultiple: question.type == .multichoice,
      isNumbered: question.isNumbered, resolve: { meaning($0)?.compactMap(values.firstIndex) })
  }
}

extension FormQuestion {
  /// The answer that these entries of its menu stand for.
  func answer(picking indices: [Int]) -> FormValue {
    let values = indices.map { allOptions[$0].value }
    return type == .multichoice ? FormValue(values) : values[0]
  }
}
