import FormEngine

/// Why a request is not carried out.
struct Refusal: Error {
  private enum Cause {
    /// They are worded already. What only a programmer can meet is in English.
    case errors([AnswerError])
    case message(PageMessage, code: String)
  }

  let status: Int
  private let cause: Cause
  var headers: [String: String] = [:]
  /// More members of the JSON reply.
  var details: FormValue = [:]
  /// The language of the draft that it is about, which wins over the browser's.
  private(set) var words: FormWords?

  static let notFound = Refusal(404, "not_found", saying: .nothingHere)
  static let noDraft = Refusal(404, "not_found", saying: .noSuchDraft)
  static let stale = Refusal(409, "stale_revision", saying: .staleRevision)
  static func tooLarge(_ limit: Int) -> Refusal { Refusal(413, "too_large", saying: .requestTooLarge(bytes: limit)) }
  static func malformed(_ message: String) -> Refusal { Refusal(400, "malformed", message) }

  init(status: Int, errors: [AnswerError]) {
    self.status = status
    cause = .errors(errors)
  }

  init(_ status: Int, _ code: String, _ message: String) {
    self.init(status: status, errors: [AnswerError(code: AnswerError.Code(rawValue: code), message: message)])
  }

  init(_ status: Int, _ code: String, saying message: PageMessage) {
    self.status = status
    cause = .message(message, code: code)
  }

  func worded(for content: DraftContent?) -> Refusal {
    var refusal = self
    refusal.words = content.flatMap { FormWords(language: $0.language) }
    return refusal
  }

  /// Those of its errors that belong to a question.
  var answerErrors: [AnswerError] {
    if case .errors(let errors) = cause { errors.filter { !$0.path.isEmpty } } else { [] }
  }

  var isConflict: Bool { status == 409 }

  var isTranslated: Bool {
    if case .message = cause { true } else { false }
  }

  func errors(in words: FormWords) -> [AnswerError] {
    switch cause {
    case .errors(let errors): errors
    case .message(let message, let code):
      [AnswerError(code: AnswerError.Code(rawValue: code), message: words.say(message))]
    }
  }

  func json(in words: FormWords) -> ServiceResponse {
    var body = details
    body.set("errors", to: FormValue(errors(in: words).map(\.document)))
    return .json(body, status: status)
  }
}
