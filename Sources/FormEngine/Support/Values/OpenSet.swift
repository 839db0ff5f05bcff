/// A set of names that later versions may add to, such as the field types. Its members encode as strings.
public protocol OpenSet: RawRepresentable, Hashable, Sendable, Codable, CustomStringConvertible
where RawValue == String {}

extension OpenSet {
  /// The member's name.
  public var description: String { rawValue }
}
