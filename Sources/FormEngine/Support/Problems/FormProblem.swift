/// A fault in a form, or in a JSON document, with its place.
public struct FormProblem: Hashable, Sendable, Codable {
  /// How much a problem matters.
  public struct Severity: OpenSet {
    /// The name that reports use.
    public let rawValue: String
    /// Creates a severity from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// The form cannot be used.
    public static let error = Severity(rawValue: "error")
    /// The form can be used, but may not do what its author meant.
    public static let warning = Severity(rawValue: "warning")
    package static let undecided = Severity(rawValue: "undecided")
  }

  /// The kind of a problem.
  public struct Code: OpenSet {
    /// The name that reports use.
    public let rawValue: String
    /// Creates a code from its name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Malformed JSON, or a malformed expression or pattern.
    public static let syntax = Code(rawValue: "syntax")
    /// Something is past one of the format's limits.
    public static let limit = Code(rawValue: "limit")
    /// A key, id or choice is given twice.
    public static let duplicate = Code(rawValue: "duplicate")
    /// A key that the format does not have there.
    public static let unknownKey = Code(rawValue: "unknown_key")
    /// A required key is left out.
    public static let missingKey = Code(rawValue: "missing_key")
    /// A key has a value that it cannot take.
    public static let invalidValue = Code(rawValue: "invalid_value")
    /// A name that nothing earlier declares.
    public static let unknownName = Code(rawValue: "unknown_name")
    /// An expression mixes types.
    public static let typeMismatch = Code(rawValue: "type_mismatch")
    /// A comparison with a choice that is not offered.
    public static let notAChoice = Code(rawValue: "not_a_choice")
    /// The file is in a later format than this version reads.
    public static let newerFormat = Code(rawValue: "newer_format")
  }

  /// How much the problem matters.
  public let severity: Severity
  /// The kind of problem.
  public let code: Code
  /// The line, from 1; 0 for a step written in Swift.
  public let line: Int
  /// The column in Unicode scalars, from 1; 0 for a step written in Swift.
  public let column: Int
  /// What is wrong.
  public let message: String
  /// What to try.
  public let suggestion: String?
  /// The text around the place, and a line with a caret under it.
  var excerpt: String?

  package var withoutExcerpt: FormProblem {
    var copy = self
    copy.excerpt = nil
    return copy
  }

  /// The problem as a compiler would print it, with the line and a caret.
  public func report(file: String) -> String {
    let place = line > 0 ? "\(file):\(line):\(column)" : file
    let lines = ["\(place): \(severity): \(message)", excerpt, suggestion.map { "  " + $0 }]
    return lines.compactMap { $0 }.joined(separator: "\n").printable
  }
}

/// Every fault that stops a form or a JSON document from being read.
public struct FormProblems: Error, Hashable, Sendable, CustomStringConvertible {
  /// The faults, in the order of the file.
  public let problems: [FormProblem]

  package init(_ problems: [FormProblem]) { self.problems = problems }

  /// Each fault with its place.
  public var description: String { problems.map { $0.report(file: "input") }.joined(separator: "\n") }
}
