/// The answers that the host has accepted.
struct VerificationLedger: Sendable {
  private var accepted: Set<Verification> = []

  func hasAccepted(_ verification: Verification) -> Bool { accepted.contains(verification) }

  mutating func accept(_ verifications: [Verification]) {
    if !verifications.isEmpty { accepted.formUnion(verifications) }
  }

  /// Refuses each answer that is not accepted. A verdict that is passed in wins over an earlier one.
  mutating func enforce(_ verdicts: [Verification: Verdict], on verifications: [Verification], wording: Wording)
    throws(AnswerErrors)
  {
    var errors: [AnswerError] = []
    for verification in verifications {
      switch verdicts[verification] ?? (hasAccepted(verification) ? .accepted : .unavailable) {
      case .accepted:
        break
      case .rejected(let message):
        accepted.remove(verification)
        errors.append(AnswerError(path: verification.path, message: message))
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
  var verifications: [Verification] {
    form.hasVerifications ? walker.verifications(at: stack.passed.compactMap(\.cell)) : []
  }
}
