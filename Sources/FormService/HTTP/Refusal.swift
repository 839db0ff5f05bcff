import FormEngine

/// Why a request is not carried out.
struct Refusal: Error {
  let status: Int
  let errors: [AnswerError]
  var allowedMethods: String?

  static let notFound = Refusal(404, "not_found", "There is nothing at this address")
  static let noDraft = Refusal(404, "not_found", "There is no such draft, or it has expired")
  static let stale = Refusal(409, "stale_revision", "The draft has changed since that revision. Fetch it again")
  static func tooLarge(_ limit: Int) -> Refusal {
    Refusal(413, "too_large", "The request is larger than the limit of \(limit) bytes")
  }

  var json: ServiceResponse { .json(["errors": FormValue(errors.map(\.document))], status: status) }
}

extension Refusal {
  init(_ status: Int, _ code: String, _ message: String) {
    self.init(status: status, errors: [AnswerError(code: AnswerError.Code(rawValue: code), message: message)])
  }
}
