import FormEngine

extension Prompt {
  /// The prompt for a screen's question.
  ///
  /// - Parameters:
  ///   - actions: What can be done to the items before "add another?". They follow yes and no in the menu.
  ///   - meaning: The values of the options that a typed text stands for.
  init(
    _ question: FormQuestion, on screen: FormScreen, actions: ItemActions, meaning: @escaping (String) -> [FormValue]?
  ) {
    self.init(
      label: screen.words.label(of: question), help: question.help.map(screen.marked), hint: question.hint,
      offer: question.entry, isSensitive: question.isSensitive)
    if question.isSecret, question.options.isEmpty {
      kind = .secret
      hint = question.hasOffer ? screen.words.secretKept : screen.words.say(.hintHidden)
    } else if question.type == .multiline {
      kind = .multiline
    } else if question.type == .file || question.type == .path {
      kind = .path
    }
    if let image = question.image { hint = screen.words.describe(image) + (hint.map { "\n" + $0 } ?? "") }
    if !screen.errors.isEmpty { error = screen.errors.map(\.message).joined(separator: "\n") }
    guard !question.allOptions.isEmpty else { return }
    let values = question.allOptions.map(\.value)
    menu = Menu(
      question.allOptions.map { Menu.Entry($0, of: question, on: screen) } + actions.entries,
      offered: question.selected.compactMap(values.firstIndex), kind: question.menuKind,
      isNumbered: question.isNumbered || question.choosesItems
    ) { text in
      question.indices(labelled: text) ?? meaning(text)?.compactMap(values.firstIndex)
        ?? actions.index(meantBy: text).map { [values.count + $0] }
    }
  }
}

extension Menu.Entry {
  fileprivate init(_ option: FormQuestion.Option, of question: FormQuestion, on screen: FormScreen) {
    self.init(
      label: option.label.printable, help: option.help.map { screen.marked($0).plain }, isExclusive: option.isExclusive)
    if let image = option.image {
      help = (help.map { $0 + "\n" } ?? "") + screen.words.describe(image)
    }
    if question.choosesItems {
      number = option.value.int
    } else {
      point = option.value.int.map(String.init)
    }
  }
}

extension FormQuestion {
  fileprivate var menuKind: Menu.Kind {
    switch type {
    case .multichoice: .several
    case .ranking: .ranking
    default: appearance == .scale ? .scale : .one
    }
  }

  /// The choices that a text names by their very labels. A person sees those, and not the values that they may resemble.
  func indices(labelled text: String) -> [Int]? {
    guard !choosesItems, !options.isEmpty else { return nil }
    let indices = parts(of: text).map { part in options.indices.filter { options[$0].label == part } }
    return !indices.isEmpty && indices.allSatisfy { $0.count == 1 } ? indices.map { $0[0] } : nil
  }

  /// What a line says of each choice.
  func parts(of text: String) -> [String] {
    guard menuKind == .several || menuKind == .ranking else { return [text.trimmed] }
    return text.split { Menu.separators.contains($0) || $0 == ";" }.map { String($0).trimmed }
  }

  /// The answer that these entries of its menu stand for.
  func answer(picking indices: [Int]) -> FormValue {
    let values = indices.map { allOptions[$0].value }
    return type == .multichoice || type == .ranking ? FormValue(values) : values[0]
  }
}
