extension Navigator {
  /// The navigator at the same stop in another language. Every answer keeps its meaning.
  func translated(into wording: Wording) throws(AnswerErrors) -> Navigator {
    var inputs = scope
    inputs.wording = wording
    var sheet = walker.sheet
    let passed = Set(stack.passed.compactMap(\.cell))
    for field in form.steps.flatMap(\.fields) where field.role == .question && field.isReadByLanguage {
      for item in sheet.items(ownedBy: field.owner, within: .form, in: form) {
        let cell = Cell(field, in: item)
        let answer = sheet[field, in: item]
        let value = passed.contains(cell) ? walker.value(at: cell) : answer.meaning(for: field, in: scope)
        guard let value, value.isPresent, answer.meaning(for: field, in: inputs) != value else { continue }
        // What is half-typed is shown as it is kept, so it is spelt for the person and not for a result.
        let entry = answer.state == .typed ? AnswerReader.entry(for: value, of: field, in: inputs) : nil
        sheet[field, in: item].respell(as: entry.map { FormValue($0) } ?? field.shape.written(value))
      }
    }
    return try Navigator(sheet, in: inputs)
  }
}

extension Field {
  fileprivate var isReadByLanguage: Bool { !kind.takesAnyText && type != .file && type != .path }
}

extension Answer {
  fileprivate func meaning(for field: Field, in scope: Scope) -> Value? {
    given.flatMap { try? AnswerReader.read($0, for: field, style: style, in: scope) }
  }
}
