import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A draft during one request.
struct OpenDraft {
  enum State {
    case live(FormSession)
    /// The last screen and the result, as they were on submitting, whatever becomes of the form.
    case submitted(FormValue)
  }

  /// The format of a stored draft's content.
  static let format = 1

  let token: Token
  let formID: String
  let language: String
  var revision: Int
  var state: State

  var session: FormSession? { if case .live(let session) = state { session } else { nil } }

  var content: String {
    var content: FormValue = [
      "service": FormValue(Self.format), "form": FormValue(formID), "language": FormValue(language),
    ]
    switch state {
    case .live(let session): content.set("draft", to: session.draft(includingSecrets: true).document)
    case .submitted(let screen): content.set("submitted", to: screen)
    }
    return content.json
  }
}

/// A fault on the host's side. It must not reach the client as a fault in the answers.
struct HostFailure: Error, CustomStringConvertible {
  let description: String
}

extension FormScreen {
  func document() throws -> FormValue {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    return try FormValue(json: Array(try encoder.encode(self)), limit: Limits.draftBytes, what: "the screen")
  }
}

extension FormResult {
  /// The result as a client may see it. A secret may have been computed from the host's inputs.
  func withoutSecrets(of form: FormDefinition) -> FormValue {
    func cleared(_ value: FormValue, _ tree: KeyTree) -> FormValue? {
      if tree.fields.contains(where: { $0.shape.secrecy == .secret }) { return nil }
      if let shape = tree.item, let items = value.list { return FormValue(items.map { cleared($0, shape) ?? .blank }) }
      guard let members = value.members else { return value }
      let kept = members.compactMap { member in
        tree[[member.key]].flatMap { cleared(member.value, $0) }.map { FormValue.Member(member.key, $0) }
      }
      return FormValue(.object(kept))
    }
    var result = document
    result.set("answers", to: cleared(answers, form.compiled.keys))
    return result
  }
}
