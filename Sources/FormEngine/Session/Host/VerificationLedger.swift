/// The answers that the host has accepted.
struct VerificationLedger: Sendable {
  private var accepted: Set<Verification> = []
  /// By path, the digest of the last `once` answer to be accepted. These outlast a refused submission and a restored draft.
  private(set) var spent: [String: String]

  init(spent: [String: String] = [:]) { self.spent = spent }

  func hasAccepted(_ verification: Verification) -> Bool {
    verification.isOnce ? hasSpent(verification) : accepted.contains(verification)
  }

  func hasSpent(_ verification: Verification) -> Bool {
    verification.isOnce && spent[verification.path] == verification.digest
  }

  mutating func accept(_ verifications: [Verification]) {
    if !verifications.isEmpty { accepted.formUnion(verifications) }
  }

  /// Keeps each acceptance with its item, when the removal of another has changed the paths.
  mutating func followItems(from before: AnswerRun, to after: AnswerSheet) {
    var moved: [String: String] = [:]
    let form = before.scope.form
    for (cell, _) in before.survey?.asked ?? [] {
      guard let digest = spent.removeValue(forKey: before.path(of: cell)), after.items.contains(cell.page.item) else {
        continue
      }
      moved[after.path(of: form.field(at: cell), in: cell.page.item, of: form)] = digest
    }
    spent.merge(moved) { $1 }
  }

  /// Refuses each answer that is not accepted. A verdict that is passed in wins over an earlier one.
  mutating func enforce(_ verdicts: [Verification: Verdict], on verifications: [Verification], wording: Wording)
    throws(AnswerErrors)
  {
    var errors: [AnswerError] = []
    for verification in verifications {
      switch verdicts[verification] ?? (hasAccepted(verification) ? .accepted : .unavailable) {
      case .accepted:
        if verification.isOnce { spent[verification.path] = verification.digest }
      case .rejected(let message):
        accepted.remove(verification)
        if hasSpent(verification) { spent[verification.path] = nil }
        errors.append(AnswerError(path: verification.path, message: message.isEmpty ? wording.say(.rejected) : message))
      case .unavailable:
        errors.append(AnswerError(path: verification.path, code: .unverified, message: wording.say(.unverified)))
      }
    }
    guard errors.isEmpty else { throw AnswerErrors(errors) }
  }
}

extension Walker {
  /// What the host must verify of these questions, which have been passed.
  func verifications(at cells: [Cell]) -> [Verification] {
    guard scope.form.hasVerifications else { return [] }
    return cells.compactMap { Verification(at: $0, passedBy: self) }
  }
}

extension Navigator {
  /// What the host must verify of the questions that have been passed.
  func verifications(from depth: Int = 0) -> [Verification] {
    form.hasVerifications ? walker.verifications(at: stack.passed.dropFirst(depth).compactMap(\.cell)) : []
  }

  /// Returns to a question that has been passed, and waits there with the host's objection.
  ///
  /// - Parameter isFinal: Whether the same answer would be refused again.
  mutating func refuse(_ verification: Verification, with errors: [AnswerError], isFinal: Bool) {
    let depth = stack.passed.lastIndex { stop in
      stop.cell.map { form.field(at: $0).id } == verification.fieldID && path(of: stop) == verification.path
    }
    guard let depth else { return }
    edit(stopAt: depth)
    // Nobody can mend a secret that they cannot see.
    if isFinal, let field, field.shape.secrecy == .secret { walker.sheet[field, in: walker.item] = Answer() }
    hold = Hold(errors: errors)
  }
}
