/// An answer that only the host can judge, such as whether a name is taken.
///
/// ```swift
/// var verdicts: [Verification: Verdict] = [:]
/// for verification in try session.prepare(answers) {
///   verdicts[verification] = await isTaken(verification.value) ? .rejected("That name is taken") : .accepted
/// }
/// try session.submit(answers, verdicts: verdicts)
/// ```
///
/// A verdict holds for that very value and those very ``answers``, so it cannot vouch for changed ones.
public struct Verification: Hashable, Sendable {
  /// The id of the field.
  public let fieldID: String
  /// Where the answer stands, as in errors.
  public let path: String
  /// The answer, as a result would hold it.
  public let value: FormValue
  /// The earlier answers that the field's `verify` reads, by id. One that is absent is blank.
  public let answers: FormValue
  let isOnce: Bool

  /// It is `nil` unless the field is verified and has a value.
  init?(at cell: Cell, passedBy walker: Walker) {
    let field = walker.scope.form.field(at: cell)
    guard let rule = field.verification, walker.value(at: cell).isPresent else { return nil }
    fieldID = field.id
    path = walker.path(of: cell)
    value = field.shape.written(walker.value(at: cell))
    answers = rule.reads.answers(in: walker.scope(on: cell.page)) ?? [:]
    isOnce = rule.isOnce
  }

  var digest: String { FormValue([FormValue(fieldID), value, answers]).digest }

  /// Hashes the path.
  public func hash(into hasher: inout Hasher) { hasher.combine(path) }
}

/// The host's decision on a ``Verification``.
@nonexhaustive
public enum Verdict: Hashable, Sendable {
  /// The answer is good.
  case accepted
  /// The answer is refused, with this message for the person. An empty one stands for a built-in one.
  case rejected(String)
  /// The host could not find out. The answer is refused for now, and the person is asked to try again.
  case unavailable
}
