/// Why an answer is refused, as facts. ``ErrorWording`` puts it into words.
package struct Objection: Error {
  enum Reason {
    /// A built-in sentence. Its `{0}` is the field's label, and the details follow.
    case builtIn(Message, details: [String])
    case authored(Template)
  }

  let code: AnswerError.Code
  let reason: Reason
  /// The bound that the answer passed, unless that is sensitive.
  private(set) var bound: FormValue?

  init(_ code: AnswerError.Code, _ message: Message, _ details: String...) {
    self.code = code
    reason = .builtIn(message, details: details)
  }

  /// An objection to a length or a number of digits.
  init(_ code: AnswerError.Code, _ message: Message, bound: Int) {
    self.init(code, message, bound: FormValue(bound), shownAs: String(bound))
  }

  init(_ code: AnswerError.Code, _ message: Message, bound: FormValue?, shownAs text: String) {
    self.init(code, message, text)
    self.bound = bound
  }

  init(_ code: AnswerError.Code, saying message: Template) {
    self.code = code
    reason = .authored(message)
  }

  var isAuthored: Bool { if case .authored = reason { true } else { false } }

  static var notComputable: Objection { Objection(.notComputable, .notComputable) }
  static var notLookedUp: Objection { Objection(.notLookedUp, .notLookedUp) }
}
