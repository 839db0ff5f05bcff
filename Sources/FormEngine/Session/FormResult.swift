/// What a finished form gives: its outcome, and the answered and computed fields on the route.
public struct FormResult: Hashable, Sendable, Codable {
  private enum CodingKeys: CodingKey { case form, version, outcome, answers }

  /// The form's id.
  public let form: String
  /// The form's version.
  public let version: Int
  /// `"completed"`, or the outcome of the `end` step that was reached.
  public let outcome: String
  /// The answers by key, in form order. Absent ones and empty lists are left out.
  public private(set) var answers: FormValue
  package var trace: FormValue? = nil

  /// Whether the outcome is `"completed"`.
  public var isCompleted: Bool { outcome == Step.completed }
  /// The result as compact JSON, sensitive answers included. The same answers always give the same bytes.
  public var json: String { document.json }

  /// Decodes the answers as a type of the host's. Money and numbers decode as exact `Decimal`s.
  ///
  /// ```swift
  /// struct Claim: Decodable { let name: String; let total: Decimal }
  /// try result.decode(Claim.self).total  // 19.9
  /// ```
  public func decode<T: Decodable>(_ type: T.Type) throws -> T { try FormValueDecoder(value: answers).decode(type) }

  /// The result as the object that ``json`` writes.
  public var document: FormValue {
    FormValue(members: [
      "form": FormValue(form), "version": FormValue(version), "outcome": FormValue(outcome), "answers": answers,
      "trace": trace,
    ])
  }

  /// The result without the answers to `secret` fields and what is computed from them, for showing to a client.
  public func removingSecrets(of definition: FormDefinition) -> FormResult {
    var copy = self
    copy.answers = definition.compiled.keys.removingSecrets(from: answers) ?? [:]
    return copy
  }

  /// - Parameter scope: Every slot before `ending` has its final value.
  init(_ scope: Scope, ending: Step?, trace: FormValue?) {
    form = scope.form.id
    version = scope.form.version
    outcome = ending?.outcome ?? Step.completed
    self.trace = trace
    let builder = ResultBuilder(scope: scope, end: ending?.slots.lowerBound ?? .max)
    answers = builder.output(scope.form.keys) ?? [:]
  }
}

extension KeyTree {
  fileprivate func removingSecrets(from value: FormValue) -> FormValue? {
    if fields.contains(where: { $0.shape.secrecy == .secret }) { return nil }
    if let item, let items = value.list { return FormValue(items.map { item.removingSecrets(from: $0) ?? .blank }) }
    // A field's own object, such as a file, stays whole.
    guard fields.isEmpty, let members = value.members else { return value }
    let kept = members.compactMap { member in
      self[[member.key]]?.removingSecrets(from: member.value).map { FormValue.Member(member.key, $0) }
    }
    return FormValue(.object(kept))
  }
}
