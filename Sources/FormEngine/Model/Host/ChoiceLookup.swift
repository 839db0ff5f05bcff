/// A request for the choices of a question with `choicesFromHost`, such as the addresses at a postcode.
///
/// ```swift
/// for lookup in session.screen.lookups {
///   let rows = try await addresses(at: lookup.answers["postcode"].string ?? "")
///   session.supply(rows.map { ChoiceLookup.Choice(FormValue($0.id), label: $0.line) }, for: lookup)
/// }
/// ```
public struct ChoiceLookup: Hashable, Sendable {
  /// One of the choices that the host supplies. Its texts are data, and never templates.
  public struct Choice: Hashable, Sendable, ExpressibleByStringInterpolation {
    /// What the result holds: a text, a number, `true` or `false`.
    public let value: FormValue
    /// What people see, if not the value.
    public let label: String?
    /// More about it.
    public let help: String?

    /// Creates a choice.
    public init(_ value: FormValue, label: String? = nil, help: String? = nil) {
      self.value = value
      self.label = label
      self.help = help
    }

    /// Creates a choice whose value is a text.
    public init(_ value: String, label: String? = nil, help: String? = nil) {
      self.init(FormValue(value), label: label, help: help)
    }

    /// Creates a choice that is its own label.
    public init(stringLiteral value: String) { self.init(value) }
  }

  /// The id of the field.
  public let fieldID: String
  /// The earlier answers that the field's `choicesFromHost` reads, by id. One that is absent is blank.
  public let answers: FormValue

  /// What its choices are kept under.
  var digest: String { answers.digest }
}

extension FormValue {
  /// Stands for the value where the value itself, which may be a secret, is not needed.
  var digest: String {
    var hash = SHA256()
    hash.append(Array(json.utf8))
    return hash.hexDigest
  }
}
