import FormEngine

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// What the service keeps of a draft between requests, as the JSON in ``StoredDraft/content``.
struct DraftContent {
  enum State {
    /// The document of a `FormDraft`.
    case live(FormValue)
    /// The last screen and the result, as they were on submitting, whatever becomes of the form.
    case submitted(FormValue)
  }

  /// The token of an owned draft opens nothing by itself, so it is kept, to be given to the owner's other devices.
  struct Ownership {
    let owner: String
    let token: Token
  }

  private static let format = 1

  let formID: String
  var language: String
  /// The minutes that the person's time zone is ahead of UTC, if they have said.
  var utcOffset: Int?
  var state: State
  var ownership: Ownership?
  /// When it was submitted. An earlier release did not keep that.
  var submitted: Date?
  /// The paths of the answers that were at fault already when it was saved. That they still are is no news.
  var knownFaults: [String] = []
  /// The currency of each amount that its screen asked for, by the question's id. An earlier release did not keep them.
  var currencies: FormValue?
  /// What the review showed, if the draft was at its review.
  var reviewed: ReviewRecord?
  /// How the review has changed under the person. It is `nil` if the last revision was the person's own.
  var changes: [FormValue]?
  /// What the last change found to have become of the answers in a changed form, for the next screen to say.
  var restored: FormValue?
  /// Why the last post was refused, so that the page after it need not ask the host again.
  var refused: RefusedPost?
  /// The revision that last removed an item. On a page from before it, a place in a list may be another item's now.
  var lastRemoval: Int?
  /// How many of the stored revisions were the service's own notes, which no client has to know of.
  var quietRevisions = 0
  /// The document of the `HostRecord`. No request can write to it.
  var hostRecord = FormValue.blank

  var document: FormValue {
    var document = FormValue(members: [
      "service": FormValue(Self.format),
      "form": FormValue(formID),
      "language": FormValue(language),
      "owner": ownership.map { FormValue($0.owner) },
      "token": ownership.map { FormValue($0.token.text) },
      "utcOffset": utcOffset.map { FormValue($0) },
      "knownFaults": knownFaults.isEmpty ? nil : FormValue(knownFaults),
      "reviewed": reviewed?.document,
      "changes": changes.map { FormValue($0) },
      "restored": restored,
      "currencies": currencies,
      "submittedAt": submitted.map { FormValue(Int($0.timeIntervalSince1970)) },
      "lastRemoval": lastRemoval.map { FormValue($0) },
      "refused": refused?.document,
      "quietRevisions": quietRevisions == 0 ? nil : FormValue(quietRevisions),
      "host": hostRecord.isBlank ? nil : hostRecord,
    ])
    switch state {
    case .live(let draft): document.set("draft", to: draft)
    case .submitted(let screen): document.set("submitted", to: screen)
    }
    return document
  }

  /// The id of the step where it was left. It is `nil` at the review, and after it.
  var step: String? {
    if case .live(let draft) = state { draft["position"]["step"].string } else { nil }
  }

  /// The files that it holds as answers.
  var files: Set<FormValue> {
    switch state {
    case .submitted(let screen): screen["result"]["answers"].files
    // Format 1 has no object for an answer.
    case .live(let draft): draft["draft"] == 1 ? [] : draft.files
    }
  }
}

extension DraftContent {
  /// It has no limit of its own, so that whatever was stored can be read back.
  init(json: String) throws {
    guard let document = try? FormValue(utf8: json.utf8, limit: json.utf8.count),
      document["service"].int == Self.format, let formID = document["form"].string,
      let language = document["language"].string
    else { throw HostFailure(description: "a stored draft is damaged, or was made by a newer version") }
    self.formID = formID
    self.language = language
    if let owner = document["owner"].string {
      ownership = Ownership(owner: owner, token: document["token"].string.flatMap(Token.init) ?? Token())
    }
    utcOffset = document["utcOffset"].int
    state = document.member("submitted").map(State.submitted) ?? .live(document["draft"])
    knownFaults = document["knownFaults"].texts
    reviewed = ReviewRecord(document: document["reviewed"])
    changes = document["changes"].list
    restored = document.member("restored")
    currencies = document.member("currencies")
    submitted = document["submittedAt"].int.map { Date(timeIntervalSince1970: Double($0)) }
    lastRemoval = document["lastRemoval"].int
    refused = document.member("refused").map(RefusedPost.init)
    quietRevisions = document["quietRevisions"].int ?? 0
    hostRecord = document["host"]
  }
}

extension FormValue {
  /// The descriptions of files, at any depth.
  var files: Set<FormValue> {
    if self["sha256"].string != nil, member("size") != nil, member("name") != nil { return [self] }
    let parts = list ?? values ?? []
    return parts.reduce(into: []) { $0.formUnion($1.files) }
  }
}
