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
  var language: String
  var revision: Int
  var state: State
  /// The answers that stand for files which have been uploaded to it. No other may come into it.
  var files: Set<FormValue> = []

  var fileDigests: Set<String> { Set(files.compactMap { $0["sha256"].string }) }

  var session: FormSession? { if case .live(let session) = state { session } else { nil } }

  /// The session, for a change that was asked for at this revision.
  func session(at revision: Int) throws -> FormSession {
    guard let session else { throw Refusal(409, "submitted", "The draft has been submitted, and cannot change") }
    guard revision == self.revision else { throw Refusal.stale }
    return session
  }

  var content: FormValue {
    var content: FormValue = [
      "service": FormValue(Self.format), "form": FormValue(formID), "language": FormValue(language),
    ]
    switch state {
    case .live(let session): content.set("draft", to: session.draft(includingSecrets: true).document)
    case .submitted(let screen): content.set("submitted", to: screen)
    }
    return content
  }
}

/// A fault on the host's side. It must not reach the client as a fault in the answers.
struct HostFailure: Error, CustomStringConvertible {
  let description: String
}

extension FormValue {
  /// The files that a stored draft's content holds as answers.
  var storedFiles: Set<FormValue> {
    if let screen = member("submitted") { return screen["result"]["answers"].files }
    // Format 1 has no object for an answer.
    return self["draft"]["draft"] == 1 ? [] : self["draft"].files
  }

  /// The descriptions of files, at any depth.
  var files: Set<FormValue> {
    if self["sha256"].string != nil, member("size") != nil, member("name") != nil { return [self] }
    let parts = list ?? keys?.map { self[$0] } ?? []
    return parts.reduce(into: []) { $0.formUnion($1.files) }
  }
}
