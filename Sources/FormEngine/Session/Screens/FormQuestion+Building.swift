extension FormQuestion {
  package func allOptions(in wording: Wording) -> [Option] { allOptions }
}

extension FormSession {
  package func entry(for question: FormQuestion, at position: Position) -> String { question.entry }
  package var numbersChoices: Bool { question?.isNumbered ?? false }
}
