/// The earlier answers that the host is given when it is asked about a question.
struct HostReads: Sendable {
  struct Read: Sendable {
    /// The name as the form has it. Inside a block, it is shorter than the path.
    let name: String
    let path: String
    let secrecy: Secrecy
  }

  var reads: [Read] = []
  var bindings: [String: Binding] = [:]

  var includeSecret: Bool { reads.contains { $0.secrecy == .secret } }

  /// The answers by name, with a blank for each that is absent. It is `nil` while one of them is unknown.
  func answers(in scope: Scope) -> FormValue? {
    let view = AnswerView(scope: scope, bindings: bindings)
    let members = reads.map { FormValue.Member($0.name, view[$0.path] ?? .blank) }
    return view.watch.unknown.isUnknown ? nil : FormValue(.object(members))
  }
}

/// A field's `verify`.
package final class VerificationRule: Sendable {
  let reads: HostReads
  /// Whether an acceptance uses the answer up, so that the host must not be asked twice.
  let isOnce: Bool

  init(reads: HostReads, isOnce: Bool) {
    self.reads = reads
    self.isOnce = isOnce
  }
}
