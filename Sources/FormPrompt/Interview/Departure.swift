/// The person left before the end.
public struct Departure: Error, CustomStringConvertible {
  /// The signal that ended the run, or `nil` for `:quit` and Ctrl-D.
  public let signal: Int32?
  /// Whether their answers were saved, in their language.
  public let description: String

  /// The status that `wizard` exits with: 4, or 128 and the signal's number.
  public var exitStatus: Int32 { signal.map { 128 + $0 } ?? 4 }
}
