import FormEngine

/// What the controls of a page hold.
extension FormSession {
  func placedQuestions(on screen: FormScreen) -> [(question: FormQuestion, position: Position)] {
    let fields = screen.kind == .questions || screen.kind == .text ? form.steps[cursor.step].fields : []
    let offsets = Dictionary(uniqueKeysWithValues: fields.enumerated().map { ($1.id, $0) })
    return screen.questions.map { ($0, offsets[$0.id].map(cursor.at) ?? cursor) }
  }

  /// What a browser would post for a question that nobody has touched.
  func controlValues(of question: FormQuestion, at position: Position) -> [String] {
    guard let offer = question.value else { return [] }
    let options = question.allOptions(in: scope.wording).compactMap(\.value.spelling)
    guard !options.isEmpty else { return [entry(for: question, at: position).replacing("\n", with: "\r\n")] }
    let read = field(at: position).flatMap { try? AnswerReader.read(offer, for: $0, style: .data, in: scope) }
    return options.filter(
      Set([offer, read?.written ?? .blank].flatMap { $0.list ?? [$0] }.compactMap(\.spelling)).contains)
  }

  /// Whether the value on offer is a default that other answers can change.
  func offersDerivedDefault(at position: Position) -> Bool {
    guard let field = field(at: position), field.defaultFrom != nil, field.shape.secrecy != .secret else {
      return false
    }
    return sheet[field, in: form.steps[position.step], item: position.item].given == nil
  }

  /// Whether an empty box stands for a secret, given earlier or by default, that no page may show.
  func holdsSecret(for field: Field, on page: Position) -> Bool {
    guard field.shape.secrecy == .secret else { return false }
    return sheet[field, in: form.steps[page.step], item: page.item].given.map { !field.isBlank($0) } ?? field.hasDefault
  }
}
