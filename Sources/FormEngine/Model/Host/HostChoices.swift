/// A field's `choicesFromHost`.
package final class HostChoices: Sendable {
  let fieldID: String
  let reads: HostReads

  init(fieldID: String, reads: HostReads) {
    self.fieldID = fieldID
    self.reads = reads
  }

  /// It is `nil` while an answer that it reads is unknown.
  func lookup(in scope: Scope) -> ChoiceLookup? {
    reads.answers(in: scope).map { ChoiceLookup(fieldID: fieldID, answers: $0) }
  }

  /// What the host has supplied for the answers in a scope.
  func offered(in scope: Scope) -> ChoiceList? { lookup(in: scope).flatMap { scope.lookedUp?[$0] } }

  /// The look-up that the question waits for.
  func missingLookup(in scope: Scope) -> ChoiceLookup? {
    guard scope.hostRole == .asked, let lookup = lookup(in: scope), scope.lookedUp?[lookup] == nil else { return nil }
    return lookup
  }

  /// A question whose choices have yet to come counts as having some, so that the walk stops there.
  func offersAChoice(in scope: Scope) -> Value {
    guard scope.hostRole != .foreseen, let lookup = lookup(in: scope) else { return .undecided }
    return .boolean(scope.lookedUp?[lookup]?.choices.isEmpty != true)
  }
}

/// What a scope expects of the host.
package enum HostRole: Sendable {
  /// It supplies the choices and the verdicts.
  case asked
  /// The scope looks ahead, where any look-up may come back empty.
  case foreseen
  /// There is none, as in an author's tools. Whatever is answered counts as offered and accepted.
  case assumed
}
