/// The kind of answer that a field takes.
public struct FieldType: OpenSet {
  /// The name that form files use.
  public let rawValue: String
  /// Creates a type from its name.
  public init(rawValue: String) { self.rawValue = rawValue }
}
