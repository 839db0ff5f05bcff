import FormEngine

/// The errors that a post to one screen came back with.
struct RefusedPost: Equatable {
  let screenID: String
  let errors: [AnswerError]

  var document: FormValue { ["screen": FormValue(screenID), "errors": FormValue(errors.map(\.document))] }
}

extension RefusedPost {
  init(document: FormValue) {
    screenID = document["screen"].string ?? ""
    errors = (document["errors"].list ?? []).map {
      AnswerError(
        path: $0["path"].string ?? "", code: AnswerError.Code(rawValue: $0["code"].string ?? ""),
        message: $0["message"].string ?? "")
    }
  }
}
