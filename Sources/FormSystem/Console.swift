import FormEngine
import Glibc

/// The three standard streams.
public enum Console {
  /// Whether a person is there to type.
  public static var isInputTerminal: Bool { isatty(STDIN_FILENO) == 1 }
  package static var isOutputTerminal: Bool { isatty(STDOUT_FILENO) == 1 }
  /// Whether a person is there to see the questions.
  public static var isErrorTerminal: Bool { isatty(STDERR_FILENO) == 1 }

  /// Prints a line on standard error, with control characters made harmless.
  public static func report(_ text: String) {
    if !text.isEmpty { send(text.printable + "\n") }
  }

  /// Sends text to standard error as it is, escape sequences included.
  public static func send(_ text: String) { try? Files.write(Array(text.utf8), to: STDERR_FILENO) }
}
