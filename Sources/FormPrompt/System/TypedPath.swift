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

  /// The line after Tab, completed as far as the names in its folder agree, and those names if there are several.
  static func completion(of line: String) -> (line: String, names: [String]) {
    let typed = line == "~" ? "~/" : line
    let start = typed.lastIndex(of: "/").map { String(typed[...$0]) } ?? ""
    let begun = String(typed.dropFirst(start.count))
    let folder = start.isEmpty ? "./" : meaning(of: start)
    let all = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    let names = all.filter { $0.hasPrefix(begun) && (!$0.hasPrefix(".") || !begun.isEmpty) }.sorted()
    guard let first = names.first else { return (line, []) }
    guard names.count == 1 else { return (start + names.reduce(first) { $0.commonStart(with: $1) }, names) }
    let isFolder = FileManager.default.fileExists(atPath: folder + first + "/.")
    return (start + first + (isFolder ? "/" : ""), [])
  }
}
