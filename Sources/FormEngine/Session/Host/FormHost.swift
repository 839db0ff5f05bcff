/// What only the host knows, as async functions that any front end can ask.
///
/// ```swift
/// let host = FormHost(
///   verify: { try await isTaken($0.value) ? .rejected("That name is taken") : .accepted },
///   choices: { try await addresses(at: $0.answers["postcode"]) })
/// await host.prepare(&session)
/// try await host.submit(["user": "ana"], to: &session)
/// ```
///
/// A session itself never waits. Each method here finds what it needs, awaits that, and then commits. If a function
/// throws, the person is asked to try again, and no answer is lost.
public struct FormHost: Sendable {
  /// The form has a question that needs a function which the host lacks.
  public struct MissingFunction: Error, Hashable, CustomStringConvertible {
    /// The id of the field.
    public let fieldID: String
    /// Whether the missing one is ``FormHost/verify``, and not ``FormHost/choices``.
    public let isVerification: Bool

    package init(fieldID: String, isVerification: Bool) {
      self.fieldID = fieldID
      self.isVerification = isVerification
    }

    /// What is missing, in a sentence.
    public var description: String {
      let need = isVerification ? "must be verified by a host" : "takes its choices from a host"
      return "the question '\(fieldID)' \(need), and there is none to ask"
    }
  }

  /// Judges an answer to a question with `verify`.
  public var verify: (@Sendable (Verification) async throws -> Verdict)?
  /// Supplies the choices of a question with `choicesFromHost`.
  public var choices: (@Sendable (ChoiceLookup) async throws -> [ChoiceLookup.Choice])?
  /// Told of each error that those two throw, and of a ``MissingFunction``.
  public var report: @Sendable (any Error) -> Void = { _ in }

  /// Creates a host.
  public init(
    verify: (@Sendable (Verification) async throws -> Verdict)? = nil,
    choices: (@Sendable (ChoiceLookup) async throws -> [ChoiceLookup.Choice])? = nil
  ) {
    self.verify = verify
    self.choices = choices
  }

  func verdict(on verification: Verification) async -> Verdict {
    do {
      guard let verify else { throw MissingFunction(fieldID: verification.fieldID, isVerification: true) }
      return try await verify(verification)
    } catch {
      report(error)
      return .unavailable
    }
  }

  func verdicts(on verifications: [Verification]) async -> [Verification: Verdict] {
    var verdicts: [Verification: Verdict] = [:]
    for verification in verifications { verdicts[verification] = await verdict(on: verification) }
    return verdicts
  }

  /// It is `nil` if the look-up fails.
  func choices(for lookup: ChoiceLookup) async -> [ChoiceLookup.Choice]? {
    do {
      guard let choices else { throw MissingFunction(fieldID: lookup.fieldID, isVerification: false) }
      return try await choices(lookup)
    } catch {
      report(error)
      return nil
    }
  }
}
