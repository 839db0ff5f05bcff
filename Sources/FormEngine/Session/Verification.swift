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
/// A verdict holds for that very value, so it cannot vouch for a changed answer.
public struct Verification: Hashable, Sendable {
  /// The id of the field.
  public let fieldID: String
  /// Where the answer stands, as in errors.
  public let path: String
  /// The answer, as a result would hold it.
  public let value: FormValue

  init?(of value: Value, to field: Field, path: @autoclosure () -> String) {
    guard field.isVerified, value.isPresent else { return nil }
    fieldID = field.id
    self.path = path()
    self.value = field.shape.written(value)
  }

  /// Hashes the path.
  public func hash(into hasher: inout Hasher) { hasher.combine(path) }
}

/// The host's decision on a ``Verification``.
@nonexhaustive
public enum Verdict: Hashable, Sendable {
  /// The answer is good.
  case accepted
  /// The answer is refused, with this message for the person.
  case rejected(String)
  /// The host could not find out. The answer is refused for now, and the person is asked to try again.
  case unavailable
}
