/// An answer that the host is asked about stands only while the answers that the host reads with it do.
extension AnswerSheet {
  /// What the sheet holds for a question, as the rules see it in a scope that has reached the question.
  @inline(__always)
  func standingAnswer(to field: Field, in item: ItemID, scope: Scope) -> Answer {
    if field.involvesHost { return weighingBasis(ofAnswerTo: field, in: item, scope: scope) }
    return self[field, in: item].standing(for: field, in: scope)
  }

  @inline(never)
  private func weighingBasis(ofAnswerTo field: Field, in item: ItemID, scope: Scope) -> Answer {
    let answer = self[field, in: item].standing(for: field, in: scope)
    guard answer.basis != 0, let current = field.basis(in: scope), current != basis(of: answer) else { return answer }
    guard field.offersAnswerAgain else { return Answer() }
    var offered = answer
    if offered.state == .given { offered.state = .offered }
    return offered
  }

  func basis(of answer: Answer) -> FormValue? { answer.basis == 0 ? nil : bases[Int(answer.basis) - 1] }

  /// Notes the answers under which a question's answer is given.
  mutating func setBasis(_ basis: FormValue?, of field: Field, in item: ItemID) {
    guard let basis, basis != self.basis(of: self[field, in: item]) else { return }
    if bases.last != basis {
      // With no number left, the answer is not asked again. The host still has the last word on it.
      guard bases.count < UInt16.max else { return }
      bases.append(basis)
    }
    self[field, in: item].basis = UInt16(bases.count)
  }
}

extension Field {
  /// The answers that the host reads with this one. It is `nil` if there are none, or if one is unknown.
  func basis(in scope: Scope) -> FormValue? {
    let parts = [rules.hostChoices?.reads, verification?.reads].compactMap { $0 }.map { $0.answers(in: scope)?.values }
    guard !parts.contains(nil) else { return nil }
    let answers = parts.flatMap { $0 ?? [] }
    return answers.isEmpty ? nil : FormValue(answers)
  }

  /// Whether its answer may still be right after those have changed, as a code or a choice from another list cannot.
  fileprivate var offersAnswerAgain: Bool { rules.hostChoices == nil && verification?.isOnce != true }
}
