import FormEngine

/// What the screen that a post has led to must say of it.
struct RefusedPost: Equatable {
  let screenID: String
  var errors: [AnswerError] = []
  /// What was typed and has no place.
  var quotes: [String] = []

  var document: FormValue {
    ["screen": FormValue(screenID), "errors": FormValue(errors.map(\.document)), "quotes": FormValue(quotes)]
  }
}

extension RefusedPost {
  init(document: FormValue) {
    screenID = document["screen"].string ?? ""
    quotes = document["quotes"].texts
    errors = (document["errors"].list ?? []).map {
      AnswerError(
        path: $0["path"].string ?? "", code: AnswerError.Code(rawValue: $0["code"].string ?? ""),
        message: $0["message"].string ?? "")
    }
  }
}
