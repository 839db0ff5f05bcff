/// What is wrong with one answer, worded for the person who gave it.
public struct AnswerError: Error, Hashable, Sendable, Codable {
  /// The kind of an error.
  public struct Code: OpenSet {
    /// The name that reports use.
    public let rawValue: String
    /// Creates a code from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// A question that needs an answer has none.
    public static let required = Code(rawValue: "required")
    /// The answer cannot be read as its type.
    public static let invalid = Code(rawValue: "invalid")
    /// The answer can be read in two ways.
    public static let ambiguous = Code(rawValue: "ambiguous")
    /// A value, length or count is below its bound.
    public static let tooSmall = Code(rawValue: "too_small")
    /// A value, length or count is above its bound.
    public static let tooLarge = Code(rawValue: "too_large")
    /// A text does not match its pattern.
    public static let pattern = Code(rawValue: "pattern")
    /// The answer is not among the choices on offer.
    public static let notAChoice = Code(rawValue: "not_a_choice")
    /// A check failed, or the host rejected the answer.
    public static let check = Code(rawValue: "check")
    /// An expression divided by zero, or gave a result too large to hold.
    public static let notComputable = Code(rawValue: "not_computable")
    /// The form, or the step being submitted, has no such key.
    public static let unknownField = Code(rawValue: "unknown_field")
    /// The host gave no verdict on an answer that it must verify, or could not reach one.
    public static let unverified = Code(rawValue: "unverified")
    /// The host has not supplied the choices of a question with `choicesFromHost`.
    public static let notLookedUp = Code(rawValue: "not_looked_up")
    /// Those that a field's `messages` can word.
    package static let ofFields = [
      required, invalid, ambiguous, tooSmall, tooLarge, pattern, notAChoice, check, notComputable,
    ]
  }

  /// Where the answer stands, such as `receipts[1].amount`.
  public private(set) var path: String
  /// The kind of error.
  public let code: Code
  /// What is wrong and how to put it right. It never holds a sensitive value.
  public let message: String
  /// For ``Code/tooSmall`` and ``Code/tooLarge``, the value, length or count that is just allowed.
  ///
  /// It is `nil` if it follows from a sensitive answer.
  public private(set) var bound: FormValue?

  /// Creates an error. In ``FormStep/check(_:)``, `path` is the id of the field to blame, or empty.
  public init(path: String = "", code: Code = .check, message: String) {
    self.path = path
    self.code = code
    self.message = message
  }

  init(path: String = "", code: Code, message: String, bound: FormValue?) {
    self.init(path: path, code: code, message: message)
    self.bound = bound
  }

  /// The error as an object with `path`, `code`, `message` and, if it has one, `bound`.
  public var document: FormValue {
    FormValue(members: [
      "path": FormValue(path), "code": FormValue(code.rawValue), "message": FormValue(message), "bound": bound,
    ])
  }

  /// Whether both say the same of the same answer. The bound is not compared, since the message states it.
  public static func == (a: AnswerError, b: AnswerError) -> Bool {
    a.path == b.path && a.code == b.code && a.message == b.message
  }

  /// Hashes the path and the code.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(path)
    hasher.combine(code)
  }

  func at(_ path: String) -> AnswerError {
    var copy = self
    copy.path = path
    return copy
  }
}

/// Everything that is wrong with a submission.
public struct AnswerErrors: Error, Hashable, Sendable, Codable, CustomStringConvertible {
  /// The errors, at most one for each field.
  public let errors: [AnswerError]

  /// Gathers errors, so that a front end can throw its own as the engine does.
  public init(_ errors: [AnswerError]) { self.errors = errors }

  /// One line for each error.
  public var description: String {
    errors.map { $0.path.isEmpty ? $0.message : "\($0.path): \($0.message)" }.joined(separator: "\n")
  }
}
