/// The person left before the end.
public struct Departure: Error {
  /// The signal that ended the interview, or `nil` for `:quit` and Ctrl-D.
  public let signal: Int32?
  /// Whether their answers were saved, in their language.
  public let message: String
}
