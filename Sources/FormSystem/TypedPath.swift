import FormEngine
import FoundationEssentials

/// A path as a person types it at a prompt, or as a terminal pastes a file that is dragged onto it.
public enum TypedPath {
  /// The path without a shell's quotes and backslashes, `file://` or `~`. One that exists as it is typed is left alone.
  public static func meaning(of line: String) -> String {
    if FileManager.default.fileExists(atPath: line) { return line }
    let path = unquoted(line.trimmed)
    if path.hasPrefix("file://"), let url = URL(string: path) { return url.path(percentEncoded: false) }
    guard path == "~" || path.hasPrefix("~/"), let home = ProcessInfo.processInfo.environment["HOME"] else {
      return path
    }
    return home + path.dropFirst()
  }

  /// An apostrophe in a name is a quote only if the line begins with one.
  private static func unquoted(_ line: String) -> String {
    let isQuoted = line.hasPrefix("'") || line.hasPrefix("\"")
    var path = ""
    var quote: Character?
    var rest = line[...]
    while let character = rest.popFirst() {
      if character == quote {
        quote = nil
      } else if quote == nil, isQuoted, character == "'" || character == "\"" {
        quote = character
      } else if character == "\\", quote != "'", let next = rest.first, !next.isLetter, !next.isNumber {
        path.append(rest.removeFirst())
      } else {
        path.append(character)
      }
    }
    return path
  }
}
