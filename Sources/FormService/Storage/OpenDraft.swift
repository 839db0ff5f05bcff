import FormEngine

/// A draft during one request.
struct OpenDraft {
  enum State {
    case live(FormSession)
    /// The last screen and the result, as they were on submitting, whatever becomes of the form.
    case submitted(FormValue)
  }

  /// The format of a stored draft's content.
  static let format = 1
  /// The most bytes that can be read back.
  static let largestContent = 64 << 20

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
