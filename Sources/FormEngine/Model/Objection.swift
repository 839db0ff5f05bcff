/// Why an answer is refused, as facts. ``ErrorWording`` puts it into words.
package struct Objection: Error {
  enum Reason {
    /// A built-in sentence. Its `{0}` is the field's label, and the details follow.
    case builtIn(Message, details: [String])
    case authored(Template)
  }

  let code: AnswerError.Code
  let reason: Reason

  init(_ code: AnswerError.Code, _ message: Message, _ details: String...) {
    self.code = code
    reason = .builtIn(message, details: details)
  }

  init(_ code: AnswerError.Code, saying message: Template) {
    self.code = code
    reason = .authored(message)
  }

  static var notComputable: Objection { Objection(.notComputable, .notComputable) }
}
