import FormEngine

/// The prompt for the session's current question, and the answers that its menu stands for.
struct QuestionPrompt {
  var prompt: Prompt
  let question: FormQuestion
  let field: Field?
  private let values: [FormValue]

  init(_ question: FormQuestion, in session: FormSession) {
    let scope = session.scope
    let wording = session.scope.wording
    let field = session.field(at: session.cursor)
    let isSecret = field?.shape.secrecy == .secret && question.options.isEmpty
    let remarks = [question.currency, question.isRequired ? nil : wording.say(.optional)].compactMap { $0 }
    prompt = Prompt(
      label: question.label + (remarks.isEmpty ? "" : " (\(remarks.joined(separator: ", ")))"),
      kind: isSecret ? .secret : question.type == .multiline ? .multiline : .line, help: question.help,
      hint: (isSecret
        ? (question.hasOffer ? .hintSecretKept : .hintHidden) : FieldKinds.named(question.type.rawValue)?.hint).map {
          wording.say($0)
        },
      offer: session.entry(for: question, at: session.cursor), isSensitive: question.isSensitive,
      error: session.errors.isEmpty ? nil : session.errors.map(\.message).joined(separator: "\n"))
    let options = question.allOptions(in: wording)
    let values = options.map(\.value)
    self.question = question
    self.field = field
    self.values = values
    guard !options.isEmpty else { return }
    func indices(of answer: FormValue, style: AnswerStyle) -> [Int]? {
      let value =
        field.map { try? AnswerReader.read(answer, for: $0, style: style, in: scope) }
        ?? answer.spelling.flatMap { wording.language.boolean($0.caseless) }.map(Value.boolean)
      return value.map { ($0.written.list ?? [$0.written]).compactMap(values.firstIndex) }
    }
    prompt.menu = Menu(
      options.map { Menu.Entry(label: $0.label.printable, help: $0.help, isExclusive: $0.isExclusive) },
      offered: question.value.flatMap { indices(of: $0, style: .data) } ?? [],
      isMultiple: question.type == .multichoice,
      isNumbered: !question.options.isEmpty && session.numbersChoices
    ) { indices(of: FormValue($0), style: .prompt) }
  }

  func answer(picking indices: [Int]) -> FormValue {
    question.type == .multichoice ? FormValue(indices.map { values[$0] }) : values[indices[0]]
  }
}
